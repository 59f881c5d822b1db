/** The checker accepts right arguments, and refuses each way in which one can be wrong. */
import { expect, test } from 'vitest';
import { Context, InvalidArgument } from '../../../web/analysis/proof/trusted/checker';
import {
  combine,
  constant,
  minus,
  multiply,
  polynomialOf,
  UNIT,
} from '../../../web/analysis/proof/trusted/polynomial';
import { System } from '../../../web/analysis/proof/trusted/system';

const EVIDENT = { rule: 'evident' };

/** x + y = s + 256·c, where the sum is at most `most`. */
function addition(most) {
  const system = new System();
  const [x, y] = [system.free(0, 200), system.free(0, most - 200)].map(polynomialOf);
  const fact = system.define('sum', combine([1, x], [1, y]), [
    { weight: 1, lo: 0, hi: 255 },
    { weight: 256, lo: 0, hi: 1 },
  ]);
  const [s, c] = fact.digits;
  const steps = [{ fact, monomial: UNIT, weight: 1n }];
  const isZero = {
    rule: 'sides',
    least: EVIDENT,
    most: { rule: 'rewrite', scale: 256n, steps, then: EVIDENT },
  };
  return { system, context: new Context(system), x, y, s, c, steps, isZero };
}

const holds = (context, claim, argument) => {
  try {
    context.require(claim, argument);
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(InvalidArgument);
    return false;
  }
};

test.each([
  [255, true],
  [256, false],
])('with a sum of at most %i, that the carry is 0 is accepted: %s', (most, expected) => {
  const { context, c, isZero, steps } = addition(most);
  const claim = { polynomial: polynomialOf(c), least: 0n, most: 0n };
  expect(holds(context, claim, isZero)).toBe(expected);
  expect(holds(context, claim, { rule: 'split', bit: c, cases: [EVIDENT, { rule: 'absurd', steps }] })).toBe(
    expected,
  );
});

test('a lower bound is rounded inwards too', () => {
  const { context, x } = addition(255);
  const scaled = { rule: 'rewrite', scale: 7n, steps: [], then: EVIDENT };
  expect(holds(context, { polynomial: x, least: 0n }, scaled)).toBe(true);
  expect(holds(context, { polynomial: x, least: 1n }, scaled)).toBe(false);
});

test.each([0n, -1n])('a claim may not be scaled by %i', (scale) => {
  const { context, x } = addition(255);
  expect(
    holds(context, { polynomial: x, modulus: 7n }, { rule: 'rewrite', scale, steps: [], then: EVIDENT }),
  ).toBe(false);
});

test('scaling a claim scales its modulus', () => {
  const { context, x } = addition(255);
  expect(
    holds(context, { polynomial: x, modulus: 7n }, { rule: 'rewrite', scale: 7n, steps: [], then: EVIDENT }),
  ).toBe(false);
});

test('a congruence gives 0 only if the polynomial is smaller than the modulus', () => {
  const { context, x, y, s, steps } = addition(400);
  const polynomial = combine([1, polynomialOf(s)], [-1, x], [-1, y]);
  const then = { rule: 'rewrite', scale: 1n, steps, then: EVIDENT };
  expect(holds(context, { polynomial, modulus: 256n }, then)).toBe(true);
  expect(holds(context, { polynomial, modulus: 512n }, then)).toBe(false);
  expect(
    holds(context, { polynomial, least: 0n, most: 0n }, { rule: 'congruence', modulus: 256n, then }),
  ).toBe(false);
});

test('two bounds that are not given say nothing of a congruence', () => {
  const { context, x } = addition(255);
  expect(
    holds(context, { polynomial: x, modulus: 7n }, { rule: 'sides', least: EVIDENT, most: EVIDENT }),
  ).toBe(false);
});

test('a split needs a bit, and both of its cases', () => {
  const { context, s, c } = addition(400);
  const split = (bit) => ({ rule: 'split', bit, cases: [EVIDENT, EVIDENT] });
  expect(holds(context, { polynomial: polynomialOf(s), most: 1n }, split(s))).toBe(false);
  expect(holds(context, { polynomial: polynomialOf(c), most: 0n }, split(c))).toBe(false);
  expect(holds(context, { polynomial: polynomialOf(c), least: 1n }, split(c))).toBe(false);
});

test('a step may use only an equation, or a lemma that was proved under the same assumptions or fewer', () => {
  const { context, c } = addition(400);
  const using = (fact) => ({
    rule: 'rewrite',
    scale: 1n,
    steps: [{ fact, monomial: UNIT, weight: -1n }],
    then: EVIDENT,
  });
  const claim = { polynomial: polynomialOf(c), least: 0n, most: 0n };
  const assuming = context.assume(c, 0);
  const lemma = assuming.prove(polynomialOf(c), EVIDENT);
  expect(holds(assuming, claim, using(lemma))).toBe(true);
  expect(holds(context, claim, using(lemma))).toBe(false);
  expect(holds(context, claim, using({ polynomial: polynomialOf(c), index: 0 }))).toBe(false);
});

test('a variable is fixed only once that is proved, and only in its own context', () => {
  const wide = addition(256);
  expect(() => wide.context.fix(wide.c, 0n, wide.isZero)).toThrow(InvalidArgument);
  expect(wide.context.valueOf(wide.c)).toBeUndefined();

  const { system, context, c, isZero } = addition(255);
  const child = context.assume(system.free(0, 1), 1);
  child.fix(c, 0n, isZero);
  expect([child.valueOf(c), context.valueOf(c)]).toEqual([0n, undefined]);
});

test('only the square of a bit is the bit itself', () => {
  const { context, x, c } = addition(400);
  const isOwnSquare = (one) =>
    holds(context, { polynomial: minus(multiply(one, one), one), least: 0n, most: 0n }, EVIDENT);
  expect([isOwnSquare(polynomialOf(c)), isOwnSquare(x)]).toEqual([true, false]);
});

test('the range of a product allows for negative factors', () => {
  const system = new System();
  const [x, y] = [system.free(-3, 2), system.free(-5, 7)].map(polynomialOf);
  expect(new Context(system).bound(minus(multiply(x, y), constant(1)))).toEqual({ lo: -22n, hi: 14n });
});
