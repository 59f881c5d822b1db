import { mod } from './arithmetic';

export interface Point {
  x: bigint;
  y: bigint;
}

/** What a group of kernels computes with: a curve and its field, or plain integers of one size. */
export interface Family {
  /** The first part of its kernels' ids. */
  id: string;
  title: string;
  bytes: number;
}

/** y² = x³ + a·x + b modulo the prime p, with a generator of order n. */
export interface Curve extends Family {
  /** Reduction modulo p adds and subtracts words of this size. */
  wordBytes: number;
  p: bigint;
  a: bigint;
  b: bigint;
  n: bigint;
  generator: Point;
}

/** From FIPS 186-4, D.1.2.3. */
export const P256: Curve = {
  id: 'p256',
  title: 'P-256',
  bytes: 32,
  wordBytes: 4,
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
export const P192: Curve = {
  id: 'p192',
  title: 'P-192',
  bytes: 24,
  wordBytes: 8,
  p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn,
  a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
  b: 0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1n,
  n: 0xffffffffffffffffffffffff99def836146bc9b1b4d22831n,
  generator: {
    x: 0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
    y: 0x07192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
  },
};

export const isCurve = (family: Family): family is Curve => 'p' in family;

export function curveOf({ family }: { family: Family }): Curve {
  if (!isCurve(family)) throw new Error(`${family.title} have no curve`);
  return family;
}

export const isOnCurve = ({ p, a, b }: Curve, { x, y }: Point): boolean =>
  mod(y * y - x * x * x - a * x - b, p) === 0n;
