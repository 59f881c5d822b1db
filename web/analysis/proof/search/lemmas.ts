/** Goes through the equations in order, and proves what it can of each digit that is dropped or never changes. */
import { bitLength } from '../../../lib/bigint';
import { groupBy } from '../../../lib/collections';
import type { Argument } from '../trusted/checker';
import {
  combine,
  constant,
  constantOf,
  isLinear,
  minus,
  multiply,
  type Polynomial,
  polynomialOf,
  UNIT,
  type Variable,
  variablesOf,
} from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { byCases, contradictionAt, EVIDENT, type Found } from './cases';
import { Cone } from './cone';
import { argueCongruence, valueOfBit } from './goals';
import { Identity } from './identity';
import { SAMPLES } from './samples';

/** Fewer samples than this say too little about what is constant. */
const LEAST_SAMPLES = 12;

/** So many samples tell two bytes apart. */
const TWIN_SAMPLES = 24;

/** A number with more bits than this in unary is a count of carries, whose exact range seldom matters. */
const FEW_VALUES = 3;

/** A carry that varies is looked for among so many controls. */
const NEAREST_CONTROLS = 3;

/** Logic is compared with so many of the latest dropped carries. */
const RECENT_CARRIES = 4;

/** A derivation is kept as a summary if it took this many times as much work as its result has terms. */
const SUMMARY_GAIN = 4;

export class Lemmas {
  /** The dropped carries and the controls, by their values on the samples. */
  private readonly signatures = new Set<string>();
  /** The dropped carries that were not settled. */
  private readonly dropped: Variable[] = [];
  private controls?: Set<string>;
  private bytes?: Map<string, Variable[]>;

  /** @param tried the digits that need no further attempt on this path */
  constructor(
    private readonly path: Case,
    private readonly tried: Set<Variable>,
  ) {}

  proveAll(): void {
    for (const equation of this.path.knowledge.cone.equations) {
      if (equation.kind === 'input' || (equation.kind === 'name' && !equation.digits[0].isBit)) continue;
      const within = equation.guard.reduce((outer, literal) => outer.assume(literal), this.path);
      if (within.context.isEmpty) continue;
      if (equation.kind === 'unary') this.narrow(within, equation);
      else if (equation.kind === 'name') this.settleLogic(within, equation);
      else this.settleDigits(within, equation);
      for (const digit of equation.digits.filter((one) => this.isNotable(one))) {
        this.signatures.add(this.signatureOf(digit));
        if (
          equation.kind === 'sum' &&
          within.knowledge.cone.isLive(equation.digits[0]) &&
          !within.knowledge.cone.isLive(digit)
        )
          this.dropped.push(digit);
      }
    }
  }

  private isNotable(digit: Variable): boolean {
    const { cone } = this.path.knowledge;
    return digit.isBit && this.path.isFree(digit) && (cone.isControl(digit) || !cone.isLive(digit));
  }

  /** A bit and its complement have the same signature. */
  private signatureOf(bit: Variable): string {
    const values = this.path.knowledge.samples.of(bit);
    const { samples } = this.path;
    const used = samples.length < LEAST_SAMPLES ? SAMPLES : samples;
    let signature = '';
    for (let i = 0; i < used.length; i += 16) {
      let word = 0;
      for (let n = i; n < i + 16 && n < used.length; n++)
        word = (word << 1) | (values[used[n]] ^ values[used[0]]);
      signature += String.fromCharCode(word);
    }
    return signature;
  }

  private hasLaterCopy(bit: Variable): boolean {
    const { cone } = this.path.knowledge;
    this.controls ??= new Set(
      cone.variables.filter((one) => one.isBit && !cone.isCarryIn(one)).map((one) => this.signatureOf(one)),
    );
    return this.controls.has(this.signatureOf(bit));
  }

  /** The one value that a digit has on the samples, if it has only one. */
  private constantIn(within: Case, digit: Variable): number | undefined {
    const values = within.knowledge.samples.of(digit);
    const samples = within.samples.length < LEAST_SAMPLES ? SAMPLES : within.samples;
    return samples.every((sample) => values[sample] === values[samples[0]]) ? values[samples[0]] : undefined;
  }

  /** An earlier byte that has the same value on every sample. */
  private twinOf(byte: Variable): Variable | undefined {
    const { samples, cone } = this.path.knowledge;
    const keyOf = (variable: Variable): string =>
      String.fromCharCode(...samples.of(variable).subarray(0, TWIN_SAMPLES));
    this.bytes ??= groupBy(
      cone.variables.filter(({ lo, hi }) => lo >= 0n && hi > 1n && hi < 256n),
      keyOf,
    );
    return this.bytes.get(keyOf(byte))?.find(({ id }) => id < byte.id);
  }

  private isNew(within: Case, digit: Variable): boolean {
    const isNew = within.isFree(digit) && !this.tried.has(digit);
    this.tried.add(digit);
    return isNew;
  }

  private settleDigits(within: Case, equation: Equation): void {
    const { cone } = within.knowledge;
    const { digits } = equation;
    for (const [i, digit] of digits.slice(0, -1).entries()) {
      const value = this.constantIn(within, digit);
      const twin = digit.isBit || cone.isLive(digit) ? undefined : this.twinOf(digit);
      const guess = value === undefined ? twin && polynomialOf(twin) : constant(value);
      if (!guess) break;
      if (this.isNew(within, digit) && !this.settleLow(within, equation, i, guess) && digit.isBit)
        this.tried.delete(digit);
    }
    for (const digit of digits.toReversed()) {
      if (!digit.isBit) break;
      const isConstant = this.constantIn(within, digit) !== undefined;
      const isDropped = !cone.isLive(digit) && (isConstant || digit === digits.at(-1));
      const isCopy = !isConstant && !cone.isCarryIn(digit) && this.signatures.has(this.signatureOf(digit));
      // Code that finds a dropped carry again, by a comparison, is explained by that carry and not the other way round.
      if (isDropped && !isConstant && !isCopy && this.hasLaterCopy(digit)) break;
      const isWorthTrying =
        isDropped || isCopy || (isConstant && (cone.isControl(digit) || equation.kind === 'bits'));
      if (isWorthTrying && this.isNew(within, digit)) this.settleTop(within, equation, digit);
      if (within.isFree(digit)) break;
    }
  }

  /** A low digit has a value if it is congruent to that, as with the bytes that Montgomery reduction clears. */
  private settleLow(within: Case, equation: Equation, i: number, value: Polynomial): boolean {
    const { cone, precision, shortReach } = within.knowledge;
    const { digits, weights, pc } = equation;
    const ratio = weights[i + 1] / weights[i];
    const modulus = ratio < 0n ? -ratio : ratio;
    const scale = (1n << precision) / modulus;
    const identity = new Identity(within, scale * modulus).start(
      minus(polynomialOf(digits[i]), value),
      scale,
    );
    identity.run(cone.positionOf(equation) as number, shortReach);
    if (identity.polynomial.size > 0) return false;
    const then: Argument = { rule: 'rewrite', scale, steps: identity.steps, then: EVIDENT };
    this.record(equation, digits[i], value, {
      argument: { rule: 'congruence', modulus, then },
      cases: 1,
      oldestPc: pc,
    });
    return true;
  }

  private settleTop(within: Case, equation: Equation, bit: Variable): void {
    const { samples, cone, isThorough } = within.knowledge;
    // A split is in vain if two samples agree on the nearest controls and the last dropped carry, and not on the bit.
    const canSplit = (controls: Set<Variable>): boolean => {
      const numbers = [...new Set([...controls].map(({ unary }) => unary))];
      const nearest = [
        ...numbers.slice(0, isThorough ? undefined : NEAREST_CONTROLS).flat(),
        ...this.dropped.slice(-1),
      ];
      const groups = groupBy(within.samples, (sample) =>
        nearest.map((one) => samples.of(one)[sample]).join(''),
      );
      return [...groups.values()].every(
        (group) => new Set(group.map((sample) => samples.of(bit)[sample])).size === 1,
      );
    };
    const found = byCases(within, valueOfBit(bit), { isOptional: cone.isLive(bit), canSplit });
    if (!found) return;
    const value = found.value ?? constant(0);
    this.record(
      equation,
      bit,
      value,
      (within === this.path && this.summarise(equation, bit, found)) || found,
    );
  }

  /** Proves where a long derivation ended, so that neither the checker nor a later derivation need repeat it. */
  private summarise(equation: Equation, bit: Variable, found: Found): Found | undefined {
    const { estimate, argument, value } = found;
    const { context, knowledge } = this.path;
    if (!estimate || !value || found.cases !== 1 || argument.rule === 'split') return undefined;
    const scale = 1n << knowledge.precision;
    const exact = combine([1, estimate.polynomial], [-scale, polynomialOf(bit)]);
    if (estimate.work < SUMMARY_GAIN * exact.size + knowledge.shortReach) return undefined;
    const allBits = [...exact.values()].reduce((bits, weight) => bits | weight, 0n);
    const factor = allBits & -allBits;
    const polynomial = new Map([...exact].map(([monomial, weight]) => [monomial, weight / factor]));
    const steps = estimate.steps.map((step) => ({ ...step, weight: -step.weight }));
    const fact = context.prove(polynomial, { rule: 'rewrite', scale: factor, steps, then: EVIDENT });
    knowledge.summaries.set(equation, fact);

    const direct: Argument = {
      rule: 'rewrite',
      scale,
      steps: [{ fact, monomial: UNIT, weight: factor }],
      then: EVIDENT,
    };
    if (argument.rule !== 'sides') return { ...found, argument: direct };
    return { ...found, argument: { ...argument, [argument.most === EVIDENT ? 'least' : 'most']: direct } };
  }

  /** Logic on carries often only adds them up, or finds again the carries that were dropped just before. */
  private settleLogic(within: Case, equation: Equation): void {
    const [bit] = equation.digits;
    const { samples, system, settled } = within.knowledge;
    if (isLinear(equation.expression) || !this.isNew(within, bit)) return;
    const recent = this.dropped.slice(-RECENT_CARRIES).reverse().map(polynomialOf);
    const guesses = [
      new Map([...equation.expression].filter(([{ factors }]) => factors.length <= 1)),
      ...recent,
      ...recent.flatMap((a, i) => recent.slice(i + 1).map((b) => combine([1, a], [1, b]))),
    ];
    // The carry into this step has been dealt with, and is now just a bit.
    const isGiven = (one: Variable): boolean => system.definitionOf(one)?.kind === 'name' && settled.has(one);
    for (const guess of guesses) {
      const difference = minus(polynomialOf(bit), guess);
      const errors = samples.evaluate(difference);
      if (within.samples.some((sample) => errors[sample] !== 0n)) continue;
      const { lo, hi } = within.context.bound(difference);
      const modulus = hi - lo + 1n;
      const nearby = within.restrictedTo(new Cone(system, variablesOf(difference), within.assumed, isGiven));
      const { argument: then } = argueCongruence(nearby, difference, modulus, { isOptional: true });
      if (then)
        return this.record(equation, bit, guess, {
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
    const isPromising =
      digits.length <= FEW_VALUES && !cone.isLocal(digits[0]) && within.samples.length >= LEAST_SAMPLES;
    const canSplit = (): boolean => isThorough || isPromising;
    for (const value of [0, 1]) {
      for (const bit of value ? digits : digits.toReversed()) {
        if (!within.isFree(bit)) continue;
        if (within.observed(bit).has(1 - value)) break;
        const found = byCases(within.assume([bit, 1 - value]), contradictionAt(bit), {
          isOptional: true,
          canSplit,
        });
        if (!found) break;
        const cases = value ? ([found.argument, EVIDENT] as const) : ([EVIDENT, found.argument] as const);
        this.record(equation, bit, constant(value), { ...found, argument: { rule: 'split', bit, cases } });
      }
    }
  }

  /** Has the checker confirm a digit's value. In the arm of a branch, the lemma is multiplied by that arm's condition. */
  private record({ guard, pc }: Equation, digit: Variable, value: Polynomial, found: Found): void {
    const { context, knowledge } = this.path;
    const { estimate, cases, oldestPc = pc } = found;
    const number = constantOf(value);
    const gap = estimate && number === 0n ? (1n << knowledge.precision) - estimate.hi : 0n;
    const margin = gap > 0n ? Number(knowledge.precision) + 1 - bitLength(gap) : undefined;
    const settled = { value, oldestPc, cases, margin };
    if (guard.length === 0 && number !== undefined) {
      context.fix(digit, number, found.argument);
      knowledge.settled.set(digit, settled);
      return;
    }
    let [polynomial, argument] = [minus(polynomialOf(digit), value), found.argument];
    for (const [bit, isSet] of guard.toReversed()) {
      polynomial = multiply(polynomial, isSet ? polynomialOf(bit) : minus(constant(1), polynomialOf(bit)));
      argument = { rule: 'split', bit, cases: isSet ? [EVIDENT, argument] : [argument, EVIDENT] };
    }
    knowledge.settled.set(digit, { ...settled, fact: context.prove(polynomial, argument) });
  }
}
