/** Chooses the step of a scalar multiplication that its pictures show at the cursor. */
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { stepAt } from '../base/scopes';
import { digitStepsOf } from './digits';
import { ladderOf } from './ladder';
import type { ScalarStep } from './step';

/**
 * A step like most others: neither the first, which sets up, nor the last, which may invert. A ladder's is early,
 * while its multiples are small enough to check in the head. A table method's both doubles and adds.
 */
const typicalIndex = memoize((run: Run): number | undefined => {
  const bits = ladderOf(run).slice(1, -1);
  const digits = digitStepsOf(run).slice(3, -1);
  const typical =
    bits.find(({ multiple }) => multiple >= 4n) ??
    bits.at(-1) ??
    digits.find(({ taken, doublings }) => taken && doublings > 0);
  return typical?.index;
});

/** Before the run and after it, the cursor is in no step. */
export const isAtRest = (run: Run, cursor: number): boolean => cursor === 0 || cursor >= run.cycles;

/** The step at the cursor, or a typical one if the cursor is at either end of the run. */
export function stepShown<S extends ScalarStep>(run: Run, steps: S[], cursor: number): S {
  const typical =
    isAtRest(run, cursor) && steps.find(({ index, isTypical }) => isTypical ?? index === typicalIndex(run));
  return typical || (stepAt(steps, cursor) ?? steps[0]);
}

/** Where to put the cursor to show a step. A ladder's set-up starts at cycle 0, where a typical step is shown instead. */
export const cursorFor = ({ start, calls }: ScalarStep): number => start || (calls.at(0)?.start ?? 0);

/** The `length` steps around `step`. Paging keeps them from sliding at every step. */
export function pageOf<S extends ScalarStep>(steps: S[], step: S, length: number): S[] {
  const first = Math.min(
    Math.floor(steps.indexOf(step) / length) * length,
    Math.max(0, steps.length - length),
  );
  return steps.slice(first, first + length);
}
