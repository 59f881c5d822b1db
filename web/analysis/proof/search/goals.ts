/** The attempts at each kind of goal: the value of a carry, a bound, and a congruence. */
import type { Argument, Claim } from '../trusted/checker';
import {
  combine,
  constant,
  type Polynomial,
  polynomialOf,
  type Variable,
  variablesOf,
} from '../trusted/polynomial';
import type { Case } from './case';
import { type Attempt, byCases, EVIDENT, type Found, onEachSide } from './cases';
import { Estimate } from './estimate';
import { Identity } from './identity';

/** A bit's value has at most this many terms. */
const MOST_WHOLE_TERMS = 48;

/** A bound on a bit less some whole part, and the argument for it. */
interface Side {
  bound: bigint;
  argument: () => Argument;
}

/** The best bounds that any point of any derivation has given, for each whole part. */
class Brackets {
  private readonly byWhole = new Map<string, { least?: Side; most?: Side }>();

  constructor(private readonly within: Case) {}

  /** Returns the bit's value once two bounds meet. They may come from different points. */
  add(estimate: Estimate): Found | undefined {
    const { cone, precision } = this.within.knowledge;
    const { steps, whole, fraction } = estimate;
    const [{ length }, scale] = [steps, 1n << precision];
    const argument = (): Argument => ({
      rule: 'rewrite',
      scale,
      steps: steps.slice(0, length),
      then: EVIDENT,
    });
    if (estimate.hi < scale)
      return {
        argument: { rule: 'sides', least: EVIDENT, most: argument() },
        value: constant(0),
        cases: 1,
        estimate,
      };
    if (estimate.lo > 0n)
      return {
        argument: { rule: 'sides', least: argument(), most: EVIDENT },
        value: constant(1),
        cases: 1,
        estimate,
      };

    if (
      whole.size === 0 ||
      whole.size > MOST_WHOLE_TERMS ||
      !variablesOf(whole).every((bit) => cone.canExplain(bit))
    )
      return undefined;
    const key = [...whole]
      .map(([{ factors }, k]) => `${k}*${factors.map(({ id }) => id).join('*')}`)
      .sort()
      .join();
    let { least, most } = this.byWhole.get(key) ?? {};
    if (!least || fraction.lo >= least.bound) least = { bound: fraction.lo, argument };
    if (!most || fraction.hi <= most.bound) most = { bound: fraction.hi, argument };
    this.byWhole.set(key, { least, most });
    if (least.bound !== most.bound) return undefined;
    const value = combine([1, whole], [1, constant(most.bound)]);
    return least.argument === most.argument
      ? { argument: argument(), value, cases: 1, estimate }
      : { argument: { rule: 'sides', least: least.argument(), most: most.argument() }, value, cases: 1 };
  }
}

/** Finds the value of a bit: 0, 1, or a combination of controls and dropped carries. */
export const valueOfBit =
  (bit: Variable): Attempt =>
  (within, reach, controls) => {
    const { system, cone, precision, shortReach } = within.knowledge;
    const equation = system.definitionOf(bit);
    const position = cone.positionOf(equation);
    if (!equation || position === undefined) return undefined;
    const scale = 1n << precision;
    const varies = within.observed(bit).size > 1;
    const brackets = new Brackets(within);
    const found = onEachSide([1, -1], controls, (side) => {
      const estimate = new Estimate(within, { side, unit: scale, keepsWholes: true });
      estimate.start(polynomialOf(bit), scale).startFrom(equation, bit);
      let [result, visited]: [Found | undefined, number] = [undefined, 0];
      estimate.run(position - 1, reach, () => {
        result = brackets.add(estimate);
        // A bit that varies can only equal other bits, and those show early.
        const isAdrift =
          varies && ++visited === shortReach && estimate.whole.size === 0 && estimate.controls.length === 0;
        return result !== undefined || isAdrift;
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
  { isHopeless = false, isOptional = false } = {},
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
    if (left.size > 0) return undefined;
    return { argument: { rule: 'rewrite', scale: 1n, steps: again.steps, then: EVIDENT }, cases: 1 };
  };
  const then = isHopeless ? undefined : byCases(within, inCase, { isOptional })?.argument;
  return { argument: then && { rule: 'rewrite', scale: 1n, steps: identity.steps, then }, remainder };
}
