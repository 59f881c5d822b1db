import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../../lib/errors';
import { useEngine } from '../engine';
import type { JobControl } from './runner';

/** A job's steps can finish faster than it is worth drawing them. */
const PARTIAL_INTERVAL_MS = 120;

export type JobStatus =
  | { kind: 'running'; cycle: number }
  | { kind: 'done' }
  | { kind: 'cancelled' }
  | { kind: 'failed'; message: string };

export interface JobState {
  status: JobStatus;
  cancel(): void;
  retry(): void;
}

export interface JobResults<T> extends JobState {
  /** The result of the last job that finished. It belongs to an earlier key unless the status is `done`. */
  result?: T;
  /** The result for the present key, or as much of it as the job has published. It stays if the job is cancelled. */
  resultSoFar?: T;
}

/** @param publish shows a partial result, which the job must not change afterwards */
type Work<T> = (control: JobControl, publish: (partial: T) => void) => Promise<T>;

/** A value, with the key and the engine of the job that produced it. */
interface Tagged<T> {
  key: unknown;
  engine: string;
  value: T;
}

/** Runs a long job, and starts it again whenever `key` or the engine changes. An object as key is compared by identity. */
export function useJob<T>(key: string | object, work: Work<T>): JobResults<T> {
  const engine = useEngine();
  const tag = <V>(value: V): Tagged<V> => ({ key, engine, value });
  const ifCurrent = <V>(tagged?: Tagged<V>): Tagged<V> | undefined =>
    tagged?.key === key && tagged.engine === engine ? tagged : undefined;

  const [finished, setFinished] = useState<Tagged<T>>();
  const [partial, setPartial] = useState<Tagged<T>>();
  const [reported, setReported] = useState<Tagged<JobStatus>>();
  const status: JobStatus = ifCurrent(finished)
    ? { kind: 'done' }
    : (ifCurrent(reported)?.value ?? { kind: 'running', cycle: 0 });
  // Forgetting the status of an earlier key lets a cancelled or failed job run again when the user returns to it.
  if (reported && !ifCurrent(reported)) setReported(undefined);
  const isRunning = status.kind === 'running';

  // While the user types, the result of a superseded job is still newer than the one on screen, so it is shown.
  const finish = useEffectEvent((result: Tagged<T>) => {
    if (isRunning) setFinished((shown) => ifCurrent(shown) ?? result);
  });
  const start = useEffectEvent((signal: AbortSignal) => {
    const report = (next: JobStatus): void => (signal.aborted ? undefined : setReported(tag(next)));
    let waiting: Tagged<T> | undefined;
    const flush = (): void => {
      if (!signal.aborted) setPartial(waiting);
      waiting = undefined;
    };
    const publish = (value: T): void => {
      if (!waiting) setTimeout(flush, PARTIAL_INTERVAL_MS);
      waiting = tag(value);
    };
    work({ signal, onProgress: (cycle) => report({ kind: 'running', cycle }) }, publish).then(
      (result) => finish(tag(result)),
      (error: unknown) => report({ kind: 'failed', message: messageOf(error) }),
    );
  });
  useEffect(() => {
    if (!isRunning) return;
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, [key, engine, isRunning]);

  return {
    result: finished?.value,
    resultSoFar: (ifCurrent(finished) ?? ifCurrent(partial))?.value,
    status,
    cancel: () => setReported(tag({ kind: 'cancelled' })),
    retry: () => setReported(undefined),
  };
}

/** The work of a job that runs its steps in order, and publishes the results so far after each. */
export const inSteps =
  <S, T>(steps: readonly S[], runStep: (step: S, control: JobControl) => Promise<T>): Work<T[]> =>
  async ({ signal }, publish) => {
    const results: T[] = [];
    for (const step of steps) {
      results.push(await runStep(step, { signal }));
      signal.throwIfAborted();
      publish([...results]);
    }
    return results;
  };
