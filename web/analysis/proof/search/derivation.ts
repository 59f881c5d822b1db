/** A polynomial that is rewritten step by step, without a change to its value. The steps become an argument. */
import type { Step } from '../trusted/checker';
import {
  type Monomial,
  type Polynomial,
  productOfRanges,
  type Range,
  times,
  UNIT,
  type Variable,
} from '../trusted/polynomial';
import type { Equation, Fact } from '../trusted/system';
import type { Case } from './case';

export interface Term extends Range {
  readonly monomial: Monomial;
  /** All of its factors are bits, and it has at least one. */
  readonly isBits: boolean;
  weight: bigint;
  /** The weight at which the bounds last counted it. */
  counted: bigint;
  isChanged: boolean;
}

/** A monomial with fixed variables is a multiple of a shorter one. */
interface Multiple {
  term: Term;
  factor: bigint;
}

/** A derivation is abandoned once it has changed this many terms for each equation of the path. */
const WORK_PER_EQUATION = 150;
const LEAST_WORK = 50_000;
const WORK_PER_SHORT_STEP = 20;

const without = (monomial: Monomial, variable: Variable): Monomial =>
  monomial.factors[0] === variable
    ? (monomial.rest as Monomial)
    : times(monomial.factors[0].monomial, without(monomial.rest as Monomial, variable));

export abstract class Derivation {
  readonly steps: Step[] = [];
  /** How many terms have been changed. */
  work = 0;
  protected readonly changed: Term[] = [];
  private readonly terms = new Map<Monomial, Term | Multiple>();
  private readonly byVariable = new Map<Variable, Term[]>();

  /** By position in the cone: whether a term has had a digit of the equation. */
  private readonly isPending: Uint8Array;

  constructor(protected readonly within: Case) {
    this.isPending = new Uint8Array(within.knowledge.cone.equations.length);
  }

  /** The terms that count. */
  get polynomial(): Map<Monomial, bigint> {
    const polynomial = new Map<Monomial, bigint>();
    for (const term of this.terms.values())
      if ('weight' in term && this.counts(term.weight)) polynomial.set(term.monomial, term.weight);
    return polynomial;
  }

  /** @param reach the most equations that the derivation may use */
  protected isTooLong(reach: number): boolean {
    const { length } = this.within.knowledge.cone.equations;
    return this.work > Math.min(WORK_PER_SHORT_STEP * reach, LEAST_WORK + WORK_PER_EQUATION * length);
  }

  start(polynomial: Polynomial, scale: bigint): this {
    for (const [monomial, coefficient] of polynomial) this.add(monomial, scale * coefficient);
    return this;
  }

  use(fact: Fact, monomial: Monomial, weight: bigint): void {
    this.steps.push({ fact, monomial, weight });
    for (const [other, coefficient] of fact.polynomial)
      this.add(times(monomial, other), weight * coefficient);
  }

  /** The equations from a position back that define a variable of the polynomial, or whose carry may be assumed. */
  protected *equationsFrom(from: number): Generator<Equation> {
    const { equations, isTest } = this.within.knowledge.cone;
    const { isPending } = this;
    for (let position = from; position >= 0; position--)
      if (isPending[position] || isTest[position]) yield equations[position];
  }

  protected abstract counts(weight: bigint): boolean;

  /** A multiple of the divisor that cancels the weight, divided by that divisor. */
  protected abstract quotient(weight: bigint, divisor: bigint): bigint | undefined;

  protected termsWith(variable: Variable): Term[] {
    return this.byVariable.get(variable)?.filter(({ weight }) => this.counts(weight)) ?? [];
  }

  protected weightOf(monomial: Monomial): bigint {
    const term = this.terms.get(monomial);
    return term && 'weight' in term ? term.weight : 0n;
  }

  /**
   * Cancels each term that has the variable, by a fact in which it has this coefficient.
   * @param kept the weight that the variable by itself keeps
   */
  protected eliminate(
    variable: Variable,
    fact: Fact,
    coefficient = fact.polynomial.get(variable.monomial),
    kept = 0n,
  ): void {
    // A square takes two rounds.
    for (let isRepeated = Boolean(coefficient); isRepeated;) {
      isRepeated = false;
      const terms = this.termsWith(variable).map(({ monomial, weight }) => ({ monomial, weight }));
      for (const { monomial, weight } of terms) {
        const multiple = this.quotient(
          (monomial === variable.monomial ? kept : 0n) - weight,
          coefficient as bigint,
        );
        if (!multiple) continue;
        const cofactor = without(monomial, variable);
        this.use(fact, cofactor, multiple);
        isRepeated ||= cofactor.factors.includes(variable);
      }
    }
  }

  /** Puts in the digits that a lemma or a number in unary gives. */
  protected substitute(digits: readonly Variable[]): void {
    const { within } = this;
    for (const digit of digits) {
      const solution = within.solutionOf(digit);
      if (solution) {
        this.eliminate(digit, solution.equation);
        this.substitute(solution.equation.digits);
      }
      const fact = within.knowledge.settled.get(digit)?.fact;
      if (fact) this.eliminate(digit, fact, 1n);
    }
  }

  private add(monomial: Monomial, weight: bigint): void {
    const { knowledge } = this.within;
    this.work++;
    if (++knowledge.work % 0x10000 === 0) knowledge.checkLimits();
    const entry = this.terms.get(monomial) ?? this.register(monomial);
    const term = 'weight' in entry ? entry : entry.term;
    term.weight += 'weight' in entry ? weight : weight * entry.factor;
    if (!term.isChanged) this.changed.push(term);
    term.isChanged = true;
  }

  private register(monomial: Monomial): Term | Multiple {
    const { context } = this.within;
    const { cone, system } = this.within.knowledge;
    const { factors } = monomial;
    const fixed = factors.find((factor) => this.within.isFixed(factor));
    let entry: Term | Multiple;
    if (fixed) {
      const value = context.valueOf(fixed) as bigint;
      const shorter = value === 0n ? UNIT : without(monomial, fixed);
      const other = this.terms.get(shorter) ?? this.register(shorter);
      entry = 'weight' in other ? { term: other, factor: value } : { ...other, factor: other.factor * value };
    } else {
      const { lo, hi } = factors.reduce<Range>(
        (range, factor) => productOfRanges(range, context.rangeOf(factor)),
        {
          lo: 1n,
          hi: 1n,
        },
      );
      const isBits = factors.length > 0 && factors.every(({ isBit }) => isBit);
      const term = (entry = { monomial, isBits, lo, hi, weight: 0n, counted: 0n, isChanged: false });
      factors.forEach((factor, i) => {
        if (factor === factors[i - 1]) return;
        const terms = this.byVariable.get(factor);
        if (terms) return void terms.push(term);
        this.byVariable.set(factor, [term]);
        const equation = system.definitionOf(factor);
        const carry = equation && cone.solutionOf(equation)?.carry;
        for (const definition of [equation, carry && system.definitionOf(carry)]) {
          const position = cone.positionOf(definition);
          if (position !== undefined) this.isPending[position] = 1;
        }
      });
    }
    this.terms.set(monomial, entry);
    return entry;
  }
}
