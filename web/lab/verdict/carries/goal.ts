/** What the search for rare carries tries to reach, and how near some inputs come to it. */
import type { Case } from '../cases';
import type { Equality, Sum, Tape } from './tape';

/** To see one carry with one value, or to pass one test for equality. */
export interface Goal {
  value: number;
  /** In how many right calls the carry had that value. */
  seen: number;
  /** It was seen often, or once where the result depends on it. A carry that is then multiplied by 0 tests nothing. */
  isMet: boolean;
  /** The inputs that came nearest, and their distance, which is REACHED if they gave that value. */
  nearest: Case;
  distance: number;
  /** How often the search has tried for it since it last came nearer. */
  tries: number;
  /** Only a goal that is aimed at has this: where it is on the tape of its nearest inputs. */
  aim?: { target?: Target };
}

/** A goal's sum or equality on one tape. */
export type Target = { goal: Goal; tape: Tape } & (
  { sum: Sum; equality?: never } | { sum?: never; equality: Equality }
);

export const REACHED = -Infinity;

export const goalOf = (value: number, nearest: Case): Goal => ({
  value,
  seen: 0,
  isMet: false,
  nearest,
  distance: Infinity,
  tries: 0,
});

/** A goal that the search has met stays open until a real call has confirmed it. */
export const isOpen = ({ isMet, seen }: Goal): boolean => !isMet || seen === 0;

/** How far the last play of a tape was from the goal. */
export function distanceOf({ goal, tape, sum, equality }: Target): number {
  if (equality) return tape.distanceToEqual(equality) || REACHED;
  return tape.carryOf(sum.step) === goal.value ? REACHED : tape.distanceToFlip(sum.step);
}
