import type { OpfParams } from '../../avr-src/gen/opf/parameters';

export interface Point {
  x: bigint;
  y: bigint;
}

/** What a group of kernels computes with: a field, a curve over one, or plain integers of one size. */
export interface Family {
  /** The first part of its kernels' ids. */
  id: string;
  title: string;
  bytes: number;
}

/** The polynomials over F_p modulo X^degree − tail. Each is packed into one number, constant term lowest. */
export interface Polynomials {
  degree: number;
  tail: bigint;
  coefficientBits: number;
}

/** The integers modulo p, or polynomials over them. p is prime, unless the user has chosen it. */
export interface Field extends Family {
  /** Reduction modulo p adds and subtracts words of this size. */
  wordBytes: number;
  p: bigint;
  polynomials?: Polynomials;
  /** Where p is u·2^(bits − 16) + 1. */
  opf?: OpfParams;
}

export type PolynomialField = Field & { polynomials: Polynomials };

/** B·y² = x³ + A·x² + a·x + b, or in characteristic 2, y² + x·y = x³ + a·x² + b. The generator has order n. */
export interface Curve extends Field {
  /** Only Montgomery's form has these. Otherwise A is 0 and B is 1. */
  montgomery?: { A: bigint; B: bigint };
  /** Where multiplying by λ only multiplies x by β. */
  endomorphism?: { beta: bigint; lambda: bigint };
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

export const isField = (family: Family): family is Field => 'p' in family;
export const isPolynomial = (family: Family): family is PolynomialField => 'polynomials' in family;
export const isBinary = (family: Family): boolean => isField(family) && family.p === 2n;
export const isCurve = (family: Family): family is Curve => 'n' in family;

export function fieldOf({ family }: { family: Family }): Field {
  if (!isField(family)) throw new Error(`${family.title} have no modulus`);
  return family;
}

export function curveOf({ family }: { family: Family }): Curve {
  if (!isCurve(family)) throw new Error(`${family.title} have no curve`);
  return family;
}

/** Undefined where the family is not built on an Optimal Prime Field. */
export const opfOf = ({ family }: { family: Family }): OpfParams | undefined =>
  isField(family) ? family.opf : undefined;

export const formOf = ({ montgomery }: Curve): { A: bigint; B: bigint } => montgomery ?? { A: 0n, B: 1n };
