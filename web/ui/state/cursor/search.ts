/** Searches a run for a breakpoint or watchpoint. That can take as long as the run did, so a worker does it. */
import { create } from 'zustand';
import { engineOf } from '../../../analysis/base/engine';
import { breakpointPcsOf } from '../../../analysis/debugger/breakpoints';
import type { Direction } from '../../../analysis/debugger/stepping';
import { messageOf } from '../../../lib/errors';
import type { ExploreRoute } from '../../../routes/route';
import type { Stops } from '../../../run/breakpoints';
import type { Run } from '../../../run/run';
import { showToast, showNotice } from '../../kit/notices';
import { searchInWorker } from '../jobs/runner';
import type { DebuggerActions } from './actions';

/** The cycle that a long search has reached. */
export const useSearch = create<{ reached?: number }>(() => ({}));

let controller: AbortController | undefined;

export function cancelSearch(): void {
  controller?.abort();
  useSearch.setState({ reached: undefined });
}

export function stopsOf(run: Run, { breakpoints, watchpoints }: ExploreRoute): Stops {
  return { breakpoints: breakpointPcsOf(run, breakpoints), watchpoints };
}

/** Moves the cursor to the nearest breakpoint or watchpoint, or shows `notFoundMessage`. */
export function searchForStop(
  { moveCursor }: DebuggerActions,
  run: Run,
  from: number,
  direction: Direction,
  stops: Stops,
  notFoundMessage: string,
): void {
  cancelSearch();
  const { signal } = (controller = new AbortController());
  const search = {
    kernel: run.kernel.id,
    recording: run.recording,
    from,
    direction,
    stops,
    engine: engineOf(run),
  };
  const finish = (report: () => void): void => {
    if (signal.aborted) return;
    cancelSearch();
    report();
  };
  searchInWorker(run.kernel, search, {
    signal,
    onProgress: (reached) => useSearch.setState({ reached }),
  }).then(
    (cycle) => finish(() => (cycle === undefined ? showToast(notFoundMessage) : moveCursor(cycle))),
    (error: unknown) => finish(() => showNotice(`The search failed: ${messageOf(error)}.`)),
  );
}
