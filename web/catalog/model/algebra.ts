/** The field arithmetic that encoding and validating inputs needs, for prime, extension and binary fields. */
import { divide, mod, power } from '../../lib/bigint';
import { type Field, isBinary, isPolynomial, type PolynomialField } from './curves';

type Operator = (x: bigint, y: bigint) => bigint;

export interface Algebra {
  /** The number of elements. */
  size: bigint;
  /** The element with this index, where 0 ≤ index < size. */
  element(index: bigint): bigint;
  add: Operator;
  sub: Operator;
  mul: Operator;
  /** x / y, for an invertible y. */
  div: Operator;
  pow: Operator;
}

/** All `degree` coefficients of a packed polynomial, constant term first. */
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

type Ring = Pick<Algebra, 'add' | 'sub' | 'mul' | 'pow'> & { invert(x: bigint): bigint };

const powerBy = <T>(mul: (x: T, y: T) => T, one: T, x: T, exponent: bigint): T =>
  [...exponent.toString(2)].reduce((r, bit) => (bit === '1' ? mul(mul(r, r), x) : mul(r, r)), one);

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
  const modulus = (1n << BigInt(degree)) ^ tail;
  /** The binary extended Euclidean algorithm. Invariant: g·x = u and h·x = v. */
  function invert(x: bigint): bigint {
    let [u, v, g, h] = [x, modulus, 1n, 0n];
    while (u > 1n) {
      if (u & 1n) [u, v, g, h] = u < v ? [u ^ v, u, g ^ h, g] : [u ^ v, v, g ^ h, h];
      [u, g] = [u >> 1n, (g & 1n ? g ^ modulus : g) >> 1n];
    }
    return u * g;
  }
  const pow: Operator = (x, exponent) => powerBy(mul, 1n, x, exponent);
  return { add: (x, y) => x ^ y, sub: (x, y) => x ^ y, mul, pow, invert };
}

/** An extension field whose modulus is a binomial, X^degree − tail for a constant tail. */
function extension(field: PolynomialField): Ring {
  const { degree } = field.polynomials;
  const [p, tail] = [field.p, field.polynomials.tail].map(Number);
  const product = (xs: number[], ys: number[]): number[] =>
    xs.map(
      (_, k) => xs.reduce((sum, x, i) => sum + x * (i <= k ? ys[k - i] : tail * ys[k + degree - i]), 0) % p,
    );
  const on =
    (combine: (xs: number[], ys: number[]) => number[]): Operator =>
    (x, y) =>
      withCoefficients(field, combine(coefficientsOf(field, x), coefficientsOf(field, y)));
  const pow: Operator = (x, exponent) => on((xs, one) => powerBy(product, one, xs, exponent))(x, 1n);
  return {
    add: on((xs, ys) => xs.map((x, k) => x + ys[k])),
    sub: on((xs, ys) => xs.map((x, k) => x - ys[k])),
    mul: on(product),
    pow,
    invert: (x) => pow(x, field.p ** BigInt(degree) - 2n),
  };
}

export function algebraOf(field: Field): Algebra {
  if (!isPolynomial(field)) return integers(field.p);
  const { p } = field;
  const { degree } = field.polynomials;
  const ring = isBinary(field) ? binary(field) : extension(field);
  const size = p ** BigInt(degree);
  const digitsOf = (index: bigint): bigint[] =>
    Array.from({ length: degree }, (_, i) => index / p ** BigInt(i));
  return {
    ...ring,
    size,
    element: (index) => withCoefficients(field, digitsOf(index)),
    div: (x, y) => ring.mul(x, y === 1n ? y : ring.invert(y)),
  };
}
