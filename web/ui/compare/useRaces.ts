import { useEffect, useState } from 'react';
import { engineTitle } from '../../analysis/engine';
import { measure, type Measurement } from '../../analysis/measure';
import type { EngineChoice } from '../../avr/engine/choice';
import { JOBS } from '../../catalog/catalog';
import type { Kernel, Values } from '../../catalog/kernel';
import { messageOf } from '../../run/errors';
import { randomInputs } from '../../run/random';
import { library, runInWorker } from '../shared/runner';
import type { JobState, JobStatus } from '../shared/useJob';
import { useEngine } from '../shell/engine';

export interface Entry extends Measurement {
  /** What it ran on; nothing for the example. */
  inputs: Values;
  engine: string;
}

interface Progress {
  seed?: number;
  engine: EngineChoice;
  entries: Record<string, Entry>;
  /** The kernel that is running, or was when the race stopped. */
  kernel: string;
  status: JobStatus;
}

const RUNNING: JobStatus = { kind: 'running', cycle: 0 };
const fresh = (seed: number | undefined, engine: EngineChoice): Progress => ({
  seed,
  engine,
  entries: {},
  kernel: JOBS[0][0].id,
  status: RUNNING,
});

async function race(
  seed: number | undefined,
  signal: AbortSignal,
  update: (change: Partial<Progress>) => void,
): Promise<void> {
  const reference = await library.reference();
  const inputsFor = (kernel: Kernel): Values =>
    seed === undefined ? {} : randomInputs(kernel, seed, reference);
  let entries: Progress['entries'] = {};
  for (const job of JOBS) {
    const inputs = inputsFor(job[0]);
    for (const { id } of job) {
      update({ kernel: id, status: RUNNING });
      const onProgress = (cycle: number): void => update({ status: { kind: 'running', cycle } });
      const run = await runInWorker({ kernel: id, inputs, raw: false }, { signal, onProgress });
      entries = { ...entries, [id]: { ...measure(run), inputs, engine: engineTitle(run) } };
      update({ entries });
    }
  }
  update({ status: { kind: 'done' } });
}

/** Runs every job's kernels, one after another, on the same inputs. Results arrive as they are measured. */
export function useRaces(seed: number | undefined): Progress & JobState {
  const engine = useEngine();
  const [progress, setProgress] = useState(() => fresh(seed, engine));
  if (progress.seed !== seed || progress.engine !== engine) setProgress(fresh(seed, engine));

  const isWanted = progress.status.kind === 'running';
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    const update = (change: Partial<Progress>): void => {
      if (!controller.signal.aborted) setProgress((old) => ({ ...old, ...change }));
    };
    race(seed, controller.signal, update).catch((error: unknown) =>
      update({ status: { kind: 'failed', message: messageOf(error) } }),
    );
    return () => controller.abort();
  }, [seed, engine, isWanted]);

  return {
    ...progress,
    cancel: () => setProgress({ ...progress, status: { kind: 'cancelled' } }),
    retry: () => setProgress(fresh(seed, engine)),
  };
}
