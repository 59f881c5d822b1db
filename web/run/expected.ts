import { isField } from '../catalog/model/curves';
import type { Values } from '../catalog/model/operand';
import { operationOf, type Specification } from '../catalog/model/specification';
import { accepted } from '../catalog/operations/operation';
import { type Outcome, Reference } from '../catalog/reference/reference';

/** The reference's answer for each output that a kernel with this specification may have. */
export function expectedOutcome(reference: Reference, kernel: Specification, inputs: Values): Outcome {
  const { expected, onIntegers } = operationOf(kernel);
  const values = { ...inputs, ...kernel.constants };
  return onIntegers && !isField(kernel.family)
    ? accepted(onIntegers.expected(reference, values, kernel.family.bytes))
    : expected(reference, kernel.family, values);
}
