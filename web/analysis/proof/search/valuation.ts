/** The value of every variable on each of some inputs, found by solving the equations in order. */
import { groupBy } from '../../../lib/collections';
import { seededBytes } from '../../../run/random';
import type { Monomial, Polynomial, Variable } from '../trusted/polynomial';
import type { Equation, SystemView } from '../trusted/system';

export class Valuation {
  private readonly values: Int16Array[] = [];
  private readonly random = seededBytes(2);
  private readonly scratch: Float64Array;
  private evaluated = 0;

  /** @param count how many samples there are */
  constructor(
    private readonly system: SystemView,
    readonly count: number,
  ) {
    this.scratch = new Float64Array(count);
  }

  /** Gives an input its value on each sample. A free variable that is not given any has random ones. */
  set({ id }: Variable, values: ArrayLike<number>): void {
    this.values[id] = Int16Array.from(values);
  }

  /** The variable's value on each sample. */
  of(variable: Variable): Int16Array {
    const { system, values } = this;
    const index = system.definitionOf(variable)?.index ?? -1;
    while (this.evaluated <= index) this.solve(system.equations[this.evaluated++]);
    return (values[variable.id] ??= Int16Array.from(
      this.random(this.count),
      (byte) => byte % (Number(variable.hi) + 1),
    ));
  }

  /** The polynomial's value on each sample. Terms with equal coefficients are added first, as small numbers. */
  evaluate(polynomial: Polynomial): bigint[] {
    const totals = new Array<bigint>(this.count).fill(0n);
    for (const [coefficient, terms] of groupBy(polynomial, ([, coefficient]) => coefficient)) {
      const sums = new Float64Array(this.count);
      for (const [monomial] of terms) this.addTo(sums, monomial, 1);
      sums.forEach((sum, n) => (totals[n] += coefficient * BigInt(sum)));
    }
    return totals;
  }

  private addTo(sums: Float64Array, { factors }: Monomial, weight: number): void {
    const columns = factors.map((factor) => this.of(factor));
    for (let n = 0; n < sums.length; n++) {
      let term = weight;
      for (let i = 0; i < columns.length; i++) term *= columns[i][n];
      sums[n] += term;
    }
  }

  private solve({ kind, expression, digits, weights }: Equation): void {
    if (kind === 'input') return;
    const rest = this.scratch.fill(0);
    for (const [monomial, coefficient] of expression) this.addTo(rest, monomial, Number(coefficient));
    digits.forEach(({ id }, i) => {
      const weight = Number(weights[i]);
      const mask = i + 1 < digits.length ? Math.abs(Number(weights[i + 1])) - 1 : -1;
      const values = (this.values[id] = new Int16Array(this.count));
      const isUnary = kind === 'unary';
      for (let n = 0; n < values.length; n++) {
        values[n] = isUnary ? Math.min(rest[n], 1) : (rest[n] & mask) / weight;
        rest[n] -= values[n] * weight;
      }
    });
  }
}
