/** Chooses the call that a picture of a field operation shows at the cursor. */
import { multiplicationNear, productNear, rootOf, squaringNear } from '../../analysis/base/calls';
import { hasDoubleRhombus } from '../../analysis/product/montgomery';
import { isPolynomial } from '../../catalog/model/curves';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import type { Inspection } from '../state/cursor/inspection';

export const productShown = ({ run, cursor }: Inspection): Call => productNear(run, cursor) ?? rootOf(run);

export const multiplicationShown = ({ run, cursor }: Inspection): Call =>
  multiplicationNear(run, cursor) ?? rootOf(run);

export const squaringShown = ({ run, cursor }: Inspection): Call => squaringNear(run, cursor) ?? rootOf(run);

export const isProductCall = (run: Run, call: Call): boolean => call === productNear(run, call.start);

/** Whether the call multiplies integers, and reduces the product afterwards if at all. */
export const isPlainProductCall = (run: Run, call: Call): boolean =>
  isProductCall(run, call) && !hasDoubleRhombus(run, call) && !isPolynomial(run.kernel.family);

/** The nearest such call. A curve program may pair such products with squares that reduce as they go. */
export const plainProductNear = (run: Run, cycle: number): Call | undefined =>
  [productNear(run, cycle), multiplicationNear(run, cycle)].find(
    (call) => call && isPlainProductCall(run, call),
  );
