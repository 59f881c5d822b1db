/** Bytes and bits whose values depend on the inputs, and the changes between their forms. */
import { range } from '../../../lib/collections';
import {
  addTerm,
  areEqual,
  type Monomial,
  UNIT,
  variablesOf,
  combine,
  constant,
  isLinear,
  type Polynomial,
  polynomialOf,
  select,
} from './polynomial';
import type { System } from './system';
import { lift, lower, mapTable, type Table, tabulate, type Value, valueOfTable } from './table';

/** A value that is 0 or 1. */
export type Bit = Value;

/** A value that lies in [lo, hi]. */
export interface Bounded {
  value: Value;
  lo: number;
  hi: number;
}

/**
 * The byte is `value` modulo 256. So a mask is −1 times a bit, and a sum of carries and borrows stays a sum even if it
 * is negative.
 */
export interface SymbolicByte extends Bounded {
  /** The byte's bits, lowest first, if it was made from bits. */
  bits?: () => Bit[];
  /** The two bytes between which a bit chooses, if it was made so. */
  choice?: { bit: Polynomial; options: readonly [Byte, Byte] };
}

export type Byte = number | SymbolicByte;

/** A number whose bounds are at most this far apart is small: it is written in unary where its sign matters. */
export const SMALL = 40;

/** If its bounds are at most this far apart, a number's bits are also taken from unary. */
const TINY = 3;

/** A polynomial with more terms than this is given a name before it is multiplied. */
const FEW_TERMS = 3;

/** A byte with more terms than this is given a name, so that a long count of carries is not copied at each step. */
const MOST_TERMS = 24;

export const bounded = (byte: Byte): Bounded =>
  typeof byte === 'number' ? { value: byte, lo: byte, hi: byte } : byte;

export const boundedBit = (value: Bit): Bounded =>
  typeof value === 'number' ? bounded(value) : { value, lo: 0, hi: 1 };

export const boundedOf = (table: Table): Bounded => ({
  value: valueOfTable(table),
  lo: Math.min(...table.results),
  hi: Math.max(...table.results),
});

export const spread = ({ lo, hi }: Bounded): number => hi - lo;

/** Σ weight·number */
export function weightedSum(...parts: [number, Bounded][]): Bounded {
  if (parts.length === 1 && parts[0][0] === 1) return parts[0][1];
  const sum = new Map<Monomial, bigint>();
  let [lo, hi] = [0, 0];
  for (const [weight, part] of parts) {
    const { value } = part;
    lo += weight * (weight > 0 ? part.lo : part.hi);
    hi += weight * (weight > 0 ? part.hi : part.lo);
    if (typeof value === 'number') addTerm(sum, UNIT, BigInt(weight * value));
    else
      value.forEach((coefficient, monomial) =>
        addTerm(sum, monomial, weight === 1 ? coefficient : BigInt(weight) * coefficient),
      );
  }
  const value = lo === hi ? lo : lower(sum);
  return typeof value === 'number' ? bounded(value) : { value, lo, hi };
}

export class Bytes {
  constructor(readonly system: System) {}

  /** A byte or a bit that may have any value. */
  unknown(hi: number): SymbolicByte {
    return { value: polynomialOf(this.system.free(0, hi)), lo: 0, hi };
  }

  /** A byte that is the number modulo 256. A table takes its signed values, if those lie closer together. */
  byteOf(number: Bounded, bits?: () => Bit[]): Byte {
    const { value, lo, hi } = number;
    if (typeof value === 'number' || lo === hi) return (typeof value === 'number' ? value : lo) & 255;
    const table = this.tabulate([value], (x) => x & 255);
    if (!table) {
      const isPlain = value.size <= MOST_TERMS && isLinear(value);
      return { value: isPlain ? value : polynomialOf(this.system.name(value, lo, hi)), lo, hi, bits };
    }
    const [unsigned, signed] = [table, mapTable(table, (x) => (x << 24) >> 24)].map(boundedOf);
    if (typeof unsigned.value === 'number') return unsigned.value;
    return spread(signed) < spread(unsigned) ? signed : unsigned;
  }

  tabulate(values: readonly Value[], f: (...values: number[]) => number): Table | undefined {
    return tabulate(
      values.map((value) => this.current(value)),
      f,
    );
  }

  /** Splits a number into its low byte, from 0 to `mostLow`, and the rest: number = low + 256·high. */
  divide(number: Bounded, kind: 'sum' | 'product' = 'sum', mostLow = 255): { low: Bounded; high: Bounded } {
    const [value, least, most] = [this.current(number.value), number.lo >> 8, number.hi >> 8];
    const table = tabulate([value], (x) => x);
    if (table)
      return {
        low: boundedOf(mapTable(table, (x) => x & 255)),
        high: boundedOf(mapTable(table, (x) => x >> 8)),
      };
    if (least === most) {
      const high = bounded(least);
      const same = { value, lo: number.lo, hi: number.hi };
      return { low: least === 0 ? same : weightedSum([1, same], [-256, high]), high };
    }
    // A borrow counts downwards, so that it is a bit as a carry is.
    const sign = most === 0 ? -1 : 1;
    const shape = [
      { weight: 1, lo: 0, hi: mostLow },
      sign < 0 ? { weight: -256, lo: 0, hi: -least } : { weight: 256, lo: least, hi: most },
    ];
    const [low, high] = this.system
      .define(kind, lift(value), shape)
      .digits.map((digit, i) => ({ value: polynomialOf(digit), lo: shape[i].lo, hi: shape[i].hi }));
    return { low, high: weightedSum([sign, high]) };
  }

  /** Like `divide`, for a number that may be small and signed. */
  divideSmall(number: Bounded): { low: Bounded; high: Bounded } {
    if (number.lo >> 8 !== number.hi >> 8 && spread(number) <= SMALL) this.writeInUnary(number);
    return this.divide(number);
  }

  /** The byte as a number from 0 to 255. */
  unsigned(byte: Byte): Bounded {
    return typeof byte === 'number' ? bounded(byte) : this.divideSmall(byte).low;
  }

  /** The same number, with few enough terms to be multiplied. */
  short(number: Bounded): Bounded {
    const { value, lo, hi } = number;
    if (typeof value === 'number' || value.size <= FEW_TERMS || tabulate([value], (x) => x)) return number;
    return { value: polynomialOf(this.system.name(value, lo, hi)), lo, hi };
  }

  bitsOf(byte: Byte): Bit[] {
    if (typeof byte === 'number') return range(8).map((i) => (byte >> i) & 1);
    if (byte.bits) return byte.bits();
    if (spread(byte) <= TINY) this.writeInUnary(byte);
    const { value, hi } = this.unsigned(byte);
    const table = tabulate([value], (x) => x);
    if (table) return range(8).map((i) => valueOfTable(mapTable(table, (x) => (x >> i) & 1)));
    const shape = range(32 - Math.clz32(hi)).map((i) => ({ weight: 1 << i, lo: 0, hi: 1 }));
    const { digits } = this.system.define('bits', lift(value), shape);
    return range(8).map((i) => (i < digits.length ? polynomialOf(digits[i]) : 0));
  }

  fromBits(bits: Bit[]): Byte {
    const whole = this.wholeOf(bits);
    if (whole) return this.byteOf(whole, () => bits);
    return this.byteOf(
      weightedSum(...bits.map((bit, i): [number, Bounded] => [1 << i, boundedBit(bit)])),
      () => bits,
    );
  }

  /** Any function of a few bits. */
  boolean(f: (...bits: number[]) => number, ...bits: Bit[]): Bit {
    const table = this.tabulate(bits, f);
    if (table) return valueOfTable(table);
    const inputs = bits.map((bit) => lift(this.short(boundedBit(bit)).value));
    const expand = (known: number[]): Polynomial =>
      known.length === inputs.length
        ? constant(f(...known))
        : select(inputs[known.length], expand([...known, 0]), expand([...known, 1]));
    return lower(expand([]));
  }

  isZero(byte: Byte): Bit {
    if (typeof byte === 'number') return Number(byte === 0);
    if (spread(byte) <= TINY) this.writeInUnary(byte);
    const { value, lo, hi } = this.unsigned(byte);
    const table = tabulate([value], (x) => Number(x === 0));
    if (table || lo > 0) return table ? valueOfTable(table) : 0;
    const [[{ factors }, coefficient], other] = lift(value);
    const isVariable = !other && coefficient === 1n && factors.length === 1;
    const variable = isVariable ? factors[0] : this.system.name(lift(value), lo, hi);
    // A byte is 0 exactly if taking 1 from it borrows.
    const [, zero] = this.system.define('sum', combine([1, polynomialOf(variable)], [-1, constant(1)]), [
      { weight: 1, lo: 0, hi: 255 },
      { weight: -256, lo: 0, hi: 1 },
    ]).digits;
    zero.implies = (isSet) => [[variable, isSet ? { lo: 0n, hi: 0n } : { lo: 1n, hi: 255n }]];
    return polynomialOf(zero);
  }

  /** The number whose bits these are, if logic has only led back to them, as in x ^ (x ^ y). */
  private wholeOf(bits: Bit[]): Bounded | undefined {
    const [first] = variablesOf(lift(bits[0]));
    const equation = first && this.system.definitionOf(first);
    if (equation?.kind !== 'bits') return undefined;
    const { digits, expression } = equation;
    const isSame = bits.every((bit, i) =>
      areEqual(lift(bit), i < digits.length ? polynomialOf(digits[i]) : constant(0)),
    );
    return isSame ? { value: expression, lo: 0, hi: 2 ** digits.length - 1 } : undefined;
  }

  private current(value: Value): Value {
    return typeof value === 'number' ? value : lower(this.system.withoutSolved(value));
  }

  /** The number keeps its value, and from now on is a table. */
  private writeInUnary(number: Bounded): void {
    const { lo } = number;
    const value = this.current(number.value);
    if (tabulate([value], (x) => x)) return;
    const unary = this.system.inUnary(combine([1, lift(value)], [-lo, constant(1)]), spread(number));
    number.value = valueOfTable({ unary, results: range(unary.length + 1).map((set) => lo + set) });
  }
}
