/** Sample inputs. The variables' values on them tell the search what is worth trying to prove. */
import type { Values } from '../../../catalog/model/operand';
import { fromLittleEndian, toLittleEndian } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { seededBytes } from '../../../run/random';
import type { Input } from '../trusted/statement';
import type { SystemView } from '../trusted/system';
import { Valuation } from './valuation';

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

export class Samples extends Valuation {
  /** The stored inputs of each sample. */
  readonly inputs: Values[] = SAMPLES.map(() => ({}));

  constructor(system: SystemView, inputs: readonly Input[]) {
    super(system, SAMPLES.length);
    const random = seededBytes(1);
    inputs.forEach((input, position) => {
      const numbers = SAMPLES.map((sample) => {
        const value = sampleOf(input, sample, position, random);
        this.inputs[sample][input.operand.name] = value;
        return toLittleEndian(value, input.bytes.length);
      });
      input.bytes.forEach((byte, i) =>
        this.set(
          byte,
          numbers.map((bytes) => bytes[i]),
        ),
      );
    });
  }
}
