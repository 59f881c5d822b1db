import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GF167 } from '../../avr-src/curves/binary';
import { OEF176 } from '../../avr-src/curves/extension';
import { BUILT_IN } from '../../web/catalog/catalog';
import { algebraOf, withCoefficients } from '../../web/catalog/model/algebra';
import { hasPointAt, isOnCurve } from '../../web/catalog/model/curve-equation';
import { NotationError } from '../../web/catalog/notation/numbers';
import { formatOperand, notationsOf } from '../../web/catalog/notation/operands';
import { readInput } from '../../web/catalog/reader/read-input';
import { toHex } from '../../web/lib/bigint';
import { carryHeavy, SEED } from '../support/kernels/operands';
import { groupOf, POLYNOMIAL_FIELDS } from '../support/kernels/polynomial-fields';
import { assets } from '../support/runs';

const reference = await assets.reference();
const KERNEL = { oef176: BUILT_IN.find('oef176/mul/carry-catcher'), gf167: BUILT_IN.find('gf167/mul/comb') };
const read = (id, text, notation) => readInput(KERNEL[id], 'a', text, notation).values.a;
const of = (...coefficients) => withCoefficients(OEF176, coefficients);

describe.each([OEF176, GF167])('$title', (field) => {
  const algebra = algebraOf(field);
  const element = carryHeavy(field.bytes).map((index) => algebra.element(index % algebra.size));

  test('the reference and the catalogue agree with the definitions', () => {
    const property = fc.property(element, element, (a, b) => {
      for (const name of ['add', 'sub', 'mul', ...(b ? ['div'] : [])]) {
        const expected = POLYNOMIAL_FIELDS[field.id][name](a, b);
        expect([reference[name](a, b, field), algebra[name](a, b)], name).toEqual([expected, expected]);
      }
    });
    fc.assert(property, { seed: SEED, numRuns: 60 });
    expect(reference.div(1n, 0n, field)).toBeUndefined();
  });

  test('an x is accepted just if a point has it', () => {
    const verdicts = fc
      .sample(element, { seed: SEED, numRuns: 24 })
      .filter(Boolean)
      .map((x) => {
        expect(hasPointAt(field, x)).toBe(isOnCurve(field, groupOf(field).pointAt(x)));
        return hasPointAt(field, x);
      });
    expect(new Set(verdicts).size).toBe(2);
  });

  test('the reference subtracts points, and a point less itself is at infinity', () => {
    const [p, q] = [5n, 3n].map((k) => groupOf(field).times(k, field.generator));
    expect(reference.subtractPoints(field, p, q)).toEqual(groupOf(field).times(2n, field.generator));
    expect(reference.subtractPoints(field, p, p)).toBeUndefined();
  });

  test('what is shown in any notation reads back the same, and a polynomial or a list in any other too', () => {
    const notations = notationsOf(KERNEL[field.id]);
    const property = fc.property(element, fc.constantFrom(...notations), (a, other) => {
      const text = (notation) => formatOperand(KERNEL[field.id], a, notation);
      for (const notation of notations) expect(read(field.id, text(notation), notation)).toBe(a);
      expect(read(field.id, text('coefficients'), other)).toBe(a);
      if (text('polynomial').includes('X')) expect(read(field.id, text('polynomial'), other)).toBe(a);
    });
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });

  test('any text gives a value or a notation error', () => {
    const piece = fc.constantFrom(...'X x ^ ** + - − * , [ ] ( ) 0x 0 1 9 99999 ² ⁰ f e \n'.split(' '), ' ');
    const property = fc.property(
      fc.array(piece),
      fc.constantFrom(...notationsOf(KERNEL[field.id])),
      (pieces, notation) => {
        try {
          expect(read(field.id, pieces.join(''), notation)).toBeGreaterThanOrEqual(0n);
        } catch (error) {
          expect(error).toBeInstanceOf(NotationError);
        }
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 2000 });
  });
});

test.each([
  ['oef176', '3X^2 + X + 5', 'hex', of(5, 1, 3)],
  ['oef176', ' 5+x + 3 * x**2\r\n', 'polynomial', of(5, 1, 3)],
  ['oef176', '3·X² + X¹⁰ − 1', 'decimal', of(-1, 0, 3, 0, 0, 0, 0, 0, 0, 0, 1)],
  ['oef176', '-0xff7e X + X^0', 'polynomial', of(1, 1)],
  ['oef176', '0x10', 'polynomial', 16n],
  ['oef176', '0x^2', 'hex', 0n],
  ['oef176', '10', 'polynomial', 10n],
  ['oef176', '10', 'hex', 16n],
  ['oef176', '5 1 3', 'coefficients', of(5, 1, 3)],
  ['oef176', '(5, −1,\t0x10,)', 'polynomial', of(5, -1, 16)],
  ['gf167', 'X^166 + X + X + 1', 'polynomial', 2n ** 166n + 1n],
  ['gf167', '[1,0,1,1]', 'hex', 0b1101n],
])('%s reads %j, as %s', (id, text, notation, value) => {
  expect(read(id, text, notation)).toBe(value);
});

test.each([
  ['oef176', 'X^11', 'has "X^11", but its degree must be below 11'],
  ['gf167', `X^${'9'.repeat(400)}`, 'its degree must be below 167'],
  ['oef176', '65407X', 'has the coefficient "65407", which is not below p = 65407'],
  ['gf167', '2X', 'which is not below p = 2'],
  ['oef176', 'X^2 +', 'has a "+" with no term after it'],
  ['oef176', 'X^2 X', 'has "X^2 X", which is not a term'],
  ['oef176', '1 000X', 'which is not a term'],
  ['oef176', 'ff7e', 'has "ff7e", which is not a term'],
  ['oef176', '', 'has no terms'],
  ['oef176', '[1,,2]', 'has an empty coefficient'],
  ['oef176', '[1, 2', 'has "[1", which is not a coefficient'],
  ['oef176', `[${Array(12).fill(1)}]`, 'has 12 coefficients, but may have at most 11'],
  ['gf167', 'X+'.repeat(20_000), 'is longer than 20000 characters'],
])('error %#, in %s, names its cause', (id, text, message) => {
  expect(() => read(id, text, 'polynomial')).toThrow(message);
});

test('a scalar stays a number, and a whole point can still be pasted', () => {
  const kernel = BUILT_IN.find('gf167/smul/double-and-add-always');
  const { x, y } = GF167.generator;
  expect(readInput(kernel, 'k', '10', 'polynomial').values).toEqual({ k: 16n });
  expect(() => readInput(kernel, 'k', 'X^2', 'polynomial')).toThrow('neither p nor n');
  expect(formatOperand(kernel, 16n, 'polynomial', kernel.inputs[0])).toBe(toHex(16n, 21));
  expect(readInput(kernel, 'x', `04${toHex(x, 21)}${toHex(y, 21)}`, 'polynomial').values).toEqual({ x, y });
});
