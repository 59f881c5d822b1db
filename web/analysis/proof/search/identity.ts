/** Shows that a polynomial is a multiple of a modulus, by replacing each byte with what it was computed from. */
import { divide, mod } from '../../../lib/bigint';
import type { Variable } from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { Derivation } from './derivation';

export class Identity extends Derivation {
  private readonly inverses = new Map<bigint, bigint>();

  constructor(
    within: Case,
    private readonly modulus: bigint,
  ) {
    super(within);
  }

  /**
   * Goes back from a position in the cone, through at most `reach` equations. Returns whether it got to the end.
   * What is then left is in `polynomial`.
   */
  run(from: number, reach = Infinity): boolean {
    let left = reach;
    for (const equation of this.equationsFrom(from)) {
      const before = this.work;
      this.visit(equation);
      if (this.isTooLong(reach) || (this.work > before && --left < 0)) return false;
    }
    return true;
  }

  protected counts(weight: bigint): boolean {
    return weight !== 0n && weight % this.modulus !== 0n;
  }

  protected quotient(weight: bigint, divisor: bigint): bigint | undefined {
    const { modulus, inverses } = this;
    if (weight % divisor === 0n) return weight / divisor;
    if (!inverses.has(divisor)) inverses.set(divisor, divide(1n, divisor, modulus));
    const quotient = mod(weight * (inverses.get(divisor) as bigint), modulus);
    return (quotient * divisor - weight) % modulus === 0n ? quotient : undefined;
  }

  private visit(equation: Equation): void {
    const { within } = this;
    const { kind, digits, weights, expression } = equation;
    if (kind === 'input' || within.solutionOf(equation)) return;
    const summary = within.knowledge.summaries.get(equation);
    if (summary) this.eliminate(digits[0], summary);
    this.substitute(digits);

    const free = digits.filter((digit) => within.isFree(digit));
    const pivot = free.at(kind === 'unary' ? -1 : 0);
    const solution = within.solutionOf(digits[digits.length - 1]);
    const top = solution?.equation.digits.findLast((digit) => within.isFree(digit));
    if (pivot) this.eliminate(pivot, equation);
    else if (top) this.eliminate(top, equation, -weights[1] * (solution?.value.get(top.monomial) ?? 0n));
    else if (digits.every((digit) => within.isFixed(digit))) {
      // With all of its digits known, the equation gives its latest operand.
      const operands = [...expression.keys()].flatMap(({ factors }): readonly Variable[] =>
        factors.length === 1 && !within.isFixed(factors[0]) ? factors : [],
      );
      const latest = operands.sort((a, b) => b.id - a.id).at(0);
      const isLinear = [...expression.keys()].every(({ factors }) => factors.length <= 1);
      if (latest && isLinear) this.eliminate(latest, equation);
    }
    this.substitute(digits);
  }
}
