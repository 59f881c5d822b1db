/** Arithmetic in any of the fields, as far as encoding and checking inputs takes. */
import { divide, mod, power } from './arithmetic';
import { type Field, isBinary, isPolynomial, type PolynomialField } from './curves';

type Operator = (x: bigint, y: bigint) => bigint;

export interface Algebra {
  /** How many elements there are. */
  size: bigint;
  /** Element number `index`, from 0. */
  element(index: bigint): bigint;
  add: Operator;
  sub: Operator;
  mul: Operator;
  /** For a y that has an inverse. */
  div: Operator;
  pow: Operator;
}

/** The constant one first, and as many as the degree. */
export function coefficientsOf({ polynomials }: PolynomialField, x: bigint): number[] {
  const { degree, coefficientBits: bits } = polynomials;
  return Array.from({ length: degree }, (_, i) => Number(BigInt.asUintN(bits, x >> BigInt(bits * i))));
}

export function withCoefficients(
  { p, polynomials }: PolynomialField,
  all: readonly (number | bigint)[],
): bigint {
  const bits = BigInt(polynomials.coefficientBits);
  return all.reduceRight<bigint>((x, coefficient) => (x << bits) | mod(BigInt(coefficient), p), 0n);
}

const integers = (p: bigint): Algebra => ({
  size: p,
  element: (index) => index,
  add: (x, y) => mod(x + y, p),
  sub: (x, y) => mod(x - y, p),
  mul: (x, y) => mod(x * y, p),
  div: (x, y) => divide(x, y, p),
  pow: (x, exponent) => power(x, exponent, p),
});

type Ring = Pick<Algebra, 'add' | 'sub' | 'mul'>;

/** The product of two polynomials of bits, four bits of y at a time. */
function carryless(x: bigint, y: bigint): bigint {
  const multiples = [0n];
  for (let u = 1; u < 16; u++) multiples.push(u % 2 ? multiples[u - 1] ^ x : multiples[u / 2] << 1n);
  let product = 0n;
  for (const digit of y.toString(16)) product = (product << 4n) ^ multiples[parseInt(digit, 16)];
  return product;
}

function binary({ polynomials: { degree, tail } }: PolynomialField): Ring {
  const mul: Operator = (x, y) => {
    let product = carryless(x, y);
    for (let high; (high = product >> BigInt(degree));)
      product = BigInt.asUintN(degree, product) ^ carryless(high, tail);
    return product;
  };
  return { add: (x, y) => x ^ y, sub: (x, y) => x ^ y, mul };
}

/** For a tail that is a constant. */
function extension(field: PolynomialField): Ring {
  const { degree, tail } = field.polynomials;
  const on =
    (combine: (xs: number[], ys: number[], k: number) => number): Operator =>
    (x, y) => {
      const [xs, ys] = [coefficientsOf(field, x), coefficientsOf(field, y)];
      return withCoefficients(
        field,
        xs.map((_, k) => combine(xs, ys, k)),
      );
    };
  return {
    add: on((xs, ys, k) => xs[k] + ys[k]),
    sub: on((xs, ys, k) => xs[k] - ys[k]),
    mul: on((xs, ys, k) =>
      xs.reduce((sum, x, i) => sum + x * (i <= k ? ys[k - i] : Number(tail) * ys[k + degree - i]), 0),
    ),
  };
}

export function algebraOf(field: Field): Algebra {
  if (!isPolynomial(field)) return integers(field.p);
  const { p } = field;
  const { degree } = field.polynomials;
  const ring = isBinary(field) ? binary(field) : extension(field);
  const size = p ** BigInt(degree);
  const pow: Operator = (x, exponent) =>
    [...exponent.toString(2)].reduce((r, bit) => ring.mul(ring.mul(r, r), bit === '1' ? x : 1n), 1n);
  const digitsOf = (index: bigint): bigint[] =>
    Array.from({ length: degree }, (_, i) => index / p ** BigInt(i));
  return {
    ...ring,
    size,
    element: (index) => withCoefficients(field, digitsOf(index)),
    pow,
    div: (x, y) => ring.mul(x, y === 1n ? y : pow(y, size - 2n)),
  };
}
