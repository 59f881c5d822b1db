/** Which inputs a kernel must accept. */
import { coefficientsOf, withCoefficients } from '../../../catalog/model/algebra';
import { curveOf, isField, isPolynomial } from '../../../catalog/model/curves';
import { refusalOf } from '../../../catalog/model/domain';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Operand } from '../../../catalog/model/operand';
import type { Vector } from '../../../catalog/user/vectors';
import { bitLength } from '../../../lib/bigint';

/** The inputs that can be chosen one by one. Points are left out, since their coordinates depend on each other. */
export const freeInputsOf = ({ inputs }: Kernel): Operand[] =>
  inputs.filter(({ role }) => role !== 'coordinate');

/** The exclusive upper bound on the values that the verdict makes up for an operand. */
export function limitOf(kernel: Kernel, { role, size, below }: Operand): bigint {
  const { family, inputsBelow } = kernel;
  if (role === 'scalar' || role === 'blind') return below ?? curveOf(kernel).n;
  if (isPolynomial(family))
    return 1n << BigInt(family.polynomials.degree * family.polynomials.coefficientBits);
  if (role === 'element' && inputsBelow) return inputsBelow;
  return isField(family) && role !== 'integer' ? family.p : (below ?? 1n << BigInt(8 * size));
}

/** Brings a byte pattern into the operand's range, changing as few bits as possible. */
export function fitIntoRange(kernel: Kernel, operand: Operand, pattern: bigint): bigint {
  const { family } = kernel;
  const limit = limitOf(kernel, operand);
  if (isPolynomial(family) && operand.role !== 'scalar')
    return withCoefficients(
      family,
      coefficientsOf(family, pattern).map((one) => Math.min(one, Number(family.p) - 1)),
    );
  if (pattern >= 0n && pattern < limit) return pattern;
  const value = BigInt.asUintN(bitLength(limit - 1n), pattern);
  return value < limit ? value : value & (limit - 1n);
}

/** The first input that is above the bound of the description, if one is. */
export const inputAboveLimit = (kernel: Kernel, { inputs }: Vector): Operand | undefined =>
  freeInputsOf(kernel).find((operand) => inputs[operand.name] >= limitOf(kernel, operand));

export const isInRange = (kernel: Kernel, vector: Vector): boolean =>
  !inputAboveLimit(kernel, vector) &&
  !refusalOf(kernel.checksInputs ? { ...kernel, checksInputs: false } : kernel, vector.inputs, vector.raw);
