/** Curves y² = x³ − 3x + b of prime order, over sparse primes 2^n − 2^k − 1. */
import { defineCurve, type PlainCurve } from './curve';

/**
 * The prime 2^n − 2^k − 1. The generators need n to be 0 or 8 mod 32, and k to be 0 or 7 mod 8. The reduction keeps
 * about n + k bits in registers, so a large prime does not build: 2^192 − 2^64 − 1 is too large.
 */
export interface SparsePrime {
  n: number;
  k: number;
}

export const primeText = ({ n, k }: SparsePrime): string => `2^${n} − 2^${k} − 1`;

export interface SparseCurve extends PlainCurve {
  prime: SparsePrime;
  /** A column of the product with this many 4×4-byte blocks runs them as a loop, which trades cycles for flash. */
  loopFrom: number;
  /** How many multiplications the addition chain in avr-src/ec/inverse/fermat_ID.c takes. */
  chainMultiplications: number;
  /** Besides the x-only ladder, the image has Jacobian formulas and double-and-add-always. */
  hasJacobian?: boolean;
}

type Derived = 'bytes' | 'p' | 'a' | 'cofactor' | 'scalarBits' | 'kind' | 'definition';

function defineSparseCurve(record: Omit<SparseCurve, Derived>): SparseCurve {
  const { prime } = record;
  const p = 2n ** BigInt(prime.n) - 2n ** BigInt(prime.k) - 1n;
  const definition = `p = ${primeText(prime)}`;
  return defineCurve({ ...record, bytes: prime.n / 8, p, a: p - 3n, cofactor: 1, kind: 'prime', definition });
}

/** From SEC 2, version 1. `loopFrom` is as high as the flash that Kargl et al. give for the ladder allows. */
export const SECP160R1 = defineSparseCurve({
  id: 'p160',
  title: 'secp160r1',
  otherNames: ['ansip160r1', 'ansiX9p160r1'],
  prime: { n: 160, k: 31 },
  wordBytes: 4,
  b: 0x1c97befc54bd7a8b65acf89f81d4d4adc565fa45n,
  n: 0x0100000000000000000001f4c8f927aed3ca752257n,
  generator: {
    x: 0x4a96b5688ef573284664698968c38bb913cbfc82n,
    y: 0x23a628553168947d59dcc912042351377ac5fb32n,
  },
  examplePoint: {
    x: 0x340452d020f62a71d40eef9405b9192295ea1c51n,
    y: 0xf74e9468497853283b615b5c2f7f22b9474dc1d3n,
  },
  loopFrom: 2,
  chainMultiplications: 12,
  hasJacobian: true,
});

/**
 * Kargl et al. give the prime, but no curve. b is the least positive integer that gives a prime order, and the
 * generator has the least x. `loopFrom` is chosen as for secp160r1.
 */
export const PRIME168 = defineSparseCurve({
  id: 'p168',
  title: 'Prime-168',
  prime: { n: 168, k: 8 },
  wordBytes: 3,
  b: 0x70n,
  n: 0x01000000000000000000000f4680bceaef8ce36c2b19n,
  generator: { x: 1n, y: 0x6aae4f87670189cb74438b574d58bc8500f1783b82n },
  examplePoint: {
    x: 0xcb8d8b6022383d9b4a79a42db09ec79dbc85f0dc1en,
    y: 0x179fa481bd2b13e381a4928e9fbe6197a831b0a99cn,
  },
  loopFrom: 3,
  chainMultiplications: 12,
});

export const SPARSE_CURVES: readonly SparseCurve[] = [SECP160R1, PRIME168];
