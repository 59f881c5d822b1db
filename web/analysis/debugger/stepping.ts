/** Where each kind of step takes the cursor. */
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callsAt, callsIn, childrenOf, rootOf } from '../base/calls';
import { phaseSpansOf } from '../base/phases';
import { stepsOf } from '../base/scopes';

export type Direction = 1 | -1;
export type StepKind = 'instruction' | 'over' | 'out' | 'mul' | 'phase' | 'bit';

type Step = (run: Run, cursor: number, direction: Direction) => number | undefined;

const nearest = (cycles: number[], cursor: number, direction: Direction): number | undefined =>
  direction > 0 ? cycles.find((cycle) => cycle > cursor) : cycles.findLast((cycle) => cycle < cursor);

const instruction = ({ timeline }: Run, cursor: number, direction: Direction): number =>
  direction > 0
    ? timeline.replay({ start: cursor, end: cursor + 1 }, { before() {} }).cycle
    : timeline.align(cursor - 1);

/** The call whose code the cursor is in. On a CALL, that is still the caller. */
const frameAt = (run: Run, cursor: number): Call | undefined =>
  callsAt(run, cursor).findLast(({ start }) => start < cursor);

const over: Step = (run, cursor, direction) => {
  const frame = frameAt(run, cursor);
  const calls = frame && cursor < frame.end ? childrenOf(run, frame) : [];
  const call = calls.find(({ start, end }) => (direction > 0 ? start : end) === cursor);
  if (!call) return instruction(run, cursor, direction);
  return direction > 0 ? call.end : call.start;
};

/** Steps to the next phase of a field call. In other code, it steps to the next call. */
const phase: Step = (run, cursor, direction) => {
  const [call] = callsAt(run, direction > 0 ? cursor : cursor - 1).slice(-1);
  if (!call) return undefined;
  const inner = [...phaseSpansOf(run, call), ...callsIn(run, call)].map(({ start }) => start);
  return nearest(
    [call.start, ...inner, call.end].sort((a, b) => a - b),
    cursor,
    direction,
  );
};

const STEPS: Record<StepKind, Step> = {
  instruction,
  over,
  out: (run, cursor, direction) => frameAt(run, cursor)?.[direction > 0 ? 'end' : 'start'],
  mul: (run, cursor, direction) =>
    run.timeline.find(cursor, direction, ({ form }) => form.effect === 'multiply'),
  phase,
  bit: (run, cursor, direction) =>
    nearest(
      stepsOf(run).map(({ start }) => start),
      cursor,
      direction,
    ),
};

/** Returns the cursor after a step. If there is no further stop in that direction, it goes to that end of the run. */
export function step(run: Run, cursor: number, kind: StepKind, direction: Direction): number {
  return STEPS[kind](run, cursor, direction) ?? (direction > 0 ? run.cycles : 0);
}

/** When the instruction at `pc` runs in the call that the cursor is in: the next time, or else the last. */
export function executionNear(run: Run, cursor: number, pc: number): number | undefined {
  const frame = frameAt(run, cursor) ?? rootOf(run);
  if (pc === frame.site) return frame.start;
  const callees = childrenOf(run, frame);
  const hits = callees.filter(({ site }) => site === pc).map(({ start }) => start);
  // Only the spans between the callees are replayed, since the instruction can run only there.
  const starts = [frame.start, ...callees.map(({ end }) => end)];
  const stretches = starts.map((start, i) => ({ start, end: callees[i]?.start ?? frame.end }));
  const scan = (spans: Span[]): void => {
    for (const span of spans) {
      if (hits.length > 0) return;
      run.timeline.replay(span, { before: (machine) => machine.pc === pc && hits.push(machine.cycle) });
    }
  };
  if (run.recording.counts[pc] > 0) {
    scan(stretches.filter(({ end }) => end > cursor));
    scan(stretches.filter(({ end }) => end <= cursor).reverse());
  }
  return hits.find((cycle) => cycle >= cursor) ?? hits.at(-1);
}
