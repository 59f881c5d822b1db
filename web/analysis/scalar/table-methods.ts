/** The points that each method's precomputed tables should hold. */
import type { Family } from '../../catalog/model/curves';
import type { CombTeeth, TableContents } from '../../catalog/model/hints';
import { range } from '../../lib/collections';

/** The point that one table entry should hold. */
export interface TablePoint {
  /** As in `5·P`. */
  name: string;
  /** The digits that select this entry. Their negatives select its negative. */
  digits: number[];
  /** The entry as a multiple of each of the method's base points. */
  multiples: bigint[];
  /** Which of the method's tables holds the entry, if not the first. */
  table?: number;
  /** For a comb: the signed powers of 2 that make up the multiple, the highest first. */
  teeth?: CombTeeth;
}

export interface TableMethod {
  /** The names of the method's base points. */
  bases: string[];
  /** Each step doubles the sum this many times, unless its call says how often. */
  doublings?: number;
  entries: TablePoint[];
}

const oddDigits = (count: number): number[] => range(count).map((i) => 2 * i + 1);

/** A comb's entry. With more than four teeth, its name shows only the first two and the last. */
function toothEntry(digit: number, teeth: CombTeeth): TablePoint {
  const terms = teeth.map(
    ({ exponent, sign }) => `${sign > 0 ? '+' : '−'} ${exponent ? `2^${exponent}` : 1}`,
  );
  if (terms.length > 4) terms.splice(2, terms.length - 3, '± …');
  return {
    name: `(${terms.join(' ').slice(2)})·G`,
    digits: [digit],
    teeth,
    multiples: [teeth.reduce((total, { exponent, sign }) => total + (sign << BigInt(exponent)), 0n)],
  };
}

/**
 * A digit is ±8 ± 4 ± 2 ± 1. In a comb those four signs belong to powers of 2 that are a quarter of the scalar
 * apart.
 */
function combEntry(digit: number, { bytes }: Family): TablePoint {
  const teeth = [3, 2, 1, 0].map((tooth) => ({
    exponent: 2 * bytes * tooth,
    sign: (((digit + 15) / 2) >> tooth) & 1 ? 1n : -1n,
  }));
  return toothEntry(digit, teeth);
}

const entry = (name: string, ...digits: number[]): TablePoint => ({
  name,
  digits,
  multiples: digits.map(BigInt),
});

export const ENDOMORPHISM = 'φ(P)';

const joint = (p: string, q: string): TableMethod => ({
  bases: [p, q],
  doublings: 1,
  entries: [entry(p, 1, 0), entry(q, 0, 1), entry(`${p} + ${q}`, 1, 1), entry(`${p} − ${q}`, 1, -1)],
});

const times = (digit: number, base: string): string => (digit > 1 ? `${digit}·${base}` : base);

const multiplesOfP = (count: number): TablePoint[] => oddDigits(count).map((d) => entry(times(d, 'P'), d));

export function describeTables(contents: TableContents, family: Family): TableMethod {
  switch (contents.method) {
    case 'comb':
      return { bases: ['G'], doublings: 1, entries: oddDigits(8).map((d) => combEntry(d, family)) };
    case 'window':
      return { bases: ['P'], doublings: 4, entries: multiplesOfP(8) };
    case 'jsf':
      return joint('G', 'Q');
    case 'glv':
      return joint('P', ENDOMORPHISM);
    case 'wide-window':
      return { bases: ['P'], entries: multiplesOfP(2 ** (contents.windowBits - 1)) };
    case 'double-comb': {
      const digits = oddDigits(2 ** (contents.teeth - 1));
      const entries = contents.entries.map((teeth, i) => toothEntry(digits[i % digits.length], teeth));
      return { bases: ['G'], entries };
    }
    case 'wnaf': {
      const { key, generator } = contents.widths;
      const ofKey = oddDigits(2 ** (key - 2)).map((d) => entry(times(d, 'Q'), 0, d));
      const ofGenerator = oddDigits(2 ** (generator - 2)).map((d) => ({
        ...entry(times(d, 'G'), d, 0),
        table: 1,
      }));
      return { bases: ['G', 'Q'], entries: [...ofKey, ...ofGenerator] };
    }
  }
}
