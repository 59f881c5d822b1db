/** The NIST prime curves: y² = x³ − 3x + b modulo p, with a prime number of points. */
import { range } from '../../web/lib/collections';
import { type Curve, defineCurve } from './curve';

export interface NistCurve extends Curve {
  /** An upper bound on the division steps of a safegcd inversion modulo p or n. A soak test derives it. */
  maxDivsteps: number;
  /** The bits of one digit in avr-src/ec/scalar/window.c. */
  windowBits: number;
  /** The signed comb for k·G. Each of its tables has 2^(teeth − 1) points. */
  comb: { tables: number; teeth: number };
  /** The widths of the two non-adjacent forms in ECDSA verification. Each has a table of 2^(width − 2) points. */
  nafWidths?: NafWidths;
}

export interface NafWidths {
  generator: number;
  key: number;
}

/** From FIPS 186-4, D.1.2.3. */
export const P256 = defineCurve({
  id: 'p256',
  title: 'P-256',
  otherNames: ['secp256r1', 'prime256v1', 'ansiX9p256r1', 'NIST', 'nistp256', 'ES256'],
  bytes: 32,
  wordBytes: 4,
  p: 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn,
  a: 0xffffffff00000001000000000000000000000000fffffffffffffffffffffffcn,
  b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
  n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  cofactor: 1,
  generator: {
    x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
  },
  maxDivsteps: 590,
  windowBits: 5,
  comb: { tables: 2, teeth: 8 },
  nafWidths: { generator: 8, key: 5 },
}) satisfies NistCurve;

/** From FIPS 186-4, D.1.2.1. */
export const P192 = defineCurve({
  id: 'p192',
  title: 'P-192',
  otherNames: ['secp192r1', 'prime192v1', 'ansiX9p192r1', 'NIST', 'nistp192'],
  bytes: 24,
  wordBytes: 8,
  p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn,
  a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
  b: 0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1n,
  n: 0xffffffffffffffffffffffff99def836146bc9b1b4d22831n,
  cofactor: 1,
  generator: {
    x: 0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
    y: 0x07192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
  },
  maxDivsteps: 443,
  windowBits: 5,
  comb: { tables: 1, teeth: 4 },
}) satisfies NistCurve;

/** The division steps in one batch of safegcd. With 15, the entries of the batch's matrix fit in 16 bits. */
export const DIVSTEPS_PER_BATCH = 15;

/** The range-shifted representation stores v as v·2^shift mod p, where the shift is half the length of p. */
export const rsrShiftOf = ({ bytes }: Curve): number => 4 * bytes;

/** The bits of the scalar from one tooth of the comb to the next. */
export const combSpacingOf = ({ scalarBits, comb }: NistCurve): number =>
  scalarBits / (comb.tables * comb.teeth);

/**
 * The entries of the comb's tables, each as its terms ±2^exponent·G from the top tooth down. The top tooth is
 * positive, and so is each tooth for which the entry's index has a 1.
 */
export function combEntriesOf(curve: NistCurve): { exponent: number; sign: bigint }[][] {
  const { tables, teeth } = curve.comb;
  const perTable = 2 ** (teeth - 1);
  return range(tables * perTable).map((entry) =>
    range(teeth)
      .reverse()
      .map((tooth) => ({
        exponent: combSpacingOf(curve) * (teeth * Math.floor(entry / perTable) + tooth),
        sign: ((entry | perTable) >> tooth) & 1 ? 1n : -1n,
      })),
  );
}
