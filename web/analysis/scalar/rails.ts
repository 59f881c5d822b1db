/** A stretch of a ladder as rails: the multiple of P that each register holds between one key bit and the next. */
import type { Run } from '../../run/run';
import { ladderOf, type LadderStep } from './ladder';
import { checkStep } from './ladder-check';
import { roleOf } from './step';

/** The number times·m + plus, where m is the multiple in R0 when the stretch begins. */
export interface Multiple {
  times: number;
  plus: number;
}

export interface RailStep {
  step: LadderStep;
  /** The step only loads the registers for a leading 1, and runs neither of a bit's formulas. */
  isSetUp: boolean;
  /** The bit differs from the one before, so the rails trade roles. */
  swaps: boolean;
  /** What R0 holds before and after the step. R1 holds one more. */
  before: Multiple;
  after: Multiple;
  /** The points in RAM after the step are not those multiples. */
  isWrong: boolean;
}

/** Larger multiples are written in terms of m. */
const LARGEST_PLAIN = 9999n;

/** @param steps neighbouring steps of the run's ladder, from the top down */
export function railsOf(run: Run, steps: LadderStep[]): RailStep[] {
  const all = ladderOf(run);
  const isSetUp = (step: LadderStep): boolean => step.calls.every((call) => roleOf(run, call) !== 'opens');
  const isPlain = steps.every(({ multiple }) => multiple < LARGEST_PLAIN);
  let after: Multiple = isPlain ? { times: 0, plus: Number(steps[0].multiple >> 1n) } : { times: 1, plus: 0 };
  return steps.map((step) => {
    const before = after;
    after = { times: 2 * before.times, plus: 2 * before.plus + step.bit };
    const previous = all[all.indexOf(step) - 1] as LadderStep | undefined;
    return {
      step,
      isSetUp: isSetUp(step),
      swaps: previous !== undefined && !isSetUp(previous) && previous.bit !== step.bit,
      before,
      after,
      // Checking a step costs several inversions, so its neighbours are checked only when the result is wrong.
      isWrong: !run.matches && !checkStep(run, step).matches,
    };
  });
}

/** Writes factor·multiple + more as a point, such as `∞`, `5P` or `(4m+3)P`. */
export function pointText({ times, plus }: Multiple, more = 0, factor = 1): string {
  const [ms, ones] = [factor * times, factor * plus + more];
  if (ms === 0) return ones === 0 ? '∞' : `${ones === 1 ? '' : ones}P`;
  const leading = `${ms === 1 ? '' : ms}m`;
  return ones === 0 ? `${leading}P` : `(${leading}+${ones})P`;
}
