import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../run/errors';
import type { Request } from '../../run/execute';
import type { Run } from '../../run/run';
import { useEngine } from '../shell/engine';
import { runInWorker } from './runner';

export type RunStatus =
  | { kind: 'running'; cycle: number }
  | { kind: 'done' }
  | { kind: 'cancelled' }
  | { kind: 'failed'; message: string };

export interface RunState {
  /** The last good run, which is of an earlier request unless the status is `done`. */
  run?: Run;
  status: RunStatus;
  cancel(): void;
  retry(): void;
}

/** The same for requests that ask for the same. */
export const keyOf = ({ kernel, inputs, raw }: Request): string =>
  [
    kernel,
    raw,
    ...Object.entries(inputs)
      .map(([name, value]) => `${name}=${value}`)
      .sort(),
  ].join(' ');

/** Runs the request in a worker whenever it, or the engine, changes. */
export function useRun(request: Request): RunState {
  const key = `${keyOf(request)} on ${useEngine()}`;
  const [last, setLast] = useState<{ key: string; run: Run }>();
  const [news, setNews] = useState<{ key: string; status: RunStatus }>();
  const status: RunStatus =
    last?.key === key ? { kind: 'done' } : news?.key === key ? news.status : { kind: 'running', cycle: 0 };
  // Once another request has been made, an earlier one that was cancelled or failed may be tried again.
  if (news && news.key !== key) setNews(undefined);

  const isWanted = status.kind === 'running';
  // While the user types, a run that has been overtaken is still newer than the one on the screen.
  const show = useEffectEvent((finished: { key: string; run: Run }) => {
    if (isWanted) setLast((shown) => (shown?.key === key ? shown : finished));
  });
  const start = useEffectEvent((signal: AbortSignal) => {
    const report = (next: RunStatus): void => (signal.aborted ? undefined : setNews({ key, status: next }));
    const { kernel, inputs, raw } = request;
    runInWorker(
      { kernel, inputs, raw },
      { signal, onProgress: (cycle) => report({ kind: 'running', cycle }) },
    ).then(
      (run) => show({ key, run }),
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
    run: last?.run,
    status,
    cancel: () => setNews({ key, status: { kind: 'cancelled' } }),
    retry: () => setNews(undefined),
  };
}
