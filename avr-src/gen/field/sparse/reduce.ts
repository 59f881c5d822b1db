/** Reduction modulo p = 2^n − 2^k − 1. As 2^n = 2^k + 1, whatever lies above n bits folds back in. */
import { range, repeat } from '../../integer/chains';
import {
  ADD,
  type PointerLocation,
  type DirectEmitter,
  PRODUCT,
  type Register,
  SHIFT_RIGHT,
} from '../../emit/direct';
import type { SparsePrime } from '../../../curves/sparse';

export class SparseReduction {
  private readonly size: number;
  private readonly address: (offset: number) => string;

  constructor(
    private readonly asm: DirectEmitter,
    private readonly zero: Register,
    private readonly prime: SparsePrime,
  ) {
    this.size = prime.n / 8;
    this.address = asm.scratch('Z', 2 * this.size);
  }

  /** Stores finished bytes of the product. */
  readonly keep = (bytes: Register[], at: number): void => {
    bytes.forEach((byte, i) => this.asm.mark(byte, 'Z', at + i));
    bytes.forEach((byte, i) => this.asm.op('sts', [this.address(at + i), byte], `Z[${at + i}]`));
    this.asm.release(bytes);
  };

  /**
   * The first fold leaves less than 2^k + 2 above n bits, and the second at most a carry. If the second does carry,
   * the sum is below what that fold added, so the third fold is short and cannot carry. The result may exceed p.
   */
  reduce(result: PointerLocation): void {
    const { asm, size, prime } = this;
    const factor = `2^${prime.k}`;
    const sum = asm.phase('fold1', `first fold: low half + (${factor} + 1)·high half`, () => {
      asm.point('Z', result, 'r');
      return this.firstFold();
    });
    asm.release(PRODUCT);
    const top = sum.splice(size);
    const length = asm.phase('fold2', `second fold: (${factor} + 1)·what lies above ${prime.n} bits`, () =>
      this.fold(sum, top, 'U'),
    );
    asm.phase('fold3', `third fold: ${factor} + 1 if that carried, else 0; and store`, () => {
      const carry = asm.claimOne();
      asm.op('clr', [carry]);
      asm.op('adc', [carry, this.zero], 'the carry');
      this.fold(sum.slice(0, length), [carry], 'V');
      sum.forEach((byte, i) => asm.op('std', [`Z+${i}`, byte], `r[${i}]`));
    });
  }

  private firstFold(): Register[] {
    const { asm, size, zero } = this;
    const high = asm.claim(size);
    high.forEach((byte, i) => asm.op('lds', [byte, this.address(size + i)], `Z[${size + i}]`));
    const { bytes, at } = this.shifted(high);
    bytes.forEach((byte, i) => asm.mark(byte, 'S', at + i));
    const low = asm.claim(at);
    asm.clear(low, `S = 2^${this.prime.k}·high half`);
    // S is a byte short of the sum where k is a multiple of 8.
    const spare = asm.claim(this.prime.k % 8 ? 0 : 1);
    asm.clear(spare);
    const sum = [...low, ...bytes, ...spare];
    for (const from of [size, 0]) {
      sum.forEach((byte, i) => {
        if (i < size) asm.op('lds', [PRODUCT[0], this.address(from + i)], `Z[${from + i}]`);
        asm.op(i ? 'adc' : 'add', [byte, i < size ? PRODUCT[0] : zero]);
      });
    }
    return sum;
  }

  /** x·2^k in place, as the bytes from `at` up. Shifting right from the next whole byte takes fewer steps. */
  private shifted(x: Register[]): { bytes: Register[]; at: number } {
    const { asm } = this;
    const { k } = this.prime;
    const steps = -k & 7;
    const below = asm.claim(steps ? 1 : 0);
    asm.clear(below);
    const bytes = [...below, ...x];
    for (const step of range(0, steps))
      asm.chain(SHIFT_RIGHT, bytes.toReversed(), [], step ? '' : `2^${k} = 2^${k + steps} / ${2 ** steps}`);
    return { bytes, at: k >> 3 };
  }

  /** Adds (2^k + 1)·top to the sum, and returns the length of that addend. */
  private fold(sum: Register[], top: Register[], name: string): number {
    const { asm, zero } = this;
    const copy = asm.claim(top.length);
    asm.copy(copy, top);
    const { bytes, at } = this.shifted(copy);
    const padded = (x: Register[], length: number): Register[] => [...x, ...repeat(zero, length - x.length)];
    if (top.length > at) asm.chain(ADD, bytes, padded(top.slice(at), bytes.length));
    const addend = [...padded(top.slice(0, at), at), ...bytes];
    addend.forEach((byte, i) => byte !== zero && asm.mark(byte, name, i));
    asm.chain(ADD, sum, padded(addend, sum.length), `+ ${name}`);
    asm.release([...top, ...bytes]);
    return addend.length;
  }
}
