/** Where a step by source line takes the cursor in a curve program. */
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { callsAt } from '../base/calls';
import type { Direction } from '../debugger/stepping';
import { lineMarksOf } from './lines';
import { traceOf } from './trace';
import { infoOf } from './values';

/** `line` steps over the functions that a line calls. `into` stops in them, and in each field operation. */
export type LineStepKind = 'line' | 'into';

/** The cycles at which a line starts. */
const lineCyclesOf = memoize((run: Run): Uint32Array => {
  const starts = new Set(lineMarksOf(infoOf(run)).map(({ pc }) => pc));
  const { cycles, pcs } = traceOf(run);
  return cycles.filter((_, event) => starts.has(pcs[event]));
});

/** The calls of the field operations that the user wrote. */
const fieldCallsOf = memoize((run: Run): Call[] => {
  const sites = new Set(infoOf(run).operations.map(({ pc }) => pc));
  return run.recording.calls.filter(({ site }) => sites.has(site));
});

/** The cycle of a call's first instruction, after its CALL. */
const entryOf = ({ program }: Run, { start, site }: Call): number =>
  start + (program.at(site)?.form.cycles ?? 0);

const isInside = ({ start, end }: Call, cycle: number): boolean => start < cycle && cycle < end;

/** The field operation that the cursor is inside, if any. */
export function fieldOperationAt(run: Run, cursor: number): Call | undefined {
  const calls = fieldCallsOf(run);
  const call = calls[lastAtOrBefore(calls, cursor, ({ start }) => start)];
  return call && isInside(call, cursor) ? call : undefined;
}

/** The nearest of the sorted items' cycles after the cursor, or before it. */
function nearest<T>(
  items: ArrayLike<T>,
  cycleOf: (item: T) => number,
  cursor: number,
  direction: Direction,
): number | undefined {
  const i =
    direction > 0 ? lastAtOrBefore(items, cursor, cycleOf) + 1 : lastAtOrBefore(items, cursor - 1, cycleOf);
  return i >= 0 && i < items.length ? cycleOf(items[i]) : undefined;
}

const nearestLine = (run: Run, cursor: number, direction: Direction): number | undefined =>
  nearest(lineCyclesOf(run), (cycle) => cycle, cursor, direction);

function stepOver(run: Run, cursor: number, direction: Direction): number | undefined {
  // A run that was stopped ends inside its calls.
  const open = new Set(callsAt(run, run.trap ? Math.min(cursor, run.cycles - 1) : cursor));
  for (let from = cursor; ;) {
    const cycle = nearestLine(run, from, direction);
    if (cycle === undefined) return undefined;
    const entered = callsAt(run, cycle).find(
      (call) => call.parent >= 0 && call.start < cycle && !(open.has(call) && call.start < cursor),
    );
    if (!entered) return cycle;
    from = direction > 0 ? entered.end - 1 : entered.start + 1;
  }
}

function stepInto(run: Run, cursor: number, direction: Direction): number | undefined {
  const stops = [
    nearestLine(run, cursor, direction),
    nearest(fieldCallsOf(run), (call) => entryOf(run, call), cursor, direction),
  ].filter((cycle) => cycle !== undefined);
  return stops.sort((one, other) => direction * (one - other)).at(0);
}

/**
 * Returns the cursor after a step. If there is no further stop in that direction, it goes to that end of the run. A
 * step never leaps over lines that the trace lacks: it ends where the trace stops, and goes no further.
 */
export function stepByLine(run: Run, cursor: number, kind: LineStepKind, direction: Direction): number {
  const { stopsAt = run.cycles } = traceOf(run);
  if (cursor > stopsAt) return direction > 0 ? cursor : stopsAt;
  const cycle = (kind === 'line' ? stepOver : stepInto)(run, cursor, direction);
  return Math.min(stopsAt, cycle ?? (direction > 0 ? run.cycles : 0));
}
