/** A C header for each curve over an Optimal Prime Field, with the constants that follow from its parameters. */
import { bitLength } from '../../../../web/lib/bigint';
import type { Curve } from '../../../curves/curve';
import { glvCurveOf, modulusOf, montgomeryCurveOf, type OpfSize } from '../../../curves/opf';
import { curveHeader, initialiser, type HeaderMacro } from '../../emit/header';

const opfHeader = (curve: Curve, { bits, u }: OpfSize, macros: HeaderMacro[]): string =>
  curveHeader(curve, 'opf.h', [
    ['OPF_U', u, `p = u·2^${bits - 16} + 1`],
    ['OPF_R_SQUARED', initialiser(2n ** BigInt(2 * bits) % curve.p), `2^${2 * bits} mod p`],
    ...macros,
  ]);

export const montgomeryHeader = (size: OpfSize): string =>
  opfHeader(montgomeryCurveOf(size), size, [['CURVE_A24', size.montgomery.a24, '(A + 2) / 4']]);

/** A quotient by n is estimated with this many bits more than a scalar has, so it is within 1/2 + 2^−9. */
const GUARD_BITS = 8;

export function glvHeader(size: OpfSize): string {
  const { n, beta, basis } = size.glv;
  const { a1, b1, a2, b2 } = basis;
  const shift = BigInt(size.bits + GUARD_BITS);
  const overN = (value: bigint): bigint => ((value << shift) + n / 2n) / n;
  const bound = (x: bigint, y: bigint): number => bitLength(((x + y) * 257n) / 512n);
  const half = size.bits / 16 + 2;
  return opfHeader(glvCurveOf(size), size, [
    ['CURVE_A', 0, 'The curve is y² = x³ + b'],
    [
      'GLV_BETA',
      initialiser((beta << BigInt(size.bits)) % modulusOf(size)),
      'A cube root of 1 mod p, in stored form',
    ],
    ['GLV_BYTES', half, 'The length of each number below'],
    ['GLV_BASIS', `{${[a1, -b1, a2, b2].map((value) => initialiser(value, half))}}`, 'a1, −b1, a2 and b2'],
    [
      'GLV_QUOTIENTS',
      `{${[b2, -b1].map((value) => initialiser(overN(value), half))}}`,
      `b2 / n and −b1 / n, times 2^${shift}`,
    ],
    ['JSF_BITS', Math.max(bound(a1, a2), bound(-b1, b2)), 'The greatest length of |k1| and |k2|'],
  ]);
}
