/** Polynomials with integer coefficients, in variables that each lie in a range. */

/** Both ends are included. */
export interface Range {
  readonly lo: bigint;
  readonly hi: bigint;
}

/** A product of variables. Equal products are one object, so a monomial can be the key of a map. */
export interface Monomial {
  /** The latest variable comes first. */
  readonly factors: readonly Variable[];
  /** The product of all factors but the first. */
  readonly rest?: Monomial;
}

export const UNIT: Monomial = { factors: [] };

export class Variable implements Range {
  readonly isBit: boolean;
  readonly monomial: Monomial = { factors: [this], rest: UNIT };
  /** The longer monomials that begin with this variable, by their rest. */
  products?: Map<Monomial, Monomial>;
  /** A small number is written in unary: bit i says that it exceeds its least value by more than i. */
  unary: readonly Variable[] = [this];
  /** For each value of a bit, the ranges that then hold for other variables. */
  implies?: (value: number) => [Variable, Range][];

  constructor(
    readonly id: number,
    readonly lo: bigint,
    readonly hi: bigint,
  ) {
    this.isBit = lo === 0n && hi === 1n;
  }
}

/** No coefficient is 0. */
export type Polynomial = ReadonlyMap<Monomial, bigint>;

function prepend(first: Variable, rest: Monomial): Monomial {
  if (rest === UNIT) return first.monomial;
  first.products ??= new Map();
  let product = first.products.get(rest);
  if (!product) first.products.set(rest, (product = { factors: [first, ...rest.factors], rest }));
  return product;
}

/** The square of a bit is the bit itself. */
export function times(a: Monomial, b: Monomial): Monomial {
  if (!a.rest) return b;
  if (!b.rest) return a;
  const x = a.factors[0];
  const y = b.factors[0];
  if (x.id < y.id) return prepend(y, times(a, b.rest));
  return prepend(x, times(a.rest, x === y && x.isBit ? b.rest : b));
}

export function addTerm(sum: Map<Monomial, bigint>, monomial: Monomial, coefficient: bigint): void {
  const total = (sum.get(monomial) ?? 0n) + coefficient;
  if (total === 0n) sum.delete(monomial);
  else sum.set(monomial, total);
}

export const constant = (value: bigint | number): Polynomial => new Map(value ? [[UNIT, BigInt(value)]] : []);

export const polynomialOf = ({ monomial }: Variable): Polynomial =>
  new Map<Monomial, bigint>().set(monomial, 1n);

/** The sum of the polynomials, each times its weight. */
export function combine(...parts: [bigint | number, Polynomial][]): Polynomial {
  const sum = new Map<Monomial, bigint>();
  for (const [weight, polynomial] of parts) {
    const factor = BigInt(weight);
    polynomial.forEach((coefficient, monomial) =>
      addTerm(sum, monomial, factor === 1n ? coefficient : factor * coefficient),
    );
  }
  return sum;
}

export const minus = (a: Polynomial, b: Polynomial): Polynomial => combine([1, a], [-1, b]);

export const areEqual = (a: Polynomial, b: Polynomial): boolean =>
  a.size === b.size && minus(a, b).size === 0;

export function multiply(a: Polynomial, b: Polynomial): Polynomial {
  const product = new Map<Monomial, bigint>();
  for (const [m, x] of a) for (const [n, y] of b) addTerm(product, times(m, n), x * y);
  return product;
}

/** `ifZero` where the bit is 0, and `ifOne` where it is 1. */
export const select = (bit: Polynomial, ifZero: Polynomial, ifOne: Polynomial): Polynomial =>
  combine([1, ifZero], [1, multiply(bit, minus(ifOne, ifZero))]);

/** The polynomial's value, if it has no variables. */
export const constantOf = (polynomial: Polynomial): bigint | undefined =>
  polynomial.size === 0 ? 0n : polynomial.size === 1 ? polynomial.get(UNIT) : undefined;

export function variablesOf(polynomial: Polynomial): Variable[] {
  const variables: Variable[] = [];
  for (const { factors } of polynomial.keys()) for (const factor of factors) variables.push(factor);
  return variables;
}

export const isLinear = (polynomial: Polynomial): boolean =>
  [...polynomial.keys()].every(({ factors }) => factors.length <= 1);

export function productOfRanges(a: Range, b: Range): Range {
  if (a.lo >= 0n && b.lo >= 0n) return { lo: a.lo * b.lo, hi: a.hi * b.hi };
  const corners = [a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi].sort((x, y) => (x < y ? -1 : 1));
  return { lo: corners[0], hi: corners[3] };
}

export const exactly = (value: bigint | number): Range => ({ lo: BigInt(value), hi: BigInt(value) });
