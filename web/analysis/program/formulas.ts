/** Chooses the part of a curve program that its graph shows: a call of a function, or a pass of a loop. */
import type { Loop } from '../../catalog/programs/info';
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callsAt, contains, isPointFormula, programFunctionOf, writtenOperationOf } from '../base/calls';
import { type Formula, MOST_CALLS } from '../formula/formula';
import { passesOf } from './events';
import { infoOf } from './values';
import { isTraced } from './variables';

/** A function or a pass with fewer operations is drawn as a part of what surrounds it. */
const FEWEST_CALLS = 4;

/** A call of one of the program's functions, or a pass of a loop within that call. */
interface Block extends Span {
  call: Call;
  loop?: Loop;
}

/** The field operations that the author wrote, as far as the trace goes. A trap may leave the last one unfinished. */
export const operationCallsOf = memoize((run: Run): Call[] =>
  run.recording.calls.filter(
    (call) => writtenOperationOf(run, call) && isTraced(run, call.end) && call.end < run.cycles,
  ),
);

export const passesByLoop = memoize(
  (run: Run) => new Map(infoOf(run).loops.map((loop) => [loop, passesOf(run, loop)])),
);

/** Outermost first. */
function blocksAt(run: Run, cycle: number): Block[] {
  const frames = callsAt(run, cycle).filter((call) => programFunctionOf(run, call));
  const passes = [...passesByLoop(run)].flatMap(([loop, all]): Block[] => {
    const pass = all[lastAtOrBefore(all, cycle, ({ start }) => start)] as Span | undefined;
    const call = pass && contains(pass, cycle) && frames.findLast(({ start }) => start < pass.start);
    return call ? [{ ...pass, call, loop }] : [];
  });
  const whole = frames.map((call) => ({ start: call.start, end: call.end, call }));
  return [...passes, ...whole].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The indices of a span's first operation, and of the first after it. */
export const operationsIn = (run: Run, { start, end }: Span): number[] =>
  [start, end].map((cycle) => lastAtOrBefore(operationCallsOf(run), cycle - 1, (call) => call.start) + 1);

/** The same formula is the same object, so that its graph is found only once. */
const formulaOf = memoize(
  (run: Run, call: Call, from: number, to: number, start?: number, end?: number, loop?: Loop): Formula => {
    const calls = operationCallsOf(run).slice(from, to);
    const span = { start: start ?? calls[0].start, end: end ?? calls[calls.length - 1].end };
    return { ...span, call, calls, isWhole: start !== undefined, loopLine: loop?.line };
  },
  8,
);

/** Whether an operation belongs to the block itself, and not to a function or a loop within it. */
function isOwn(run: Run, { start, end }: Block, operation: Call | undefined): boolean {
  const inner = operation && blocksAt(run, operation.start).at(-1);
  return inner?.start === start && inner.end === end;
}

/** Of a block that is too long to draw, the operations that it runs in a row around the nth of the run. */
function stretchAround(run: Run, block: Block, n: number): Formula {
  const calls = operationCallsOf(run);
  const [first, last] = operationsIn(run, block);
  const page = n - ((n - first) % MOST_CALLS);
  let [from, to] = [n, n + 1];
  while (from > Math.max(first, n - MOST_CALLS) && isOwn(run, block, calls[from - 1])) from--;
  while (to < Math.min(last, n + MOST_CALLS + 1) && isOwn(run, block, calls[to])) to++;
  if (to - from > MOST_CALLS) [from, to] = [Math.max(from, page), Math.min(to, page + MOST_CALLS)];
  return formulaOf(run, block.call, from, to, undefined, undefined, undefined);
}

/**
 * The innermost function or pass at a cycle, with all that it calls. Where that computes nothing itself, it is the
 * one with the next operation, or else the last. A point formula is drawn whole if it is short enough.
 */
export function programFormulaAt(run: Run, cycle: number): Formula | undefined {
  const calls = operationCallsOf(run);
  if (calls.length === 0) return undefined;
  const latest = lastAtOrBefore(calls, cycle, ({ start }) => start);
  const isLatestOwn = isOwn(run, blocksAt(run, cycle).at(-1) as Block, calls[latest]);
  const n = isLatestOwn ? latest : Math.min(latest + 1, calls.length - 1);
  const blocks = blocksAt(run, calls[n].start).map((block) => {
    const [from, to] = operationsIn(run, block);
    return { ...block, from, to };
  });
  const short = blocks.filter(({ from, to }) => to - from <= MOST_CALLS);
  if (short.length === 0) return stretchAround(run, blocks[blocks.length - 1], n);
  const inner = short.findLast(({ from, to }) => to - from >= FEWEST_CALLS);
  const { call, from, to, start, end, loop } = (!isPointFormula(run) && inner) || short[0];
  return formulaOf(run, call, from, to, start, end, loop);
}
