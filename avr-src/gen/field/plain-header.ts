/** A C header for each of the four curves. It names the field's routines, and holds the constants that follow. */
import { range } from '../integer/chains';
import { bitLength, bytesOf, type Constant, headerOf } from '../emit/header';
import { type CurveParameters, GF167, OEF176, type PrimeParameters, valueOfPrime } from '../../curves/sparse';

type Routines = Record<'add' | 'sub' | 'mul' | 'sqr', string> & { decode?: string };

function header(
  id: string,
  bytes: number,
  { n }: CurveParameters,
  routines: Routines,
  own: Constant[],
): string {
  const constants: Constant[] = [
    ['FE_BYTES', bytes, 'The length of an element'],
    ...Object.entries(routines).map(([role, name]): Constant => [
      `fe_${role}`,
      `${id}_${name}`,
      'See field.h',
    ]),
    ['SCALAR_BITS', bitLength(n), 'The length of the generator’s order'],
    ...own,
  ];
  return headerOf(id, 'fields', constants, 'plain.h');
}

const weierstrass = (a: bigint, fourB: bigint): Constant[] => [
  ['CURVE_A_BYTES', bytesOf(a), 'The curve is y² = x³ + a·x + b'],
  ['CURVE_4B_BYTES', bytesOf(fourB), '4·b'],
];

export function primeHeader({ id, prime, curve }: PrimeParameters): string {
  const routines = { add: 'add_masked', sub: 'sub_masked', mul: 'mul_hybrid', sqr: 'sqr_hybrid' };
  const constants = weierstrass(curve.a, (4n * curve.b) % valueOfPrime(prime));
  return header(id, prime.n / 8, curve, { ...routines, decode: 'canonical' }, constants);
}

export function extensionHeader(): string {
  const { id, degree, omega, p, curve } = OEF176;
  const power = (exponent: number): bigint => BigInt(omega) ** BigInt(exponent) % BigInt(p);
  const routines = { add: 'add_masked', sub: 'sub_masked', mul: 'mul_catchers', sqr: 'sqr_catchers' };
  return header(id, 2 * degree, curve, routines, [
    // No coefficient of b reaches p / 4.
    ...weierstrass(curve.a, 4n * curve.b),
    ['OEF_P', `${p}u`, 'The characteristic'],
    [
      'OEF_ROOTS',
      `{${range(0, degree).map((i) => power((i * (p - 1)) / degree))}}`,
      `The powers of X^(p − 1) = ${omega}^((p − 1) / ${degree})`,
    ],
  ]);
}

export function binaryHeader(): string {
  const { id, bytes, rootOfB, curve } = GF167;
  return header(id, bytes, curve, { add: 'add_xor', sub: 'add_xor', mul: 'mul_comb', sqr: 'sqr_table' }, [
    ['BINARY_FIELD', 1, 'The curve is y² + x·y = x³ + b'],
    ['CURVE_B_BYTES', bytesOf(curve.b), 'b'],
    ['CURVE_ROOT_B_BYTES', bytesOf(rootOfB), 'The square root of b'],
  ]);
}
