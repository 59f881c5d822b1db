import { defineCurve, type PlainCurve, type PolynomialField } from './curve';

/**
 * A curve over the binary field GF(2^167) of Kargl et al., who give no curve. a is 0, and b is the least value from
 * π·2^165 up that gives 4n points for a prime n. The generator has the least x that gives a point of order n.
 */
export const GF167: PlainCurve & PolynomialField & { rootOfB: bigint } = defineCurve({
  id: 'gf167',
  title: 'Binary-167',
  kind: 'binary',
  definition: 'X^167 = X^6 + 1, p = 2',
  bytes: 21,
  wordBytes: 1,
  p: 2n,
  polynomials: { degree: 167, tail: 0x41n, coefficientBits: 1 },
  a: 0n,
  b: 0x6487ed5110b4611a62633145c06e0e6894812707ffn,
  rootOfB: 0x1a72489b0bd25b945a427a3bd4694895b8a2861336n,
  n: 0x1ffffffffffffffffffffd700136f11ec19353443dn,
  cofactor: 4,
  generator: { x: 4n, y: 0x589ce5f7f80e41339a69c2ec2c3be1a4fc10da8b32n },
  examplePoint: {
    x: 0x77a3df682be0c7aea8b776b1bce14f9f1222a9d955n,
    y: 0x787b99084be17cc9f5fd31dd2259e19300a1c5578dn,
  },
});
