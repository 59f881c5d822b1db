import { fieldCallAt, kernelOf, productNear } from '../../../analysis/base/calls';
import { isLong } from '../../../analysis/dataflow/flow';
import { isField, isPolynomial } from '../../../catalog/model/curves';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';

const REDUCING_OPERATIONS: readonly string[] = ['mul', 'sqr', 'add', 'sub', 'encode', 'decode'];

/** The call whose reduction is shown: the one at the cursor, or else the nearest product. */
export function reductionCallAt(run: Run, cycle: number): Call | undefined {
  const { family, hints } = run.kernel;
  if (!isField(family) || isPolynomial(family) || hints?.isOpaque) return undefined;
  // Of long operands only Q is followed, which is all that a Montgomery product needs.
  const call = isLong(run.kernel) ? undefined : fieldCallAt(run, cycle);
  const operation = call && kernelOf(run, call)?.operation;
  return operation && REDUCING_OPERATIONS.includes(operation) ? call : productNear(run, cycle);
}
