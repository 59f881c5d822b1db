/** Goes through the equations in order, and proves what it can of each digit that is dropped or never changes. */
import { abs } from '../../../lib/bigint';
import type { Argument } from '../trusted/checker';
import {
  constant,
  isLinear,
  minus,
  type Polynomial,
  polynomialOf,
  type Variable,
  variablesOf,
} from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { byCases, contradictionAt, EVIDENT } from './cases';
import { Cone } from './cone';
import { argueCongruence, valueOfBit } from './goals';
import { constantIn, Guesses, hasEnoughSamples } from './guesses';
import { Identity } from './identity';
import { record, summarise } from './record';

/** A number with more bits than this in unary is a count of carries, whose exact range seldom matters. */
const FEW_VALUES = 3;

export class Lemmas {
  private readonly guesses: Guesses;

  /** @param tried the digits that need no further attempt on this path */
  constructor(
    private readonly path: Case,
    private readonly tried: Set<Variable>,
  ) {
    this.guesses = new Guesses(path);
  }

  proveAll(): void {
    for (const equation of this.path.knowledge.cone.equations) {
      const { kind, digits, guard } = equation;
      if (kind === 'input' || (kind === 'name' && !digits[0].isBit)) continue;
      const within = guard.reduce((outer, literal) => outer.assume(literal), this.path);
      if (within.context.isEmpty) continue;
      if (kind === 'unary') this.narrow(within, equation);
      else if (kind === 'name') this.settleLogic(within, equation);
      else {
        this.settleLowDigits(within, equation);
        this.settleTopDigits(within, equation);
      }
      this.guesses.add(equation);
    }
  }

  /** Whether a digit is still to be tried. From then on it counts as tried. */
  private isNew(within: Case, digit: Variable): boolean {
    const isNew = within.isFree(digit) && !this.tried.has(digit);
    this.tried.add(digit);
    return isNew;
  }

  private settleLowDigits(within: Case, equation: Equation): void {
    for (const [i, digit] of equation.digits.slice(0, -1).entries()) {
      const guess = this.guesses.valueOfLow(within, digit);
      if (!guess) return;
      // A bit that no congruence settles may still be settled from the top.
      if (this.isNew(within, digit) && !this.settleLow(within, equation, i, guess) && digit.isBit)
        this.tried.delete(digit);
    }
  }

  /** A low digit has a value if it is congruent to that, as with the bytes that Montgomery reduction clears. */
  private settleLow(within: Case, equation: Equation, i: number, value: Polynomial): boolean {
    const { cone, precision, shortReach } = within.knowledge;
    const { digits, weights } = equation;
    const modulus = abs(weights[i + 1] / weights[i]);
    const scale = (1n << precision) / modulus;
    const identity = new Identity(within, scale * modulus).start(
      minus(polynomialOf(digits[i]), value),
      scale,
    );
    identity.run(cone.positionOf(equation) as number, shortReach);
    if (identity.polynomial.size > 0) return false;
    const then: Argument = { rule: 'rewrite', scale, steps: identity.steps, then: EVIDENT };
    record(this.path, equation, digits[i], value, {
      argument: { rule: 'congruence', modulus, then },
      cases: 1,
    });
    return true;
  }

  private settleTopDigits(within: Case, equation: Equation): void {
    for (const digit of equation.digits.toReversed()) {
      if (digit.isBit && this.isWorthTrying(within, equation, digit) && this.isNew(within, digit))
        this.settleTop(within, equation, digit);
      if (!digit.isBit || within.isFree(digit)) return;
    }
  }

  private isWorthTrying(within: Case, { kind, digits }: Equation, bit: Variable): boolean {
    const { cone } = within.knowledge;
    if (constantIn(within, bit) !== undefined)
      return !cone.isLive(bit) || cone.isControl(bit) || kind === 'bits';
    if (cone.isCarryIn(bit)) return false;
    if (this.guesses.copiesEarlierBit(bit)) return true;
    // A later copy of a dropped carry is explained by that carry, and not the other way round.
    return !cone.isLive(bit) && bit === digits.at(-1) && !this.guesses.hasLiveCopy(bit);
  }

  private settleTop(within: Case, equation: Equation, bit: Variable): void {
    const found = byCases(within, valueOfBit(bit), {
      isOptional: within.knowledge.cone.isLive(bit),
      canSplit: (controls) => this.guesses.followsFrom(within, bit, controls),
    });
    if (found)
      record(
        this.path,
        equation,
        bit,
        found.value ?? constant(0),
        summarise(this.path, equation, bit, found),
      );
  }

  private settleLogic(within: Case, equation: Equation): void {
    const [bit] = equation.digits;
    const { system, settled } = within.knowledge;
    if (isLinear(equation.expression) || !this.isNew(within, bit)) return;
    // The carry into this step has been dealt with, and is now just a bit.
    const isGiven = (one: Variable): boolean => system.definitionOf(one)?.kind === 'name' && settled.has(one);
    for (const guess of this.guesses.valuesOfLogic(within, equation)) {
      const difference = minus(polynomialOf(bit), guess);
      const { lo, hi } = within.context.bound(difference);
      const modulus = hi - lo + 1n;
      const nearby = within.restrictedTo(new Cone(system, variablesOf(difference), within.assumed, isGiven));
      const { argument: then } = argueCongruence(nearby, difference, modulus, { isOptional: true });
      if (then)
        return record(this.path, equation, bit, guess, {
          argument: { rule: 'congruence', modulus, then },
          cases: 1,
        });
    }
  }

  /** Rules out the values at either end of a small number that no sample has. */
  private narrow(within: Case, equation: Equation): void {
    const { cone, isThorough } = within.knowledge;
    const { digits } = equation;
    if (this.tried.has(digits[0])) return;
    this.tried.add(digits[0]);
    const isPromising = digits.length <= FEW_VALUES && !cone.isLocal(digits[0]) && hasEnoughSamples(within);
    const options = { isOptional: true, canSplit: (): boolean => isThorough || isPromising };
    for (const value of [0, 1]) {
      for (const bit of value ? digits : digits.toReversed()) {
        if (!within.isFree(bit)) continue;
        const isSeen = within.observed(bit).has(1 - value);
        const found = !isSeen && byCases(within.assume([bit, 1 - value]), contradictionAt(bit), options);
        if (!found) break;
        const cases = value ? ([found.argument, EVIDENT] as const) : ([EVIDENT, found.argument] as const);
        record(this.path, equation, bit, constant(value), {
          ...found,
          argument: { rule: 'split', bit, cases },
        });
      }
    }
  }
}
