/** Checks arguments, in exact integer arithmetic. Nothing counts as known unless it has passed through here. */
import {
  addTerm,
  exactly,
  type Monomial,
  type Polynomial,
  productOfRanges,
  type Range,
  times,
  UNIT,
  type Variable,
} from './polynomial';
import type { Fact, System } from './system';

/** The polynomial is a multiple of `modulus` or, without one, lies between those bounds that are given. */
export interface Claim {
  polynomial: Polynomial;
  modulus?: bigint;
  least?: bigint;
  most?: bigint;
}

/** weight · monomial · fact, which is 0. */
export interface Step {
  fact: Fact;
  monomial: Monomial;
  weight: bigint;
}

export type Argument =
  /** Every coefficient is a multiple of the modulus, or the variables' ranges give the bounds. */
  | { rule: 'evident' }
  /** The claim is scaled, and the steps are added to it. */
  | { rule: 'rewrite'; scale: bigint; steps: readonly Step[]; then: Argument }
  /** The steps add up to a polynomial that cannot be 0, so no input meets the assumptions. */
  | { rule: 'absurd'; steps: readonly Step[] }
  | { rule: 'split'; bit: Variable; cases: readonly [Argument, Argument] }
  | { rule: 'sides'; least: Argument; most: Argument }
  /** A multiple of the modulus that is smaller than the modulus is 0. */
  | { rule: 'congruence'; modulus: bigint; then: Argument };

/** An argument did not hold. That is a fault in the search, and never in the kernel. */
export class InvalidArgument extends Error {}

/** Assumptions about some bits, and the lemmas that have been proved under them. */
export class Context {
  private isContradictory: boolean;
  private readonly ranges: Map<Variable, Range>;
  private readonly lemmas = new Set<Fact>();

  constructor(
    private readonly system: System,
    private readonly parent?: Context,
  ) {
    this.ranges = new Map(parent?.ranges);
    this.isContradictory = parent?.isEmpty ?? false;
  }

  /** The assumptions contradict each other. */
  get isEmpty(): boolean {
    return this.isContradictory;
  }

  assume(bit: Variable, value: number): Context {
    const child = new Context(this.system, this);
    child.narrow(bit, exactly(value));
    return child;
  }

  rangeOf(variable: Variable): Range {
    return this.ranges.get(variable) ?? variable;
  }

  /** The variable's value, if it has only one. */
  valueOf(variable: Variable): bigint | undefined {
    const { lo, hi } = this.rangeOf(variable);
    return lo === hi ? lo : undefined;
  }

  /** The polynomial, with the values of the variables that have only one. */
  simplify(polynomial: Polynomial): Polynomial {
    const simpler = new Map<Monomial, bigint>();
    for (const [{ factors }, coefficient] of polynomial) {
      let [monomial, weight] = [UNIT, coefficient];
      for (const variable of factors) {
        const value = this.valueOf(variable);
        if (value === undefined) monomial = times(monomial, variable.monomial);
        else weight *= value;
      }
      addTerm(simpler, monomial, weight);
    }
    return simpler;
  }

  /** Bounds each term by itself, and adds the bounds up. */
  bound(polynomial: Polynomial): Range {
    let [lo, hi] = [0n, 0n];
    for (const [{ factors }, coefficient] of this.simplify(polynomial)) {
      const term = factors.map((one) => this.rangeOf(one)).reduce(productOfRanges, exactly(coefficient));
      lo += term.lo;
      hi += term.hi;
    }
    return { lo, hi };
  }

  /** Throws unless the argument shows that the claim holds on every input that meets the assumptions. */
  require(claim: Claim, argument: Argument): void {
    if (!this.follows(claim, argument)) throw new InvalidArgument('the checker refused an argument');
  }

  /** Proves that a polynomial is 0, so that later steps may use it. */
  prove(polynomial: Polynomial, argument: Argument): Fact {
    const lemma = { polynomial: new Map(polynomial) };
    this.require({ polynomial, least: 0n, most: 0n }, argument);
    this.lemmas.add(lemma);
    return lemma;
  }

  /** Proves that a variable has only one value. */
  fix(variable: Variable, value: bigint, argument: Argument): void {
    const polynomial = new Map([[variable.monomial, 1n]]);
    addTerm(polynomial, UNIT, -value);
    this.require({ polynomial, least: 0n, most: 0n }, argument);
    this.narrow(variable, exactly(value));
  }

  private narrow(variable: Variable, { lo, hi }: Range): void {
    const old = this.rangeOf(variable);
    const range = { lo: lo > old.lo ? lo : old.lo, hi: hi < old.hi ? hi : old.hi };
    if (range.lo > range.hi) this.isContradictory = true;
    if (this.isEmpty || (range.lo === old.lo && range.hi === old.hi)) return;
    this.ranges.set(variable, range);
    for (const [other, implied] of variable.implies?.(Number(range.lo)) ?? []) this.narrow(other, implied);
  }

  private knows(fact: Fact): boolean {
    return this.system.has(fact) || this.lemmas.has(fact) || (this.parent?.knows(fact) ?? false);
  }

  private add(polynomial: Polynomial, scale: bigint, steps: readonly Step[]): Polynomial {
    const sum = new Map<Monomial, bigint>();
    for (const [monomial, coefficient] of polynomial) addTerm(sum, monomial, scale * coefficient);
    for (const { fact, monomial, weight } of steps) {
      if (!this.knows(fact)) throw new InvalidArgument('an argument used something that was not proved');
      for (const [other, coefficient] of fact.polynomial)
        addTerm(sum, times(monomial, other), weight * coefficient);
    }
    return this.simplify(sum);
  }

  private follows(claim: Claim, argument: Argument): boolean {
    if (this.isEmpty) return true;
    const { polynomial, modulus, least, most } = claim;
    switch (argument.rule) {
      case 'evident': {
        if (modulus) return [...this.simplify(polynomial).values()].every((one) => one % modulus === 0n);
        const { lo, hi } = this.bound(polynomial);
        return lo >= (least ?? lo) && hi <= (most ?? hi);
      }
      case 'rewrite': {
        const { scale, steps, then } = argument;
        if (scale <= 0n) return false;
        const sum = this.add(polynomial, scale, steps);
        // The polynomial is an integer, so it is at most m if it is below m + 1.
        const scaled: Claim = modulus
          ? {
              polynomial: new Map(
                [...sum].filter(([, coefficient]) => coefficient % (scale * modulus) !== 0n),
              ),
              modulus: scale * modulus,
            }
          : {
              polynomial: sum,
              least: least === undefined ? undefined : scale * (least - 1n) + 1n,
              most: most === undefined ? undefined : scale * (most + 1n) - 1n,
            };
        return this.follows(scaled, then);
      }
      case 'absurd': {
        const { lo, hi } = this.bound(this.add(new Map(), 1n, argument.steps));
        return lo > 0n || hi < 0n;
      }
      case 'split': {
        const { bit, cases } = argument;
        return bit.isBit && [0, 1].every((value) => this.assume(bit, value).follows(claim, cases[value]));
      }
      case 'sides':
        return (
          !modulus &&
          this.follows({ polynomial, least }, argument.least) &&
          this.follows({ polynomial, most }, argument.most)
        );
      case 'congruence': {
        const { lo, hi } = this.bound(polynomial);
        const isSmall = -argument.modulus < lo && hi < argument.modulus && argument.modulus > 0n;
        const multiple = { polynomial, modulus: argument.modulus };
        return least === 0n && most === 0n && isSmall && this.follows(multiple, argument.then);
      }
    }
  }
}
