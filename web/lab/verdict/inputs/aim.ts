/** Chooses inputs by the result that they give, so that the last carries of a reduction run through a pattern too. */
import { type Field, isField, isPolynomial } from '../../../catalog/model/curves';
import type { Kernel } from '../../../catalog/model/kernel';
import { squareRoot } from '../../../catalog/model/roots';
import { isProduct, operationOf } from '../../../catalog/model/specification';
import { divide } from '../../../lib/bigint';
import type { Case } from '../cases';

/** The stored a that gives the stored result r, for an operation of one input. */
function solveForA(kernel: Kernel, field: Field, a: bigint, r: bigint): bigint | undefined {
  const { p } = field;
  const { factors, formula } = operationOf(kernel);
  const value = divide(r, 1n << BigInt(kernel.outputs[0].shift), p);
  if (formula?.isDoubleLength) return a - (a % p) + ((value * (kernel.constants?.divisor ?? 1n)) % p);
  if (!factors && !formula?.hasConstant) return undefined;
  const solved = isProduct(kernel) ? squareRoot(field, value) : divide(value, kernel.constants?.c ?? 1n, p);
  return solved && (solved << BigInt(kernel.inputs[0].shift)) % p;
}

/** Changes one input so that the stored result is r modulo p. The case stays as it is if that cannot be solved. */
export function aimedAt(kernel: Kernel, one: Case, r: bigint): Case {
  const { family, inputs, outputs } = kernel;
  if (!isField(family) || isPolynomial(family)) return one;
  const b = operationOf(kernel).solveForB?.(one.inputs.a, r, family.p, outputs[0].shift);
  if (b !== undefined) return { ...one, inputs: { ...one.inputs, b } };
  const a = inputs.length === 1 && 'a' in one.inputs ? solveForA(kernel, family, one.inputs.a, r) : undefined;
  return a === undefined ? one : { ...one, inputs: { a } };
}
