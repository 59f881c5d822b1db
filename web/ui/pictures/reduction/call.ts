import { fieldCallAt, productNear, rootOf, sumNear } from '../../../analysis/base/calls';
import { isLong } from '../../../analysis/dataflow/flow';
import { hasDoubleRhombus } from '../../../analysis/product/montgomery';
import { isField, isPolynomial } from '../../../catalog/model/curves';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import type { Inspection } from '../../state/cursor/inspection';

/**
 * The call whose reduction is shown. The double rhombus already shows a Montgomery product's reduction, so in such a
 * field this picture shows only additions and subtractions.
 */
export function sheetCallAt(run: Run, cycle: number): Call | undefined {
  const { family, hints } = run.kernel;
  if (!isField(family) || isPolynomial(family) || isLong(run.kernel) || hints?.isOpaque) return undefined;
  return hasDoubleRhombus(run) ? sumNear(run, cycle) : (fieldCallAt(run, cycle) ?? productNear(run, cycle));
}

export const sheetShown = ({ run, cursor }: Inspection): Call => sheetCallAt(run, cursor) ?? rootOf(run);
