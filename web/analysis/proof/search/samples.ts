/** The value of every variable on some sample inputs. They tell the search what is worth trying to prove. */
import type { Values } from '../../../catalog/model/operand';
import { fromLittleEndian, toLittleEndian } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { seededBytes } from '../../../run/random';
import type { Polynomial, Variable } from '../trusted/polynomial';
import type { Input } from '../trusted/statement';
import type { Equation, SystemView } from '../trusted/system';

export const SAMPLES = range(96);

type Random = (count: number) => Uint8Array;

/** The extremes come first. After them, every other sample is random, and the rest are runs of 00, 01 and FF. */
function sampleOf({ limit, bytes }: Input, sample: number, position: number, random: Random): bigint {
  if (sample < 4) return (sample >> (position & 1)) & 1 ? limit - 1n : 0n;
  const number = random(bytes.length);
  if (sample & 1) {
    const [longest] = random(1);
    for (let i = 0; i < number.length;) {
      const [kind, length] = random(2);
      const end = i + 1 + (length % (1 + (longest % number.length)));
      if (kind % 6 < 5) number.fill([0, 0, 1, 255, 255][kind % 6], i, end);
      i = end;
    }
  }
  const value = fromLittleEndian(number);
  return sample & 2 ? value % limit : limit - 1n - (value % limit);
}

export class Samples {
  readonly inputs: Values[] = SAMPLES.map(() => ({}));
  private readonly values: Int16Array[] = [];
  private readonly random = seededBytes(1);
  private evaluated = 0;

  constructor(
    private readonly system: SystemView,
    inputs: readonly Input[],
  ) {
    inputs.forEach((input, position) => {
      const numbers = SAMPLES.map((sample) => {
        const value = sampleOf(input, sample, position, this.random);
        this.inputs[sample][input.operand.name] = value;
        return toLittleEndian(value, input.bytes.length);
      });
      input.bytes.forEach(({ id }, i) => (this.values[id] = Int16Array.from(numbers, (bytes) => bytes[i])));
    });
  }

  /** The variable's value on each sample. */
  of(variable: Variable): Int16Array {
    const { system, values } = this;
    const index = system.definitionOf(variable)?.index ?? -1;
    while (this.evaluated <= index) this.solve(system.equations[this.evaluated++]);
    return (values[variable.id] ??= Int16Array.from(
      this.random(SAMPLES.length),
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
    const rest = new Int32Array(SAMPLES.length);
    for (const [{ factors }, coefficient] of expression) {
      const term = new Int32Array(SAMPLES.length).fill(Number(coefficient));
      for (const factor of factors) {
        const values = this.of(factor);
        for (let n = 0; n < term.length; n++) term[n] *= values[n];
      }
      for (let n = 0; n < term.length; n++) rest[n] += term[n];
    }
    digits.forEach(({ id }, i) => {
      const weight = Number(weights[i]);
      const mask = i + 1 < digits.length ? Math.abs(Number(weights[i + 1])) - 1 : -1;
      const values = (this.values[id] = new Int16Array(SAMPLES.length));
      for (let n = 0; n < values.length; n++) {
        values[n] = kind === 'unary' ? Math.min(rest[n], 1) : (rest[n] & mask) / weight;
        rest[n] -= values[n] * weight;
      }
    });
  }
}
