/**
 * A value that depends on one bit, or on one small number in unary, has few cases. Any function of such values is
 * computed case by case, and written as a polynomial again.
 */
import { range } from '../../../lib/collections';
import { addTerm, constant, constantOf, type Monomial, type Polynomial, type Variable } from './polynomial';

/** An integer. A polynomial here is never a constant. */
export type Value = number | Polynomial;

export const lift = (value: Value): Polynomial => (typeof value === 'number' ? constant(value) : value);

export function lower(polynomial: Polynomial): Value {
  const value = constantOf(polynomial);
  return value === undefined ? polynomial : Number(value);
}

/** `results[n]` is the value when the first n bits of `unary` are set. */
export interface Table {
  unary: readonly Variable[];
  results: number[];
}

function sharedUnary(values: readonly Value[]): readonly Variable[] | undefined {
  let unary: readonly Variable[] | undefined;
  for (const value of values) {
    if (typeof value === 'number') continue;
    for (const { factors } of value.keys()) {
      for (const factor of factors) {
        unary ??= factor.unary;
        if (!factor.isBit || factor.unary !== unary) return undefined;
      }
    }
  }
  return unary ?? [];
}

function evaluate(value: Value, unary: readonly Variable[], set: number): number {
  if (typeof value === 'number') return value;
  let sum = 0n;
  for (const [{ factors }, coefficient] of value)
    if (factors.every((factor) => unary.indexOf(factor) < set)) sum += coefficient;
  return Number(sum);
}

/** The table of a function of the values, unless they depend on more than one bit or small number. */
export function tabulate(values: readonly Value[], f: (...values: number[]) => number): Table | undefined {
  const unary = sharedUnary(values);
  if (!unary) return undefined;
  const results = range(unary.length + 1).map((set) => f(...values.map((one) => evaluate(one, unary, set))));
  return { unary, results };
}

export const mapTable = ({ unary, results }: Table, f: (value: number) => number): Table => ({
  unary,
  results: results.map(f),
});

export function valueOfTable({ unary, results }: Table): Value {
  if (results.every((result) => result === results[0])) return results[0];
  const sum = new Map<Monomial, bigint>(constant(results[0]));
  unary.forEach(({ monomial }, i) => addTerm(sum, monomial, BigInt(results[i + 1] - results[i])));
  return sum;
}
