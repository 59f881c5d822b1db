import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../../lib/errors';
import { useEngine } from '../engine';
import type { Control } from './runner';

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

/**
 * Starts a job, of one run or several, whenever its name or the engine changes. `result` is the last good one,
 * which is of an earlier job unless the status is `done`.
 */
export function useJob<T>(name: string, job: (control: Control) => Promise<T>): JobState & { result?: T } {
  const key = `${name} on ${useEngine()}`;
  const [last, setLast] = useState<{ key: string; result: T }>();
  const [news, setNews] = useState<{ key: string; status: JobStatus }>();
  const status: JobStatus =
    last?.key === key ? { kind: 'done' } : news?.key === key ? news.status : { kind: 'running', cycle: 0 };
  // Once another job has been asked for, an earlier one that was cancelled or failed may be tried again.
  if (news && news.key !== key) setNews(undefined);

  const isWanted = status.kind === 'running';
  // While the user types, a job that has been overtaken is still newer than the one on the screen.
  const show = useEffectEvent((finished: { key: string; result: T }) => {
    if (isWanted) setLast((shown) => (shown?.key === key ? shown : finished));
  });
  const start = useEffectEvent((signal: AbortSignal) => {
    const report = (next: JobStatus): void => (signal.aborted ? undefined : setNews({ key, status: next }));
    job({ signal, onProgress: (cycle) => report({ kind: 'running', cycle }) }).then(
      (result) => show({ key, result }),
      (error: unknown) => report({ kind: 'failed', message: messageOf(error) }),
    );
  });
  useEffect(() => {
    if (!isWanted) return;
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, [key, isWanted]);

  return {
    result: last?.result,
    status,
    cancel: () => setNews({ key, status: { kind: 'cancelled' } }),
    retry: () => setNews(undefined),
  };
}
