/** The header and the tables of points that avr-src/ec/fast is compiled with. */
import { range } from '../../integer/chains';
import { bytesOf, headerOf } from '../../emit/header';
import {
  COMB,
  combSigns,
  DIVSTEPS_AT_ONCE,
  MOST_DIVSTEPS,
  NAF_WIDTHS,
  type NistCurve,
  WINDOW_BITS,
} from '../../../curves/nist';

type Point = NistCurve['generator'];

const mod = (x: bigint, m: bigint): bigint => ((x % m) + m) % m;

/** By the extended Euclidean algorithm. */
function inverse(a: bigint, m: bigint): bigint {
  let [r, next, factor, nextFactor] = [m, mod(a, m), 0n, 1n];
  while (next !== 0n) {
    const quotient = r / next;
    [r, next, factor, nextFactor] = [next, r - quotient * next, nextFactor, factor - quotient * nextFactor];
  }
  return mod(factor, m);
}

/** For finite points with a finite sum. */
function add({ p, a }: NistCurve, one: Point, other: Point): Point {
  const [rise, run] =
    one.x === other.x ? [3n * one.x ** 2n + a, 2n * one.y] : [other.y - one.y, other.x - one.x];
  const slope = mod(rise * inverse(run, p), p);
  const x = mod(slope ** 2n - one.x - other.x, p);
  return { x, y: mod(slope * (one.x - x) - one.y, p) };
}

function combPoints(curve: NistCurve): Point[] {
  const powers = [curve.generator];
  for (const i of range(1, 8 * curve.bytes)) powers.push(add(curve, powers[i - 1], powers[i - 1]));
  return range(0, COMB.tables * 2 ** (COMB.teeth - 1)).map((entry) =>
    combSigns(entry)
      .map(({ exponent, sign }) => ({ x: powers[exponent].x, y: sign * powers[exponent].y }))
      .reduce((sum, term) => add(curve, sum, term)),
  );
}

function oddMultiples(curve: NistCurve): Point[] {
  const twice = add(curve, curve.generator, curve.generator);
  const points = [curve.generator];
  for (const i of range(1, 2 ** (NAF_WIDTHS.generator - 2))) points.push(add(curve, points[i - 1], twice));
  return points;
}

/** In the range-shifted form. */
const stored = ({ p, bytes }: NistCurve, value: bigint): string =>
  bytesOf((value << BigInt(4 * bytes)) % p, bytes);

/** As assembly, with one coordinate a line. avr-src/ec/scalar/generator_tables.h says what they hold. */
export function tablesOf(curve: NistCurve): string {
  const table = (name: string, points: Point[]): string[] => [
    `    .section .progmem.data.${name}, "a", @progbits`,
    `    .global ${name}`,
    `    .type ${name}, @object`,
    `    .size ${name}, ${2 * curve.bytes * points.length}`,
    `${name}:`,
    ...points.flatMap(({ x, y }) => [x, y].map((value) => `    .byte ${stored(curve, value).slice(1, -1)}`)),
  ];
  return [
    `; Multiples of the generator of ${curve.id}. Generated from avr-src/gen/fast.`,
    ...table('comb_points', combPoints(curve)),
    ...table('generator_multiples', oddMultiples(curve)),
    '',
  ].join('\n');
}

export function fastHeader(curve: NistCurve): string {
  const { id, bytes, p, b, n } = curve;
  const number = (value: bigint): string => bytesOf(value, bytes);
  const range = 256n ** BigInt(bytes);
  return headerOf(
    id,
    'fast',
    [
      ['FE_BYTES', bytes, 'The length of p and of n'],
      ['ROUTINE(name)', `${id}_##name`, 'A generated routine'],
      ['CURVE_P', number(p), 'The prime'],
      ['CURVE_B', number(b), 'The curve is y^2 = x^3 - 3x + b'],
      ['CURVE_N', number(n), 'Its order'],
      ['FIELD_ONE', stored(curve, 1n), `1 as it is stored: R = 2^${4 * bytes}`],
      ['FIELD_R_SQUARED', number(range % p), 'R^2 mod p'],
      ['ORDER_R_SQUARED', number(range ** 2n % n), `2^${16 * bytes} mod n`],
      ['FIELD_FACTOR', `${inverse(-p, 256n)}`, '-1 / p mod 256'],
      ['ORDER_FACTOR', `${inverse(-n, 256n)}`, '-1 / n mod 256'],
      ['MOST_DIVSTEPS', MOST_DIVSTEPS[id], 'No inverse takes more division steps'],
      ['DIVSTEPS_AT_ONCE', DIVSTEPS_AT_ONCE, 'Those of one batch'],
      ['WINDOW_BITS', WINDOW_BITS, 'The bits of a window'],
      ['COMB_TEETH', COMB.teeth, "The teeth of each of the comb's two tables"],
      ['COMB_SPACING', COMB.spacing, 'The bits from one tooth to the next'],
      ['GENERATOR_NAF_WIDTH', NAF_WIDTHS.generator, 'The width of the non-adjacent form for G'],
      ['KEY_NAF_WIDTH', NAF_WIDTHS.key, 'The same for the key'],
    ],
    'rsr_bare.h',
    '_fast',
  );
}
