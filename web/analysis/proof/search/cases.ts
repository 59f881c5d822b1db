/** Case analysis: where no single derivation works, it splits on a control and tries both cases. */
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

/** So many cases may be tried with short derivations, and so many with long ones. */
const MOST_SHORT_CASES = 20_000;
const MOST_LONG_CASES = 32;

/** Runs an estimate without the comparisons, and then with those of each side if it met any. */
export function onEachSide(
  sides: readonly Aim['side'][],
  controls: Set<Variable>,
  run: (side: Aim['side']) => [Estimate, Found | undefined],
): Found | undefined {
  for (const side of [0 as const, ...sides]) {
    const [estimate, found] = run(side);
    if (found) return { ...found, estimate, oldestPc: estimate.oldestPc };
    for (const control of estimate.controls) controls.add(control);
    if (!estimate.hasComparison) break;
  }
  return undefined;
}

/** Shows that the assumptions contradict the equation that defines one of their bits, by the ranges alone. */
function plainContradiction({ knowledge, context, assumed }: Case): Found | undefined {
  if (context.isEmpty) return { argument: EVIDENT, cases: 0 };
  for (const bit of assumed.toReversed()) {
    const fact = knowledge.system.definitionOf(bit);
    const { lo, hi } = context.bound(fact?.polynomial ?? new Map());
    if (fact && (lo > 0n || hi < 0n))
      return { argument: { rule: 'absurd', steps: [{ fact, monomial: UNIT, weight: 1n }] }, cases: 0 };
  }
  return undefined;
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
    return onEachSide([1, -1], controls, (side) => {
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
  constructor(
    private readonly attempt: Attempt,
    private readonly reach: number,
    private left: number,
    /** How many of the assumptions were made before the analysis began. */
    private readonly given: number,
  ) {}

  run(within: Case): Found | undefined {
    within.knowledge.checkLimits();
    if (this.left-- <= 0) return undefined;
    const controls = new Set<Variable>();
    const mayBeEmpty = within.samples.length === 0;
    let found =
      (mayBeEmpty ? plainContradiction(within) : undefined) ?? this.attempt(within, this.reach, controls);
    for (const bit of within.assumed.slice(this.given).slice(-3).reverse())
      found ??= contradictionAt(bit)(within, this.reach, controls);
    return found ?? this.split(within, controls);
  }

  split(within: Case, controls: Set<Variable>): Found | undefined {
    const first = [...controls].find((bit) => !within.isFixed(bit));
    if (!first) return undefined;
    const open = first.unary.filter((bit) => !within.isFixed(bit));
    const bit = open[open.length >> 1];
    const ifClear = this.run(within.assume([bit, 0]));
    const ifSet = ifClear && this.run(within.assume([bit, 1]));
    if (!ifSet) return undefined;
    return {
      argument: { rule: 'split', bit, cases: [ifClear.argument, ifSet.argument] },
      value: joinValues(bit, ifClear.value, ifSet.value),
      cases: ifClear.cases + ifSet.cases,
      oldestPc: ifSet.oldestPc ?? ifClear.oldestPc,
    };
  }
}

/**
 * Tries one derivation, then many short ones, and then a few long ones.
 * @param canSplit says whether a split on these controls could succeed at all
 */
export function byCases(
  within: Case,
  attempt: Attempt,
  canSplit: (controls: Set<Variable>) => boolean = () => true,
): Found | undefined {
  const controls = new Set<Variable>();
  const found =
    (within.samples.length === 0 ? plainContradiction(within) : undefined) ??
    attempt(within, Infinity, controls);
  if (found || !canSplit(controls)) return found;
  const { length } = within.assumed;
  return (
    new CaseAnalysis(attempt, within.knowledge.shortReach, MOST_SHORT_CASES, length).split(
      within,
      controls,
    ) ?? new CaseAnalysis(attempt, Infinity, MOST_LONG_CASES, length).split(within, controls)
  );
}
