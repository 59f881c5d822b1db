/** The value of every variable on each of some inputs, found by solving the equations in order. */
import { seededBytes } from '../../../run/random';
import type { Polynomial, Variable } from '../trusted/polynomial';
import type { Equation, SystemView } from '../trusted/system';

export class Valuation {
  private readonly values: Int16Array[] = [];
  private readonly random = seededBytes(2);
  private evaluated = 0;

  /** @param count how many samples there are */
  constructor(
    private readonly system: SystemView,
    readonly count: number,
  ) {}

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

  evaluate(polynomial: Polynomial, sample: number): bigint {
    let sum = 0n;
    for (const [{ factors }, coefficient] of polynomial)
      sum += coefficient * BigInt(factors.reduce((product, factor) => product * this.of(factor)[sample], 1));
    return sum;
  }

  private solve({ kind, expression, digits, weights }: Equation): void {
    if (kind === 'input') return;
    const rest = new Int32Array(this.count);
    for (const [{ factors }, coefficient] of expression) {
      const term = new Int32Array(this.count).fill(Number(coefficient));
      for (const factor of factors) {
        const values = this.of(factor);
        for (let n = 0; n < term.length; n++) term[n] *= values[n];
      }
      for (let n = 0; n < term.length; n++) rest[n] += term[n];
    }
    digits.forEach(({ id }, i) => {
      const weight = Number(weights[i]);
      const mask = i + 1 < digits.length ? Math.abs(Number(weights[i + 1])) - 1 : -1;
      const values = (this.values[id] = new Int16Array(this.count));
      for (let n = 0; n < values.length; n++) {
        values[n] = kind === 'unary' ? Math.min(rest[n], 1) : (rest[n] & mask) / weight;
        rest[n] -= values[n] * weight;
      }
    });
  }
}
