/** Seeded numbers whose bytes make rare carries likely. */
import { fromLittleEndian } from '../../../lib/bigint';
import { seededBytes } from '../../../run/random';

/** Runs of bytes are drawn from one palette. `undefined` stands for a random byte. */
const PALETTES = [
  [0, 1, 0xff, 0xff, undefined],
  [0xff, 0xff, 0xff, 0xfe, undefined],
  [0, 0, 0xff, 1],
  [0xff, 0xff, 0xff, 0xff, 0xff, 0, 1],
  [0, 0xff, 0x80, 0x7f, 1, 2, undefined],
];
const RUN_LENGTHS = [[1], [1, 2, 4], [1, 2, 4, 8, 16]];

/** Draws a number of so many bytes. */
export type Draw = (size: number) => bigint;

export class Patterns {
  private readonly bytes: (count: number) => Uint8Array;
  private pool: Uint8Array = new Uint8Array();
  private used = 0;

  constructor(seed: number) {
    this.bytes = seededBytes(seed);
  }

  byte(): number {
    if (this.used === this.pool.length) [this.pool, this.used] = [this.bytes(4096), 0];
    return this.pool[this.used++];
  }

  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number {
    return ((this.byte() << 16) | (this.byte() << 8) | this.byte()) % limit;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  readonly uniform: Draw = (size) => fromLittleEndian(this.bytes(size));

  /** Runs of 00, 01 and FF. Uniform operands almost never carry through a whole byte, and so hide a dropped carry. */
  runs(): Draw {
    const [palette, lengths] = [this.pick(PALETTES), this.pick(RUN_LENGTHS)];
    return (size) => {
      let digits = '';
      while (digits.length < 2 * size)
        digits += (this.pick(palette) ?? this.byte())
          .toString(16)
          .padStart(2, '0')
          .repeat(this.pick(lengths));
      return BigInt(`0x0${digits.slice(digits.length - 2 * size)}`);
    };
  }

  /** A random number whose low bytes are all 00, or are just above or below that, so that a carry runs up to the rest. */
  readonly round: Draw = (size) => {
    const low = BigInt(8 * this.pick([this.below(size), size - 1 - this.below(Math.min(size, 4))]));
    return BigInt.asUintN(8 * size, ((this.uniform(size) >> low) << low) + this.pick([0n, 0n, -1n, -1n, 1n]));
  };
}
