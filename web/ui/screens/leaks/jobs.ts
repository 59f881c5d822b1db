/** The page's side of Leaks' worker. */
import type { Remote } from 'comlink';
import type { AttackName } from '../../../analysis/leaks/attack';
import type { RecoveredKey } from '../../../analysis/leaks/attacks/recovered-key';
import type { Divergence } from '../../../analysis/leaks/divergence';
import type { TraceSettings } from '../../../analysis/leaks/settings';
import type { Timing } from '../../../analysis/leaks/timing';
import type { Trace } from '../../../analysis/leaks/trace';
import type { Tracking } from '../../../analysis/leaks/tracking';
import type { ProgressListener } from '../../../run/progress';
import type { Run } from '../../../run/run';
import { cachedStep, cacheKey } from '../../state/jobs/cache';
import { jobContext } from '../../state/jobs/context';
import { type Control, withProgress } from '../../state/jobs/runner';
import { WorkerPool } from '../../state/jobs/worker-pool';
import type { Sent, Service } from './worker';

const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const sent = ({ kernel, request, recording }: Run): Sent => ({
  request,
  recording,
  context: jobContext([kernel]),
});

/** Runs a job in the worker. Its result is cached for as long as the run lives, so switching views repeats nothing. */
const once = <T>(
  run: Run,
  key: unknown[],
  control: Control,
  job: (service: Remote<Service>, report: ProgressListener) => Promise<T>,
): Promise<T> => cachedStep(run, cacheKey(...key), () => withProgress(workers, control, job));

export const track = (run: Run, control: Control): Promise<Tracking> =>
  once(run, ['track'], control, (service, report) => service.track(sent(run), report));

export const diverge = (first: Run, second: Run, control: Control): Promise<Divergence> =>
  withProgress(workers, control, (service, report) => service.diverge(sent(first), sent(second), report));

export function time(run: Run, seed: number, control: Control): Promise<Timing> {
  return once(run, ['time', seed], control, (service) =>
    service.time(jobContext([run.kernel]), run.request, seed),
  );
}

export async function trace(run: Run, settings: TraceSettings, control: Control): Promise<Trace> {
  const { model, seed } = settings;
  const quiet = await once(run, ['power', model], control, (service, report) =>
    service.power(sent(run), model, report),
  );
  const noiseSums = await once(run, ['noise', seed], control, (service) =>
    service.noiseSumsOf(seed, run.cycles),
  );
  return { ...quiet, noiseSums, settings };
}

/** The run only says where to keep the answer. The worker is given the trace alone. */
export const attack = (
  run: Run,
  name: AttackName,
  { power, settings }: Pick<Trace, 'power' | 'settings'>,
  control: Control,
): Promise<RecoveredKey> =>
  once(run, [name, settings], control, (service) => service.attack(name, power, settings));
