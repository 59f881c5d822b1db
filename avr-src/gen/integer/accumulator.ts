import { chain } from './chains';
import type { Byte, Emitter } from '../emit/emitter';

export const LARGEST_PRODUCT = 0xfe01;

/** The running sum of a column. It tracks its own upper bound, and propagates only the carries that can occur. */
export class Accumulator {
  private bytes: Byte[] = [];
  private largest = 0;

  /**
   * @param column where its lowest byte lies in the result
   * @param end the first byte that the whole sum is known not to reach
   */
  constructor(
    private readonly asm: Emitter,
    private column: number,
    private readonly end: number,
  ) {}

  addProduct(x: Byte, y: Byte): void {
    const { asm } = this;
    asm.note(`${x.label}·${y.label} → ${asm.productName}[${this.column}]`);
    const product = asm.mul(x, y);
    this.add(this.bytes.length === 0 ? asm.park(product) : product, LARGEST_PRODUCT);
  }

  add(addend: readonly Byte[], largest = 256 ** addend.length - 1): void {
    const isFirst = this.bytes.length === 0;
    this.largest += largest;
    this.set(isFirst ? addend : chain(this.asm, '+', this.widened(), addend));
  }

  /** Adds all that another accumulator holds. */
  absorb(other: Accumulator): void {
    if (other.bytes.length > 0) this.add(other.bytes, other.largest);
  }

  double(): void {
    if (this.bytes.length === 0) return;
    this.largest *= 2;
    const bytes = this.widened();
    this.asm.note('double: A[i]·A[j] also stands for A[j]·A[i]');
    this.set(bytes.map((byte, i) => this.asm.op(i ? 'rol' : 'lsl', byte)));
  }

  /** Takes out the lowest byte, which is finished, and moves on to the next column. */
  shift(): Byte {
    this.largest >>= 8;
    this.column++;
    return this.bytes.shift() ?? this.asm.clear();
  }

  /** The bytes, with as many more as the largest value needs. */
  private widened(): Byte[] {
    const bytes = [...this.bytes];
    while (this.largest >= 256 ** bytes.length && this.column + bytes.length < this.end) {
      bytes.push(...this.asm.label(this.asm.productName, [this.asm.clear()], this.column + bytes.length));
    }
    return bytes;
  }

  private set(bytes: readonly Byte[]): void {
    this.bytes = this.asm.label(this.asm.productName, bytes, this.column);
  }
}
