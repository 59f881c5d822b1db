/** A C header for each curve over an Optimal Prime Field, with the constants that follow from its parameters. */
import { bitLength, bytesOf, type Constant, headerOf } from '../../emit/header';
import { modulusOf, type OpfSize } from '../../../curves/opf';

function header(curve: string, size: OpfSize, constants: Constant[]): string {
  const { bits, u } = size;
  const all: Constant[] = [
    ['FE_BYTES', bits / 8, 'The length of p'],
    ['OPF_U', u, `p = u·2^${bits - 16} + 1`],
    ['OPF_R_SQUARED', bytesOf(2n ** BigInt(2 * bits) % modulusOf(size)), `2^${2 * bits} mod p`],
    ...constants,
  ];
  return headerOf(curve, 'opf', all, 'opf.h');
}

export const montgomeryHeader = (size: OpfSize): string =>
  header(`mont${size.bits}`, size, [
    ['CURVE_A24', size.montgomery.a24, '(A + 2) / 4'],
    ['SCALAR_BITS', bitLength(size.montgomery.n), 'The length of the group order'],
  ]);

/** A quotient by n is estimated with this many bits more than a scalar has, so it is within 1/2 + 2^−9. */
const GUARD_BITS = 8;

export function glvHeader(size: OpfSize): string {
  const { n, beta, basis } = size.glv;
  const { a1, b1, a2, b2 } = basis;
  const shift = BigInt(size.bits + GUARD_BITS);
  const overN = (value: bigint): bigint => ((value << shift) + n / 2n) / n;
  const bound = (x: bigint, y: bigint): number => bitLength(((x + y) * 257n) / 512n);
  const half = size.bits / 16 + 2;
  return header(`glv${size.bits}`, size, [
    ['CURVE_A', 0, 'The curve is y² = x³ + b'],
    [
      'GLV_BETA',
      bytesOf((beta << BigInt(size.bits)) % modulusOf(size)),
      'A cube root of 1 mod p, in stored form',
    ],
    ['GLV_BYTES', half, 'The length of each number below'],
    ['GLV_BASIS', `{${[a1, -b1, a2, b2].map((value) => bytesOf(value, half))}}`, 'a1, −b1, a2 and b2'],
    [
      'GLV_QUOTIENTS',
      `{${[b2, -b1].map((value) => bytesOf(overN(value), half))}}`,
      `b2 / n and −b1 / n, times 2^${shift}`,
    ],
    ['JSF_BITS', Math.max(bound(a1, a2), bound(-b1, b2)), 'The greatest length of |k1| and |k2|'],
  ]);
}
