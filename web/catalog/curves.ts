import { mod } from './arithmetic';

export interface Point {
  x: bigint;
  y: bigint;
}

/** y² = x³ + a·x + b modulo the prime p, with a generator of order n. */
export interface Curve {
  /** The first part of its kernels' ids. */
  id: string;
  title: string;
  bytes: number;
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
  p: 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn,
  a: 0xffffffff00000001000000000000000000000000fffffffffffffffffffffffcn,
  b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
  n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  generator: {
    x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
  },
};

export const isOnCurve = ({ p, a, b }: Curve, { x, y }: Point): boolean =>
  mod(y * y - x * x * x - a * x - b, p) === 0n;
