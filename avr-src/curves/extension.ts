import { defineCurve, type PlainCurve, type PolynomialField } from './curve';

/**
 * A curve over the optimal extension field F_p[X] / (X^11 − 3) of Kargl et al., who give no curve. a is −3, b is the
 * first X + i that gives a prime order, and the generator has the least x.
 */
export const OEF176: PlainCurve & PolynomialField = defineCurve({
  id: 'oef176',
  title: 'OEF-176',
  kind: 'extension',
  definition: 'X^11 = 3, p = 2^16 − 129',
  bytes: 22,
  wordBytes: 2,
  p: 2n ** 16n - 129n,
  polynomials: { degree: 11, tail: 3n, coefficientBits: 16 },
  a: 0xff7cn,
  b: 0x0001_0004n,
  n: 0xfa82e22f7fd17cdfe110394600d6188758580a21f6cfn,
  cofactor: 1,
  generator: { x: 1n, y: 0x73051c171fcf14ca83250ab0da540862c6284fab515cn },
  examplePoint: {
    x: 0xe08c67a329df18a819b8cf9570e01b4a2bb5563d508n,
    y: 0x9a74d28d9b4589dd6d027762b885f1ade97fda135f35n,
  },
});
