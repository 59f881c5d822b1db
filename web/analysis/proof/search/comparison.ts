/**
 * A sum whose carry is assumed bounds its operands and its bytes, even if those bytes go nowhere, as in a comparison.
 * An estimate meets no term that leads to such a sum, so it has to look for it.
 */
import { abs } from '../../../lib/bigint';
import { type Monomial, type Variable, variablesOf } from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';

interface Outcome {
  /** Whether the assumptions bound the sum from above, for 1, or from below, for −1. */
  bounds(side: 1 | -1): boolean;
  /** The other bits of the small number that the carry went into. */
  undecided: Variable[];
}

/** What is assumed of a sum's carry or a byte's top bit, unless nothing could be, since it is no control. */
export function outcomeOf(within: Case, { kind, digits, weights }: Equation): Outcome | undefined {
  if (kind !== 'sum' && kind !== 'bits') return undefined;
  const carry = digits[digits.length - 1];
  const isExact = digits.slice(0, -1).every((digit) => within.isFixed(digit));
  const { cone, settled, isThorough } = within.knowledge;
  const solution = within.solutionOf(carry);
  const bits = solution?.equation.digits ?? [carry];
  const assumed = bits.filter((bit) => within.isFixed(bit) && !settled.has(bit));
  if (
    assumed.length === 0 &&
    (!(solution || cone.isControl(carry)) || (cone.isLocal(bits[0]) && !isThorough))
  )
    return undefined;
  const rises = weights[weights.length - 1] * (solution?.value.get(bits[0].monomial) ?? 1n) > 0n;
  return {
    bounds: (side) =>
      assumed.some((bit) => isExact || (within.context.valueOf(bit) === 0n) === (rises === side > 0)),
    undecided: solution ? variablesOf(solution.value).filter((bit) => bit.isBit && within.isFree(bit)) : [],
  };
}

const exactQuotient = (x: bigint, y: bigint): bigint | undefined => (x % y === 0n ? x / y : undefined);

/** The multiple of a sum that cancels the highest byte with a weight, once its operands and carries are replaced too. */
export function multipleToCancel(
  within: Case,
  { polynomial, expression }: Equation,
  weightOf: (monomial: Monomial) => bigint,
  isOperand = false,
): bigint | undefined {
  const { cone, system } = within.knowledge;
  const bytes = [...polynomial.keys()].filter(({ factors }) => factors.length === 1 && !factors[0].isBit);
  const [heaviest] = bytes.sort((a, b) => (abs(weightOf(a)) > abs(weightOf(b)) ? -1 : 1));
  if (heaviest && weightOf(heaviest))
    return exactQuotient(-weightOf(heaviest), polynomial.get(heaviest) as bigint);
  if (isOperand) return undefined;

  // C code adds the carry in first, so the byte may be one sum further back.
  const operands = variablesOf(expression).sort((a, b) => Number(a.isBit) - Number(b.isBit));
  for (const operand of operands.filter((one) => !one.isBit || cone.isCarryIn(one))) {
    const earlier = system.definitionOf(operand);
    if (earlier?.kind !== 'sum') continue;
    const multiple = multipleToCancel(within, earlier, weightOf, !operand.isBit);
    const coefficient = expression.get(operand.monomial);
    if (multiple && coefficient)
      return exactQuotient(multiple * earlier.weights[Number(operand.isBit)], coefficient);
    if (operand.isBit) break;
  }
  return undefined;
}
