/** Sends the analyses of Leaks to its worker, and caches their results. */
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
import { type JobControl, withProgress } from '../../state/jobs/runner';
import { WorkerPool } from '../../state/jobs/worker-pool';
import type { RunMessage, LeaksService } from './worker';

const workers = new WorkerPool<LeaksService>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const messageFor = ({ kernel, request, recording }: Run): RunMessage => ({
  request,
  recording,
  context: jobContext([kernel]),
});

/** Runs a job in the worker. Its result is cached for as long as the run lives, so switching views repeats nothing. */
const runCached = <T>(
  run: Run,
  key: unknown[],
  control: JobControl,
  job: (service: Remote<LeaksService>, report: ProgressListener) => Promise<T>,
): Promise<T> => cachedStep(run, cacheKey(...key), () => withProgress(workers, control, job));

export const trackInWorker = (run: Run, control: JobControl): Promise<Tracking> =>
  runCached(run, ['track'], control, (service, report) => service.track(messageFor(run), report));

export const divergenceInWorker = (first: Run, second: Run, control: JobControl): Promise<Divergence> =>
  withProgress(workers, control, (service, report) =>
    service.diverge(messageFor(first), messageFor(second), report),
  );

export function timeInWorker(run: Run, seed: number, control: JobControl): Promise<Timing> {
  return runCached(run, ['time', seed], control, (service) =>
    service.time(jobContext([run.kernel]), run.request, seed),
  );
}

export async function trace(run: Run, settings: TraceSettings, control: JobControl): Promise<Trace> {
  const { model, seed } = settings;
  const quiet = await runCached(run, ['power', model], control, (service, report) =>
    service.power(messageFor(run), model, report),
  );
  const noiseSums = await runCached(run, ['noise', seed], control, (service) =>
    service.noiseSumsOf(seed, run.cycles),
  );
  return { ...quiet, noiseSums, settings };
}

/** The run serves only as the cache's owner. The worker gets nothing but the trace, as a real attacker would. */
export const attackInWorker = (
  run: Run,
  name: AttackName,
  { power, settings }: Pick<Trace, 'power' | 'settings'>,
  control: JobControl,
): Promise<RecoveredKey> =>
  runCached(run, [name, settings], control, (service) => service.attack(name, power, settings));
