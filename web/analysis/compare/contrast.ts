/** Which part of their work two runs differ in most, so that Why can open on the picture of that part. */
import { sum } from '../../lib/collections';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { multiplicationNear, productNear, rootOf, squaringNear } from '../base/calls';
import { costBreakdownOf, FIELD_WORK } from '../cost/breakdown';

/**
 * - `multiplying`: in a field product, the time up to its last MUL.
 * - `reducing`: in a field product, the time after that.
 * - `sums`: what a field addition or subtraction costs.
 * - `method`: how many field operations there are, or anything else.
 */
export type Contrast = 'multiplying' | 'reducing' | 'sums' | 'method';

const change = ([first, second]: number[]): number => Math.abs(first - second);

function contrastOfProducts(runs: readonly Run[], calls: (Call | undefined)[]): Contrast {
  const splits = calls.flatMap((call, side) => {
    const lastMul = call && runs[side].timeline.find(call.end, -1, ({ form }) => form.effect === 'multiply');
    const isInCall = call !== undefined && lastMul !== undefined && lastMul >= call.start;
    return isInCall ? [{ before: lastMul - call.start, after: call.end - lastMul }] : [];
  });
  if (splits.length < 2) return 'multiplying';
  const [before, after] = [splits.map((split) => split.before), splits.map((split) => split.after)];
  return change(after) > change(before) ? 'reducing' : 'multiplying';
}

export function contrastOf(runs: readonly Run[]): Contrast {
  if (runs.every((run) => productNear(run, 0) === rootOf(run)))
    return contrastOfProducts(runs, runs.map(rootOf));

  // The operations that both runs make differ by their price. All else is put down to the method.
  const breakdowns = runs.map(costBreakdownOf);
  const byPrice = FIELD_WORK.map((work) => {
    const [first, second] = breakdowns.map(({ items }) => items[work]);
    const shared = Math.min(first.calls, second.calls);
    return { work, cycles: shared && shared * (first.cycles / first.calls - second.cycles / second.calls) };
  });
  const byMethod = runs[0].cycles - runs[1].cycles - sum(byPrice.map(({ cycles }) => cycles));
  const [{ work, cycles }] = byPrice.toSorted((a, b) => Math.abs(b.cycles) - Math.abs(a.cycles));
  if (Math.abs(cycles) <= Math.abs(byMethod)) return 'method';
  if (work === 'A') return 'sums';
  const near = work === 'M' ? multiplicationNear : squaringNear;
  return contrastOfProducts(
    runs,
    runs.map((run) => near(run, 0)),
  );
}
