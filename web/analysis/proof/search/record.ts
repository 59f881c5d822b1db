/** Has the checker confirm a lemma, and adds it to what is known on a path. */
import { bitLength } from '../../../lib/bigint';
import type { Argument } from '../trusted/checker';
import {
  combine,
  constant,
  constantOf,
  minus,
  multiply,
  type Polynomial,
  polynomialOf,
  UNIT,
  type Variable,
} from '../trusted/polynomial';
import type { Equation } from '../trusted/system';
import type { Case } from './case';
import { EVIDENT, type Found } from './cases';

/** A derivation is kept as a summary if it took this many times as much work as its result has terms. */
const SUMMARY_GAIN = 4;

/** In the arm of a branch, the lemma that a digit has a value is multiplied by that arm's condition. */
export function record(
  path: Case,
  { guard, pc }: Equation,
  digit: Variable,
  value: Polynomial,
  found: Found,
): void {
  const { context, knowledge } = path;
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

/**
 * Proves where the long derivation of a carry ended, so that neither the checker nor a later derivation need repeat it.
 * Returns the same finding, with an argument that rests on that summary.
 */
export function summarise(
  { context, knowledge }: Case,
  equation: Equation,
  bit: Variable,
  found: Found,
): Found {
  const { estimate, argument, value } = found;
  if (!estimate || !value || equation.guard.length > 0) return found;
  const scale = 1n << knowledge.precision;
  const exact = combine([1, estimate.polynomial], [-scale, polynomialOf(bit)]);
  if (estimate.work < SUMMARY_GAIN * exact.size + knowledge.shortReach) return found;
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
