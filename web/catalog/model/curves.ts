import { NIST_P192, NIST_P256 } from '../../../avr-src/curves/nist';
import type { OpfParams } from '../../../avr-src/curves/opf';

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

export const P256: Curve = { ...NIST_P256, title: 'P-256', wordBytes: 4 };

export const P192: Curve = { ...NIST_P192, title: 'P-192', wordBytes: 8 };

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
