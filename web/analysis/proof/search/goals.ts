/** The attempts at each kind of goal: the value of a carry, a bound, and a congruence. */
import type { Argument, Claim } from '../trusted/checker';
import { constant, type Polynomial, polynomialOf, type Variable, variablesOf } from '../trusted/polynomial';
import type { Case } from './case';
import { type Attempt, byCases, EVIDENT, type Found, onEachSide } from './cases';
import { Estimate } from './estimate';
import { Identity } from './identity';

/** Finds the value of a bit: 0, 1, or a combination of other bits. */
export const valueOfBit =
  (bit: Variable): Attempt =>
  (within, reach, controls) => {
    const { system, cone, precision } = within.knowledge;
    const equation = system.definitionOf(bit);
    const position = cone.positionOf(equation);
    if (!equation || position === undefined) return undefined;
    const scale = 1n << precision;
    const seen = within.observed(bit);
    const sides = ([1, -1] as const).filter((side) => !seen.has(side > 0 ? 1 : 0));
    const found = onEachSide(sides, controls, (side) => {
      const estimate = new Estimate(within, { side, unit: scale, keepsWholes: side === 0 });
      estimate.start(polynomialOf(bit), scale).startFrom(equation, bit);
      const direct: Argument = { rule: 'rewrite', scale, steps: estimate.steps, then: EVIDENT };
      let result: Found | undefined;
      estimate.run(position - 1, reach, () => {
        const whole = side === 0 ? estimate.nearestWhole() : undefined;
        if (estimate.hi < scale)
          result = {
            argument: { rule: 'sides', least: EVIDENT, most: direct },
            value: constant(0),
            cases: 1,
          };
        else if (estimate.lo > 0n)
          result = {
            argument: { rule: 'sides', least: direct, most: EVIDENT },
            value: constant(1),
            cases: 1,
          };
        else if (whole) result = { argument: direct, value: whole, cases: 1 };
        return result !== undefined;
      });
      return [estimate, result];
    });
    controls.delete(bit);
    return found;
  };

/** Shows that a polynomial is at most `limit` for the side 1, or at least that for −1. */
const boundOn =
  (polynomial: Polynomial, side: 1 | -1, limit: bigint): Attempt =>
  (within, reach, controls) => {
    const { cone, precision } = within.knowledge;
    const scale = 1n << precision;
    const { lo, hi } = within.context.bound(polynomial);
    if (side > 0 ? hi <= limit : lo >= limit) return { argument: EVIDENT, cases: 1 };
    for (const bit of variablesOf(polynomial))
      if (bit.unary.length > 1 || cone.isControl(bit)) controls.add(bit);
    return onEachSide([side], controls, (used) => {
      const estimate = new Estimate(within, { side: used, unit: (hi - lo) * scale }).start(polynomial, scale);
      const isWithin = estimate.run(cone.equations.length - 1, reach, () =>
        side > 0 ? estimate.hi < (limit + 1n) * scale : estimate.lo > (limit - 1n) * scale,
      );
      const argument: Argument = { rule: 'rewrite', scale, steps: estimate.steps, then: EVIDENT };
      return [estimate, isWithin ? { argument, cases: 1 } : undefined];
    });
  };

export function argueBounds(within: Case, { polynomial, least, most }: Claim): Argument | undefined {
  const [below, above] = [least, most].map((limit, i) =>
    limit === undefined ? EVIDENT : byCases(within, boundOn(polynomial, i ? 1 : -1, limit))?.argument,
  );
  return below && above && { rule: 'sides', least: below, most: above };
}

/** The latest come first, and dropped carries last, as their values follow from the others'. */
function bitsOf(polynomial: Polynomial, { knowledge: { cone } }: Case): Variable[] {
  const bits = [...new Set(variablesOf(polynomial))].filter(({ isBit }) => isBit);
  return bits.sort((a, b) => Number(cone.isLive(b)) - Number(cone.isLive(a)) || b.id - a.id);
}

export interface Congruence {
  argument?: Argument;
  /** What the identity left over, unless it grew too long. */
  remainder?: Polynomial;
}

/** What the identity leaves over may still be a multiple of the modulus in each case that can occur. */
export function argueCongruence(
  within: Case,
  polynomial: Polynomial,
  modulus: bigint,
  isHopeless: boolean,
): Congruence {
  const last = within.knowledge.cone.equations.length - 1;
  const identity = new Identity(within, modulus).start(polynomial, 1n);
  if (!identity.run(last)) return {};
  const remainder = identity.polynomial;
  const inCase: Attempt = (narrower, reach, controls) => {
    const again = new Identity(narrower, modulus).start(remainder, 1n);
    again.run(last, reach);
    const left = again.polynomial;
    for (const bit of bitsOf(left, narrower)) controls.add(bit);
    // A difference that is assumed to be 0 says that two bytes are equal, once its borrow is known too.
    for (const { kind, digits } of left.size > 0 ? narrower.knowledge.cone.equations : [])
      if (kind === 'sum' && narrower.assumedValueOf(digits[0]) !== undefined && narrower.isFree(digits[1]))
        controls.add(digits[1]);
    if (left.size > 0) return undefined;
    return { argument: { rule: 'rewrite', scale: 1n, steps: again.steps, then: EVIDENT }, cases: 1 };
  };
  const then = isHopeless ? undefined : byCases(within, inCase)?.argument;
  return { argument: then && { rule: 'rewrite', scale: 1n, steps: identity.steps, then }, remainder };
}
