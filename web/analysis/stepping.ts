/** Where each kind of step takes the cursor. */
import type { Run } from '../run/run';
import { callsAt, callsIn, childrenOf } from './calls';
import { ladderOf } from './ladder';
import { phaseSpansOf } from './phases';

export type Direction = 1 | -1;
export type StepKind = 'instruction' | 'over' | 'out' | 'mul' | 'phase' | 'bit';

type Step = (run: Run, cursor: number, direction: Direction) => number | undefined;

const nearest = (cycles: number[], cursor: number, direction: Direction): number | undefined =>
  direction > 0 ? cycles.find((cycle) => cycle > cursor) : cycles.findLast((cycle) => cycle < cursor);

const instruction = ({ timeline }: Run, cursor: number, direction: Direction): number =>
  direction > 0
    ? timeline.replay({ start: cursor, end: cursor + 1 }, () => {}).cycle
    : timeline.align(cursor - 1);

/** The call whose code the cursor is in. On a CALL, that is still the caller. */
const frameAt = (run: Run, cursor: number): ReturnType<typeof callsAt>[number] | undefined =>
  callsAt(run, cursor).findLast(({ start }) => start < cursor);

const over: Step = (run, cursor, direction) => {
  const frame = frameAt(run, cursor);
  const calls = frame && cursor < frame.end ? childrenOf(run, frame) : [];
  const call = calls.find(({ start, end }) => (direction > 0 ? start : end) === cursor);
  if (!call) return instruction(run, cursor, direction);
  return direction > 0 ? call.end : call.start;
};

/** A field call divides into its phases, and other code into the calls that it makes. */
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
      ladderOf(run).map(({ start }) => start),
      cursor,
      direction,
    ),
};

/** With nothing more of its kind in that direction, a step goes to that end of the run. */
export function step(run: Run, cursor: number, kind: StepKind, direction: Direction): number {
  return STEPS[kind](run, cursor, direction) ?? (direction > 0 ? run.cycles : 0);
}
