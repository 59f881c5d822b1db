/** The four fields of Kargl et al., each with its curve. */
import {
  GF167,
  OEF176,
  P160,
  P168,
  type PrimeParameters,
  primeText,
  valueOfPrime,
} from '../../../../avr-src/curves/sparse';
import type { Curve, PolynomialField } from '../../model/curves';

/** `kind` and `definition` say what its field is. */
export type NamedCurve = Curve & { kind: string; definition: string };

const overPrime = ({ id, prime, curve }: PrimeParameters, title: string, wordBytes: number): NamedCurve => ({
  ...curve,
  id,
  title,
  bytes: prime.n / 8,
  wordBytes,
  p: valueOfPrime(prime),
  kind: 'prime',
  definition: `p = ${primeText(prime)}`,
});

export const SECP160R1 = overPrime(P160, 'secp160r1', 4);
export const PRIME168 = overPrime(P168, 'Prime-168', 3);

export const EXTENSION: NamedCurve & PolynomialField = {
  ...OEF176.curve,
  id: OEF176.id,
  title: 'OEF-176',
  bytes: 2 * OEF176.degree,
  wordBytes: 2,
  p: BigInt(OEF176.p),
  polynomials: { degree: OEF176.degree, tail: BigInt(OEF176.omega), coefficientBits: 16 },
  kind: 'extension',
  definition: 'X^11 = 3, p = 2^16 − 129',
};

export const BINARY: NamedCurve & PolynomialField = {
  ...GF167.curve,
  id: GF167.id,
  title: 'Binary-167',
  bytes: GF167.bytes,
  wordBytes: 1,
  p: 2n,
  polynomials: { degree: GF167.degree, tail: BigInt(GF167.tail), coefficientBits: 1 },
  kind: 'binary',
  definition: 'X^167 = X^6 + 1, p = 2',
};

/** In the order of the paper's Table 7. */
export const RACERS: readonly NamedCurve[] = [SECP160R1, PRIME168, EXTENSION, BINARY];
