/**
 * The schoolbook products at the leaves of the Karatsuba tree, at under 5 cycles for each byte product.
 * The schedules follow Hutter and Schwabe, and Popovec's OsEID.
 *
 * A byte product is at most FE01, so a carry chain may end in a parked product: its high byte has room
 * for one carry, and as a 16-bit number it has room for two more bytes.
 */
import { chain, continueChain, halves } from './chains';
import type { Byte, Emitter, Pair } from './emit/emitter';

type Cell = readonly [i: number, j: number];

/** A sum of byte products a[i]·b[j], each at byte i + j. */
class Block {
  /** The bytes of the sum; those that nothing has reached yet are missing. */
  readonly sum: Byte[];

  constructor(
    private readonly asm: Emitter,
    private readonly a: readonly Byte[],
    private readonly b: readonly Byte[],
    /** Where byte 0 lies in the value that the current phase computes. */
    private readonly offset = 0,
    addend: readonly Byte[] = [],
  ) {
    this.sum = [...addend];
  }

  mul([i, j]: Cell): Pair {
    this.asm.note(`${this.a[i].label}·${this.b[j].label} → ${this.asm.path}[${this.offset + i + j}]`);
    return this.asm.mul(this.a[i], this.b[j]);
  }

  park(cell: Cell): Pair {
    return this.asm.park(this.mul(cell));
  }

  /** Puts a product into two bytes that are still empty. */
  place(cell: Cell): void {
    const at = cell[0] + cell[1];
    const product = this.mul(cell);
    this.asm.note('place it in two empty bytes');
    this.set(at, this.asm.park(product));
  }

  /** Adds bytes from position `at` upwards, leaving the last carry in the flag. */
  add(at: number, bytes: readonly Byte[]): void {
    const targets = bytes.map((_, i) => this.sum[at + i] ?? this.asm.clear());
    this.set(at, chain(this.asm, '+', targets, bytes));
  }

  set(at: number, bytes: readonly Byte[]): void {
    this.asm.label(this.asm.path, bytes, this.offset + at).forEach((byte, i) => (this.sum[at + i] = byte));
  }

  /**
   * Adds products of positions k, k + 1 and k + 2 to bytes k to k + 2, and returns what belongs in byte
   * k + 3. That cannot overflow: FFFFFF + FE01·(1 + 2^8 + 2^16) < 2^32.
   */
  addThree(first: Cell, second: Cell, third: Cell): Byte {
    const k = first[0] + first[1];
    const [low, high] = this.park(third);
    this.add(k, [...this.mul(first), low]);
    const [once] = this.carryInto([high]);
    this.add(k + 1, this.mul(second));
    return this.carryInto([once])[0];
  }

  /** Adds a product's low byte to the sum, and its high byte to a product parked one position up. */
  addBeside(cell: Cell, parked: readonly Byte[]): Byte[] {
    const [low, high] = this.mul(cell);
    this.add(cell[0] + cell[1], [low]);
    return this.carryInto(parked, high);
  }

  /** Ends the open carry chain in a product's bytes, which keep their roles. */
  carryInto(product: readonly Byte[], ...more: Byte[]): Byte[] {
    const bytes = continueChain(this.asm, '+', product, more);
    bytes.forEach((byte, i) => (byte.label = product[i].label));
    return bytes;
  }
}

/** a·b + addend for 4-byte a and b, in 75 cycles; 81 with an addend, which has 3 or 4 bytes. */
export function multiply4(
  asm: Emitter,
  a: readonly Byte[],
  b: readonly Byte[],
  addend: readonly Byte[] = [],
  offset = 0,
): Byte[] {
  const block = new Block(asm, a, b, offset, addend);
  const { sum } = block;

  if (addend.length === 0) {
    block.place([0, 0]);
    block.place([0, 2]);
    block.add(1, [...block.mul([0, 1]), asm.zero]);
    block.place([1, 3]);
  } else {
    const third = block.addThree([0, 0], [0, 1], [0, 2]);
    block.place([1, 3]);
    if (addend.length === 4) block.add(3, [third, asm.zero, asm.zero]);
    else block.set(3, [third]);
  }
  // Each of these two chains ends in an empty byte, which a product's high byte and a carry fit.
  block.add(4, [block.addThree([1, 0], [1, 1], [0, 3]), ...block.mul([2, 3])]);
  block.add(5, [block.addThree([2, 0], [1, 2], [2, 2]), ...block.mul([3, 3])]);

  const [low, high] = block.addBeside([3, 0], block.addBeside([2, 1], block.park([3, 1])));
  const last = block.mul([3, 2]);
  block.add(4, [low]);
  // The whole sum is below 2^64, so the last chain has no carry out.
  block.add(5, [...block.carryInto(last, high), asm.zero]);
  return sum;
}

/** The six products a[i]·a[j], i < j, of 4 bytes: bytes 1 to 6 of their sum. 24 cycles. */
function triangle4(asm: Emitter, a: readonly Byte[], offset: number): Byte[] {
  const block = new Block(asm, a, a, offset);
  block.place([0, 1]);
  block.place([0, 3]);
  block.place([2, 3]);
  const parked = block.addBeside([1, 2], block.park([1, 3]));
  block.add(2, [...block.mul([0, 2]), ...parked, asm.zero]);
  return block.sum.slice(1);
}

/** a² for an 8-byte a, with 36 MULs: each product a[i]·a[j], i < j, once and doubled, then the squares. */
export function square8(asm: Emitter, a: readonly Byte[]): Byte[] {
  const [low, high] = halves(a);
  const lower = triangle4(asm, low, 0); // bytes 1 to 6
  const middle = multiply4(asm, low, high, lower.slice(3), 4); // bytes 4 to 11
  const upper = chain(asm, '+', triangle4(asm, high, 8), middle.slice(5)); // bytes 9 to 14

  const once = [...lower.slice(0, 3), ...middle.slice(0, 5), ...upper, asm.clear()];
  asm.note('double: A[i]·A[j] also stands for A[j]·A[i]');
  const twice = once.map((byte, i) => asm.op(i ? 'rol' : 'lsl', byte));

  // The squares do not overlap, so four at a time go in as one chain.
  const block = new Block(asm, a, a);
  const squares = (i: number): Byte[] => [
    ...[i, i + 1, i + 2].flatMap((k) => block.park([k, k])),
    ...block.mul([i + 3, i + 3]),
  ];
  const [lowest, ...first] = squares(0);
  const bottom = chain(asm, '+', twice.slice(0, 7), first);
  asm.note('keep the carry across the MULs');
  const carry = asm.mask();
  const second = squares(4);
  asm.op('asr', carry);
  return [lowest, ...bottom, ...continueChain(asm, '+', twice.slice(7), second)];
}
