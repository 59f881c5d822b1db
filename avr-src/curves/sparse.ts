/**
 * The four fields of Kargl et al., and a curve over each. The firmware's headers and the catalogue both read
 * this. A polynomial is packed into one number, with its constant term lowest.
 *
 * secp160r1 is from SEC 2, version 1. The paper names no other curve, so the rest follow the rules given.
 * Each generator has the least x that gives a point of order n.
 */

/** 2^n − 2^k − 1 */
export interface SparsePrime {
  n: number;
  k: number;
}

/** y² = x³ + a·x + b, or in characteristic 2, y² + x·y = x³ + a·x² + b. The generator has order n. */
export interface CurveParameters {
  a: bigint;
  b: bigint;
  n: bigint;
  generator: { x: bigint; y: bigint };
}

export interface PrimeParameters {
  id: string;
  prime: SparsePrime;
  curve: CurveParameters;
}

export const valueOfPrime = ({ n, k }: SparsePrime): bigint => 2n ** BigInt(n) - 2n ** BigInt(k) - 1n;

export const primeText = ({ n, k }: SparsePrime): string => `2^${n} − 2^${k} − 1`;

export const P160: PrimeParameters = {
  id: 'p160',
  prime: { n: 160, k: 31 },
  curve: {
    a: 0xffffffffffffffffffffffffffffffff7ffffffcn,
    b: 0x1c97befc54bd7a8b65acf89f81d4d4adc565fa45n,
    n: 0x0100000000000000000001f4c8f927aed3ca752257n,
    generator: {
      x: 0x4a96b5688ef573284664698968c38bb913cbfc82n,
      y: 0x23a628553168947d59dcc912042351377ac5fb32n,
    },
  },
};

/** a = −3, and b is the least positive integer that gives a prime order. */
export const P168: PrimeParameters = {
  id: 'p168',
  prime: { n: 168, k: 8 },
  curve: {
    a: 0xfffffffffffffffffffffffffffffffffffffffefcn,
    b: 0x70n,
    n: 0x01000000000000000000000f4680bceaef8ce36c2b19n,
    generator: { x: 1n, y: 0x6aae4f87670189cb74438b574d58bc8500f1783b82n },
  },
};

/** F_p[X] / (X^degree − omega), for p = 2^16 − c. a = −3, and b is the first X + i that gives a prime order. */
export const OEF176 = {
  id: 'oef176',
  c: 129,
  p: 65407,
  degree: 11,
  omega: 3,
  curve: {
    a: 0xff7cn,
    b: 0x0001_0004n,
    n: 0xfa82e22f7fd17cdfe110394600d6188758580a21f6cfn,
    generator: { x: 1n, y: 0x73051c171fcf14ca83250ab0da540862c6284fab515cn },
  },
};

/** GF(2)[X] / (X^degree + tail). a = 0, and b is the least value from π·2^165 up for which the order is 4n. */
export const GF167 = {
  id: 'gf167',
  degree: 167,
  bytes: 21,
  tail: 0x41,
  rootOfB: 0x1a72489b0bd25b945a427a3bd4694895b8a2861336n,
  curve: {
    a: 0n,
    b: 0x6487ed5110b4611a62633145c06e0e6894812707ffn,
    n: 0x1ffffffffffffffffffffd700136f11ec19353443dn,
    generator: { x: 4n, y: 0x589ce5f7f80e41339a69c2ec2c3be1a4fc10da8b32n },
  },
};
