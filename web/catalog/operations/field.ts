/** Arithmetic in a field. Most of it also exists on plain integers. */
import { bitLength, divide, hasInverse, mod } from '../../lib/bigint';
import { type Field, isPolynomial } from '../model/curves';
import type { Refusal, Values } from '../model/operand';
import { accepted, type Operation } from './operation';

/** Splits a sum or a difference that was taken modulo `carryModulus(bytes)`. */
const withCarry = (value: bigint, bytes: number): Values => ({
  r: BigInt.asUintN(8 * bytes, value),
  carry: value >> BigInt(8 * bytes),
});

const carryModulus = (bytes: number): bigint => 2n << BigInt(8 * bytes);

export const MUL: Operation<Field> = {
  title: 'Multiply',
  task: 'field-multiply',
  formula: { text: 'a·b', inputs: ['a', 'b'] },
  factors: ['a', 'b'],
  terms: () => [[1n, 'a', 'b']],
  costLetter: 'M',
  isShort: true,
  solveForB: (a, r, p, resultShift) => divide(r << BigInt(resultShift), a, p),
  expected: (reference, field, { a, b }) => accepted({ r: reference.mul(a, b, field) }),
  onIntegers: {
    task: 'multiply',
    resultBytes: (bytes) => 2 * bytes,
    expected: (reference, { a, b }) => ({ r: reference.product(a, b) }),
  },
};

export const SQR: Operation<Field> = {
  title: 'Square',
  task: 'field-square',
  formula: { text: 'a²', inputs: ['a'] },
  factors: ['a', 'a'],
  terms: () => [[1n, 'a', 'a']],
  costLetter: 'S',
  isShort: true,
  expected: (reference, field, { a }) => accepted({ r: reference.mul(a, a, field) }),
  onIntegers: {
    task: 'square',
    resultBytes: (bytes) => 2 * bytes,
    expected: (reference, { a }) => ({ r: reference.product(a, a) }),
  },
};

export const MUL16: Operation<Field> = {
  title: 'Multiply by 16 bits',
  task: 'field-scale',
  terms: () => [[1n, 'a', 'c']],
  costLetter: 'C',
  isShort: true,
  expected: (reference, field, { a, c }) => accepted({ r: reference.mul(a, c, field) }),
};

export const SCALE: Operation<Field> = {
  title: 'Multiply by a constant',
  task: 'field-scale',
  formula: { text: 'c·a', inputs: ['a'], hasConstant: true, needsNumbers: true },
  terms: ({ c }) => [[c, 'a']],
  costLetter: 'C',
  isShort: true,
  expected: (reference, field, { a, c }) => accepted({ r: reference.mul(a, c, field) }),
  onIntegers: {
    task: 'scale',
    resultBytes: (bytes, { c }) => bytes + Math.ceil(bitLength(c) / 8),
    expected: (reference, { a, c }) => ({ r: reference.product(a, c) }),
  },
};

/** The divisor is 1, or the R of a Montgomery reduction. */
export const REDUCE: Operation<Field> = {
  title: 'Reduce a double-length value',
  task: 'field-scale',
  formula: { text: 'a', inputs: ['a'], isDoubleLength: true, needsNumbers: true },
  terms: ({ divisor }, p = 1n) => [[divide(1n, divisor, p), 'a']],
  isShort: true,
  expected(reference, field, { a, divisor }) {
    const [dividend, reduced] = [a, divisor].map((value) => reference.mul(value, 1n, field));
    return accepted({ r: reference.div(dividend, reduced, field) as bigint });
  },
};

export const ADD: Operation<Field> = {
  title: 'Add',
  task: 'field-add',
  formula: { text: 'a + b', inputs: ['a', 'b'] },
  terms: () => [
    [1n, 'a'],
    [1n, 'b'],
  ],
  costLetter: 'A',
  isShort: true,
  solveForB: (a, r, p) => mod(r - a, p),
  expected: (reference, field, { a, b }) => accepted({ r: reference.add(a, b, field) }),
  onIntegers: {
    task: 'add',
    carryText: '+',
    expected: (reference, { a, b }, bytes) => withCarry(reference.add(a, b, carryModulus(bytes)), bytes),
  },
};

export const SUB: Operation<Field> = {
  title: 'Subtract',
  task: 'field-add',
  formula: { text: 'a − b', inputs: ['a', 'b'] },
  terms: () => [
    [1n, 'a'],
    [-1n, 'b'],
  ],
  costLetter: 'A',
  isShort: true,
  solveForB: (a, r, p) => mod(a - r, p),
  expected: (reference, field, { a, b }) => accepted({ r: reference.sub(a, b, field) }),
  onIntegers: {
    task: 'add',
    carryText: '−',
    expected: (reference, { a, b }, bytes) => withCarry(reference.sub(a, b, carryModulus(bytes)), bytes),
  },
};

function refuseToInvert(field: Field, { a }: Values): Refusal | undefined {
  if (isPolynomial(field)) return a ? undefined : { input: 'a', message: 'a is 0, which has no inverse' };
  if (hasInverse(a, field.p)) return undefined;
  const cause =
    a % field.p === 0n ? 'is 0 mod p, which has' : 'shares a factor with p, which is not prime, and so has';
  return { input: 'a', message: `a ${cause} no inverse` };
}

export const INV: Operation<Field> = {
  title: 'Invert',
  task: 'field-invert',
  formula: { text: 'a^−1', inputs: ['a'] },
  costLetter: 'I',
  refuse: refuseToInvert,
  completeRandom(field, inputs, random) {
    let { a } = inputs;
    while (refuseToInvert(field, { a })) a = random.element();
    return { ...inputs, a };
  },
  expected(reference, field, { a }) {
    const inverse = reference.div(1n, a, field);
    return accepted(inverse === undefined ? {} : { r: inverse });
  },
};

/** A conversion changes how a value is stored, and leaves the value as it is. */
const conversion = (title: string): Operation<Field> => ({
  title,
  task: 'field-scale',
  factors: ['a'],
  terms: () => [[1n, 'a']],
  isShort: true,
  expected: (reference, field, { a }) => accepted({ r: reference.add(a, 0n, field) }),
});

export const ENCODE = conversion('Convert in');
export const DECODE = conversion('Convert out');
