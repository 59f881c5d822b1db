/** The chip's arithmetic and logic on symbolic bytes. A carry is computed only when something reads it. */
import {
  type Bit,
  type Bounded,
  bounded,
  boundedBit,
  boundedOf,
  type SymbolicByte,
  type Byte,
  Bytes,
  SMALL,
  spread,
  weightedSum,
} from './bytes';
import {
  areEqual,
  constant,
  minus,
  multiply,
  type Polynomial,
  polynomialOf,
  select,
  UNIT,
} from './polynomial';
import { lift, lower, type Value, valueOfTable } from './table';

export interface Sum {
  byte: Byte;
  carry: () => Bit;
  /** The exact sum of unsigned bytes, where that was formed. */
  total?: Bounded;
  /** The sum is a small number that may be negative, so its carry only follows from the signs. */
  isSigned?: boolean;
}

export type BitFunction = (x: number, y: number) => number;

/** No byte above F9 is a square modulo 256. */
const MOST_SQUARE = 0xf9;

function productOf(x: Bounded, y: Bounded): Bounded {
  const corners = [x.lo * y.lo, x.lo * y.hi, x.hi * y.lo, x.hi * y.hi];
  const value = lower(multiply(lift(x.value), lift(y.value)));
  return { value, lo: Math.min(...corners), hi: Math.max(...corners) };
}

export class Alu extends Bytes {
  /** x + y + carry for the sign 1, and x − y − carry for −1. */
  add(x: Byte, sign: number, y: Byte, carryIn: Bit): Sum {
    if (sign < 0 && x === y) x = y = 0;
    if (typeof x === 'number' && typeof y === 'number' && typeof carryIn === 'number') {
      const total = x + sign * (y + carryIn);
      return { byte: total & 255, carry: () => (total >> 8) & 1 };
    }
    const totalOf = (a: Bounded, b: Bounded): Bounded =>
      weightedSum([1, a], [sign, b], [sign, boundedBit(carryIn)]);
    const operands = [bounded(x), bounded(y)] as const;
    const isSmall = spread(operands[0]) + spread(operands[1]) + spread(boundedBit(carryIn)) <= SMALL;
    if (isSmall && !this.tabulate([...operands.map(({ value }) => value), carryIn], () => 0)) {
      const wrapped = totalOf(...operands);
      if ([...operands, wrapped].every(({ lo, hi }) => lo >= 0 && hi < 256))
        return { byte: this.byteOf(wrapped), carry: () => 0, total: wrapped };
      const byte = this.byteOf(wrapped);
      const carry = (): Bit => {
        // Each byte is its number less 256 times that number's high part, and the carry makes up the difference.
        const total = typeof byte !== 'number' && byte.value === wrapped.value ? byte : wrapped;
        const [a, b, c] = [...operands, total].map((one) => this.divideSmall(one).high);
        return weightedSum([sign, c], [-sign, a], [-1, b]).value;
      };
      return { byte, carry, isSigned: true };
    }
    const [a, b] = [x, y].map((byte) =>
      typeof byte !== 'number' && byte.bits ? this.short(this.unsigned(byte)) : this.unsigned(byte),
    );
    const total = totalOf(a, b);
    const { low, high } = this.divide(total);
    return { byte: this.byteOf(low), carry: () => weightedSum([sign, high]).value, total };
  }

  /** 2·x + carry. It moves bits, so that a byte which is shifted out whole is known to be gone. */
  shiftLeft(x: Byte, carryIn: Bit): Sum {
    const bits = (): Bit[] => [carryIn, ...this.bitsOf(x).slice(0, 7)];
    const { lo, hi } = bounded(x);
    if (typeof x === 'number' || (lo >= 0 && hi < 128 && !x.bits)) {
      const sum = this.add(x, 1, x, carryIn);
      return { ...sum, byte: typeof sum.byte === 'number' ? sum.byte : this.byteOf(sum.byte, bits) };
    }
    return { byte: this.fromBits(bits()), carry: () => this.bitsOf(x)[7] };
  }

  /** The low and the high byte of the product. */
  multiply(x: Byte, y: Byte, isSigned: readonly [boolean, boolean]): [Byte, Byte] {
    const [a, b] = [x, y].map((byte, i) => {
      const unsigned = this.short(this.unsigned(byte));
      if (!isSigned[i]) return unsigned;
      const signed = weightedSum([1, unsigned], [-256, boundedBit(this.bitsOf(byte)[7])]);
      return { value: signed.value, lo: Math.max(signed.lo, -128), hi: Math.min(signed.hi, 127) };
    });
    const { low, high } = this.divide(productOf(a, b), 'product', x === y ? MOST_SQUARE : 255);
    return [this.byteOf(low), this.byteOf(high)];
  }

  /** Applies a function to each pair of bits. Where a mask chooses between bytes, it is applied to each of those. */
  bitwise(f: BitFunction, x: Byte, y: Byte): Byte {
    const [xMask, yMask] = [this.maskBitOf(x), this.maskBitOf(y)];
    if (typeof xMask === 'object' && typeof yMask === 'object') {
      const bit = this.boolean(f, xMask, yMask);
      const isTable = this.tabulate([bit], () => 0);
      return this.byteOf(
        weightedSum([-1, boundedBit(isTable ? bit : polynomialOf(this.system.name(lift(bit), 0, 1)))]),
      );
    }
    const [a, b] = [this.choiceOf(x, xMask), this.choiceOf(y, yMask)];
    const bit = (typeof yMask === 'object' ? b : (a ?? b))?.bit;
    if (!bit || this.tabulate([bounded(x).value, bounded(y).value], f)) return this.bitByBit(f, x, y);
    const optionOf = (byte: Byte, choice: SymbolicByte['choice'], value: number): Byte =>
      choice && areEqual(choice.bit, bit) ? choice.options[value] : byte;
    const [ifClear, ifSet] = [0, 1].map((value) =>
      this.bitByBit(f, optionOf(x, a, value), optionOf(y, b, value)),
    );
    return this.choose(bit, ifClear, ifSet);
  }

  /** `ifClear` where the bit is 0, and `ifSet` where it is 1. */
  choose(bit: Polynomial, ifClear: Byte, ifSet: Byte): Byte {
    if (ifClear === ifSet) return ifSet;
    const step = weightedSum([1, bounded(ifSet)], [-1, bounded(ifClear)]).value;
    const [a, b] = [ifClear, ifSet].map((byte) =>
      typeof step === 'number' ? bounded(byte) : this.short(this.unsigned(byte)),
    );
    const value = lower(select(bit, lift(a.value), lift(b.value)));
    const byte = this.byteOf({ value, lo: Math.min(a.lo, b.lo), hi: Math.max(a.hi, b.hi) });
    return typeof byte === 'number' ? byte : { ...byte, choice: { bit, options: [ifClear, ifSet] } };
  }

  private bitByBit(f: BitFunction, x: Byte, y: Byte): Byte {
    if (typeof x === 'number' && typeof y === 'number') return f(x, y) & 255;
    if (x === y) return this.unary(f(0, 0), f(1, 1), x);
    const table = this.tabulate([bounded(x).value, bounded(y).value], f);
    if (table) return this.byteOf(boundedOf(table));
    if (x === 0 || x === 255) return this.unary(f(x & 1, 0), f(x & 1, 1), y);
    if (y === 0 || y === 255) return this.unary(f(0, y & 1), f(1, y & 1), x);
    const other = this.bitsOf(y);
    return this.fromBits(this.bitsOf(x).map((bit, i) => this.boolean(f, bit, other[i])));
  }

  /** A mask and its complement are choices by the same bit. */
  private choiceOf(byte: Byte, mask: Value | undefined): SymbolicByte['choice'] {
    if (typeof byte === 'number' || typeof mask === 'number') return undefined;
    if (!mask) return byte.choice;
    return mask.has(UNIT)
      ? { bit: minus(constant(1), mask), options: [255, 0] }
      : { bit: mask, options: [0, 255] };
  }

  /** The byte in which each 0 has become `ifZero`, and each 1 `ifOne`. */
  private unary(ifZero: number, ifOne: number, x: Byte): Byte {
    if (ifZero === ifOne) return 255 * ifZero;
    if (ifOne) return x;
    const flipped = weightedSum([255, bounded(1)], [-1, bounded(x)]);
    if (spread(flipped) <= SMALL && !(typeof x !== 'number' && x.bits)) return this.byteOf(flipped);
    return this.byteOf(flipped, () => this.bitsOf(x).map((bit) => this.boolean((b) => 1 - b, bit)));
  }

  /** The bit that fills a byte which is always 00 or FF. */
  private maskBitOf(byte: Byte): Value | undefined {
    const table = this.tabulate([bounded(byte).value], (x) => x & 255);
    if (!table?.results.every((x) => x === 0 || x === 255)) return undefined;
    return valueOfTable({ ...table, results: table.results.map((x) => x & 1) });
  }
}
