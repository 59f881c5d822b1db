/** The scalars on which methods of scalar multiplication tend to go wrong. */
import { bitLength } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import type { Curve } from '../../model/curves';

/** Values, each with the words that name it in a message. */
export type Named<T> = [name: string, value: T][];

/** Near 0, n/2 and n, the multiples that a method adds are equal, opposite, or the point at infinity. */
export const extremeScalars = ({ n }: Curve): Named<bigint> => [
  ['1', 1n],
  ['2', 2n],
  ['3', 3n],
  ['n − 1', n - 1n],
  ['n − 2', n - 2n],
  ['n − 3', n - 3n],
  ['(n − 1)/2', n >> 1n],
  ['(n + 1)/2', (n >> 1n) + 1n],
];

/**
 * With signed digits of any width w, the scalar n − 2j ends in the digit −j if j = n mod 2^w. The sum before it is
 * then also −j·P, so the last addition is a doubling. A method for odd scalars turns 2j into that scalar.
 */
function lastAdditionDoubles({ n }: Curve): Named<bigint> {
  const digits = new Set(range(7).map((i) => BigInt.asUintN(i + 2, n)));
  return [...digits].flatMap((j): Named<bigint> => [
    [`n − ${2n * j} (a signed window ends in a doubling)`, n - 2n * j],
    [`${2n * j} (a signed window ends in a doubling)`, 2n * j],
  ]);
}

export function exceptionalScalars(curve: Curve): Named<bigint> {
  const { n, endomorphism } = curve;
  const bits = bitLength(n);
  const power = (exponent: number): bigint => 1n << BigInt(exponent);
  const repeated = (byte: bigint): bigint => BigInt.asUintN(bits - 1, (power(8 * bits) / 0xffn) * byte);
  const column = (teeth: number): bigint =>
    range(teeth).reduce((sum, i) => sum + power(i * Math.ceil(bits / teeth)), 0n);
  const lambda = endomorphism?.lambda ?? 0n;
  const all: Named<bigint> = [
    ...extremeScalars(curve),
    ...[4, bits >> 1, bits - 1].flatMap((exponent): Named<bigint> => [
      [`2^${exponent}`, power(exponent)],
      [`2^${exponent} − 1`, power(exponent) - 1n],
    ]),
    ['a scalar whose top byte is 0', n >> 9n],
    ['a scalar whose low half is 0', (n >> BigInt(bits >> 1)) << BigInt(bits >> 1)],
    ['55…55', repeated(0x55n)],
    ['88…88 (every signed digit carries)', repeated(0x88n)],
    ['one full column of a comb with 4 teeth', column(4)],
    ['one full column of a comb with 8 teeth', column(8)],
    [`2^${bits} − n (the first that a ladder pads with n)`, power(bits) - n],
    [`2^${bits} − n − 1 (the last that a ladder pads with 2n)`, power(bits) - n - 1n],
    ...lastAdditionDoubles(curve),
    ['λ', lambda],
    ['λ + 1', lambda + 1n],
    ['n − λ', n - lambda],
  ];
  return all.filter(([, k], i) => k > 0n && k < n && all.findIndex(([, other]) => other === k) === i);
}

/** Reduced modulo n, the last two are valid scalars, so only the check of the range can refuse them. */
export const scalarsOutOfRange = ({ n, scalarBits }: Curve): Named<bigint> => [
  ['0', 0n],
  ['n', n],
  ['n + 2', n + 2n],
  ['FF…FF', (1n << BigInt(8 * Math.ceil(scalarBits / 8))) - 1n],
];
