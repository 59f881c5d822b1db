/** Case analysis: where no single derivation works, it splits on a control and tries both cases. */
import { abs } from '../../../lib/bigint';
import type { Argument } from '../trusted/checker';
import {
  addTerm,
  minus,
  type Monomial,
  type Polynomial,
  times,
  UNIT,
  type Variable,
} from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { type Aim, Estimate } from './estimate';

export const EVIDENT: Argument = { rule: 'evident' };

export interface Found {
  argument: Argument;
  /** The value that a digit was shown to have. A case that cannot occur has none. */
  value?: Polynomial;
  cases: number;
  /** The derivation, if there was only one. */
  estimate?: Estimate;
  oldestPc?: number;
}

/** Tries one case without splitting it. If that fails, it adds the bits on which a split may help to `controls`. */
export type Attempt = (within: Case, reach: number, controls: Set<Variable>) => Found | undefined;

/** The work that one case analysis may take, and that it takes for a lemma which may not be needed. */
const MOST_WORK = 2_000_000;
const MOST_OPTIONAL_WORK = 100_000;
const WORK_PER_CASE = 100;

/** A value with more terms than this explains nothing, and is left to the case analysis of the identity. */
const MOST_TERMS = 8;

/** Runs an estimate without the comparisons, and then with those of each side if it met any. */
export function onEachSide(
  sides: readonly Aim['side'][],
  controls: Set<Variable>,
  run: (side: Aim['side']) => [Estimate, Found | undefined],
): Found | undefined {
  for (const side of [0 as const, ...sides]) {
    const [estimate, found] = run(side);
    if (found) return { ...found, oldestPc: estimate.oldestPc };
    for (const control of estimate.controls) controls.add(control);
    if (!estimate.hasComparison) break;
  }
  return undefined;
}

/** The equations that an assumption may break at once, the latest first. */
function constraintsOf({ knowledge: { system, cone }, assumed }: Case): Set<Equation> {
  return new Set(
    assumed.toReversed().flatMap((bit) => [system.definitionOf(bit) ?? [], cone.linksOf(bit)].flat()),
  );
}

/** Shows that the assumptions contradict one equation, by the ranges alone. */
function plainContradiction(within: Case): Found | undefined {
  const { context } = within;
  if (context.isEmpty) return { argument: EVIDENT, cases: 0 };
  for (const fact of constraintsOf(within)) {
    const { lo, hi } = context.bound(fact.polynomial);
    if (lo > 0n || hi < 0n)
      return { argument: { rule: 'absurd', steps: [{ fact, monomial: UNIT, weight: 1n }] }, cases: 0 };
  }
  return undefined;
}

/** A bit of which the ranges alone rule out one value, in an equation between bits. */
function forcedBit(within: Case): Variable | undefined {
  const { context } = within;
  for (const { kind, polynomial } of constraintsOf(within)) {
    if (kind !== 'unary' && kind !== 'name') continue;
    const { lo, hi } = context.bound(polynomial);
    for (const [{ factors }, coefficient] of context.simplify(polynomial)) {
      const isCandidate = factors.length === 1 && factors[0].isBit && !within.solutionOf(factors[0]);
      if (isCandidate && (lo + abs(coefficient) > 0n || hi - abs(coefficient) < 0n)) return factors[0];
    }
  }
  return undefined;
}

/** Whether a difference is 0 says how two bytes compare only once its borrow is known too. */
function borrowsOfTests({ assumed, knowledge: { system } }: Case): Variable[] {
  return assumed.flatMap((bit) =>
    (bit.implies?.(1) ?? []).flatMap(([byte]) => {
      const difference = byte.isBit ? undefined : system.definitionOf(byte);
      return difference?.kind === 'sum' ? [difference.digits[1]] : [];
    }),
  );
}

/** Shows that a bit cannot have the value that is assumed, by bounding the equation that defines it. */
export const contradictionAt =
  (bit: Variable): Attempt =>
  (within, reach, controls) => {
    const { system, cone, precision } = within.knowledge;
    const definition = system.definitionOf(bit);
    const equation = definition && system.definitionOf(within.solutionOf(definition)?.carry ?? bit);
    const position = cone.positionOf(equation);
    if (!equation || position === undefined || within.samples.length > 0) return undefined;
    // A bit that is assumed set is refuted by an upper bound, and the other way round.
    const slope = within.solutionOf(definition ?? bit)?.value.get(bit.monomial) ?? 1n;
    const isSet = within.context.valueOf(bit) === 1n;
    return onEachSide([isSet === slope > 0n ? 1 : -1], controls, (side) => {
      const estimate = new Estimate(within, { side, unit: 1n << precision }).startFrom(equation);
      const isAbsurd = estimate.run(position - 1, reach, () => estimate.lo > 0n || estimate.hi < 0n);
      return [
        estimate,
        isAbsurd ? { argument: { rule: 'absurd', steps: estimate.steps }, cases: 1 } : undefined,
      ];
    });
  };

/** bit·monomial, where a set bit of a number in unary implies the bits below it. */
function timesBit(bit: Variable, monomial: Monomial): Monomial {
  const others = monomial.factors.filter((factor) => factor.unary !== bit.unary || factor.id > bit.id);
  const isImplied = others.some(({ unary }) => unary === bit.unary);
  return others.reduce((product, factor) => times(product, factor.monomial), isImplied ? UNIT : bit.monomial);
}

function joinValues(bit: Variable, ifClear?: Polynomial, ifSet?: Polynomial): Polynomial | undefined {
  if (!ifClear || !ifSet) return ifClear ?? ifSet;
  const value = new Map(ifClear);
  for (const [monomial, step] of minus(ifSet, ifClear)) addTerm(value, timesBit(bit, monomial), step);
  return value;
}

class CaseAnalysis {
  /** The cases succeeded, but their values have too many terms together. Longer derivations would not change that. */
  isTooComplex = false;

  constructor(
    private readonly attempt: Attempt,
    private readonly reach: number,
    private readonly mostWork: number,
    /** How many of the assumptions were made before the analysis began. */
    private readonly given: number,
  ) {}

  run(within: Case): Found | undefined {
    within.knowledge.checkLimits();
    if ((within.knowledge.work += WORK_PER_CASE) > this.mostWork) return undefined;
    const controls = new Set<Variable>();
    if (within.samples.length === 0) {
      const contradiction = plainContradiction(within);
      if (contradiction) return contradiction;
      const forced = forcedBit(within);
      if (forced) return this.splitOn(within, forced);
    }
    let found = this.attempt(within, this.reach, controls);
    // Two assumptions are always put to the test. The others are, once nothing else is left to split on.
    const own = within.assumed.slice(this.given);
    const first = own.filter((bit) => bit === within.unlikely || bit === own.at(-1));
    for (const bit of new Set([...first, ...own.toReversed()])) {
      if (found || (!first.includes(bit) && controls.size > 0)) break;
      found = contradictionAt(bit)(within, this.reach, controls);
    }
    return found ?? this.split(within, new Set([...controls, ...borrowsOfTests(within)]));
  }

  split(within: Case, controls: Set<Variable>): Found | undefined {
    const first = [...controls].find((bit) => !within.isFixed(bit));
    if (!first) return undefined;
    const open = first.unary.filter((bit) => !within.isFixed(bit));
    return this.splitOn(within, open[open.length >> 1]);
  }

  private splitOn(within: Case, bit: Variable): Found | undefined {
    const ifClear = this.run(within.assume([bit, 0]));
    const ifSet = ifClear && this.run(within.assume([bit, 1]));
    const value = joinValues(bit, ifClear?.value, ifSet?.value);
    this.isTooComplex ||= value !== undefined && value.size > MOST_TERMS;
    if (!ifSet || this.isTooComplex) return undefined;
    return {
      argument: { rule: 'split', bit, cases: [ifClear.argument, ifSet.argument] },
      value,
      cases: ifClear.cases + ifSet.cases,
      oldestPc: ifSet.oldestPc ?? ifClear.oldestPc,
    };
  }
}

interface Options {
  /** The proof may do without this lemma. */
  isOptional?: boolean;
  /** Whether a split on these controls could succeed at all. */
  canSplit?(controls: Set<Variable>): boolean;
}

/** Tries one derivation, then cases with short derivations, and then cases with long ones. */
export function byCases(
  within: Case,
  attempt: Attempt,
  { isOptional, canSplit }: Options = {},
): Found | undefined {
  const { knowledge, samples, assumed } = within;
  const controls = new Set<Variable>();
  let found =
    (samples.length === 0 ? plainContradiction(within) : undefined) ?? attempt(within, Infinity, controls);
  if (found || canSplit?.(controls) === false) return found;
  for (const bit of borrowsOfTests(within)) controls.add(bit);
  const isBrief = knowledge.isRefuted || (isOptional && !knowledge.isThorough);
  for (const reach of isBrief ? [knowledge.shortReach] : [knowledge.shortReach, Infinity]) {
    const mostWork = knowledge.work + (isBrief ? MOST_OPTIONAL_WORK : MOST_WORK);
    const analysis = new CaseAnalysis(attempt, reach, mostWork, assumed.length);
    found = analysis.split(within, controls);
    if (found || analysis.isTooComplex) break;
  }
  return found;
}
