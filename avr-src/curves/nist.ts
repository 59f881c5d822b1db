/** The NIST curves, and the shapes of the fastest methods on them. Plain data, which the catalogue also reads. */

/** y² = x³ + a·x + b modulo p, with a = −3 and the prime order n. */
export interface NistCurve {
  id: string;
  bytes: number;
  p: bigint;
  a: bigint;
  b: bigint;
  n: bigint;
  generator: { x: bigint; y: bigint };
}

/** From FIPS 186-4, D.1.2.3. */
export const NIST_P256: NistCurve = {
  id: 'p256',
  bytes: 32,
  p: 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn,
  a: 0xffffffff00000001000000000000000000000000fffffffffffffffffffffffcn,
  b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
  n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  generator: {
    x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
  },
};

/** From FIPS 186-4, D.1.2.1. */
export const NIST_P192: NistCurve = {
  id: 'p192',
  bytes: 24,
  p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn,
  a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
  b: 0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1n,
  n: 0xffffffffffffffffffffffff99def836146bc9b1b4d22831n,
  generator: {
    x: 0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
    y: 0x07192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
  },
};

/** By curve, the most division steps that any inverse takes. tests/soak/divsteps.test.ts derives them. */
export const MOST_DIVSTEPS: Record<string, number> = { p256: 590, p192: 443 };

/** A batch's matrix then has 16-bit entries. */
export const DIVSTEPS_AT_ONCE = 15;

export const WINDOW_BITS = 5;

/** The signed comb: each table has 2^(teeth − 1) points, and the teeth are `spacing` bits apart. */
export const COMB = { tables: 2, teeth: 8, spacing: 16 };

/** The widths of the two non-adjacent forms in a verification. Each has a table of 2^(width − 2) points. */
export const NAF_WIDTHS = { generator: 8, key: 5 };

/** The multiple of G in an entry of the comb: the top tooth is positive, and so is each with a 1 in `entry`. */
export function combSigns(entry: number): { exponent: number; sign: 1n | -1n }[] {
  const { teeth, spacing } = COMB;
  const perTable = 2 ** (teeth - 1);
  const lowest = teeth * Math.floor(entry / perTable);
  return Array.from({ length: teeth }, (_, tooth) => ({
    exponent: spacing * (lowest + tooth),
    sign: ((entry | perTable) >> tooth) & 1 ? (1n as const) : (-1n as const),
  })).reverse();
}
