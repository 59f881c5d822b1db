/** Looks for an input on which a kernel is wrong, with the verdict's tester. Only a real run counts. */
import type { Findings } from '../../analysis/proof/findings';
import { bothForms, hasRawForm } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import { takesRanges } from '../../catalog/user/ranges';
import { parseVectors } from '../../catalog/user/vectors';
import type { Run } from '../../run/run';
import { checkAddresses } from '../verdict/abi/addresses';
import { spoiltResultOf } from '../verdict/abi/check';
import { Allowance, type Budget, DEFAULT_BUDGET, divideBudget } from '../verdict/budget';
import { firstDroppedAt } from '../verdict/carries/blame';
import type { Case } from '../verdict/cases';
import type { Failure } from '../verdict/failure';
import { isInRange } from '../verdict/inputs/range';
import { type Settings, type Tested, tryCases } from '../verdict/results';
import { costOf, slowAfter, type Trial } from '../verdict/trial';

/** The cycles for the search that aims at what a proof left open, and for the cases near those with rare carries. */
const AIMED_BUDGET = 200_000_000;
const NEAR_RARE_BUDGET = 50_000_000;

/** A short search gets this share of each budget. That many tests are enough to give the aimed search its start. */
const SHORT_SHARE = 0.1;

export interface Effort {
  seed: number;
  /** The value of `performance.now()` after which nothing new is started. */
  deadline: number;
  /** The kernel has passed the verdict's tests. */
  wasTested?: boolean;
}

/** A built-in kernel takes any stored element, also one that is not below p. */
const withRange = (kernel: Kernel): Kernel =>
  kernel.build || !takesRanges(kernel)
    ? kernel
    : { inputsBelow: 1n << BigInt(8 * kernel.family.bytes), ...kernel };

/** A share of the default budget for finding a failure, and all of it for explaining one. */
function budgetOf(share: number, deadline: number): Budget {
  const budget = divideBudget(DEFAULT_BUDGET, deadline);
  for (const part of ['cases', 'fedBack', 'carries', 'overlaps'] as const)
    budget[part] = new Allowance(share * budget[part].cycles, deadline);
  return budget;
}

const testsOf = (run: Run, settings: Settings): Tested =>
  tryCases({ ...run, kernel: withRange(run.kernel) }, settings);

/**
 * The tester calls a kernel with its operands in one place, and with zeros in all else. A proof assumes that place too.
 * So cases that passed are run again with junk in what the caller has not set, and the example in other places.
 */
function failureInOtherCalls(run: Run, passed: readonly Trial[], budget: Budget): Failure | undefined {
  for (const trial of passed) {
    const violation = spoiltResultOf(run, trial.one, slowAfter(trial));
    if (violation) return { ...trial.one, status: violation.message };
    budget.convention.spend(costOf(trial));
    if (budget.convention.isSpent) break;
  }
  const violation = checkAddresses(run, 'wasm', budget.addresses);
  return violation && { ...passed[0].one, status: violation.message };
}

/**
 * A wrong kernel can keep the prover busy until its time is up, so a user's kernel first gets a short search. A
 * built-in kernel gets only the few cases that the tester always runs, on the engine that needs no time to start.
 */
export function quickFailureOf(run: Run, { seed, deadline, wasTested }: Effort): Failure | undefined {
  const { kernel } = run;
  if (!kernel.build)
    return testsOf(run, { seed, engine: 'avr8js', budget: budgetOf(0, deadline), vectors: [] }).results
      .failure;
  const budget = budgetOf(SHORT_SHARE, deadline);
  const vectors = parseVectors(kernel, kernel.build.description.vectors ?? '');
  const aim = { pcs: [], allowance: new Allowance(SHORT_SHARE * AIMED_BUDGET, deadline) };
  const { results, passed } = testsOf(run, { seed, engine: 'wasm', budget, vectors, aim });
  // The verdict makes the other calls itself, and reports their faults as breaches of the calling convention.
  return results.failure ?? (wasTested ? undefined : failureInOtherCalls(run, passed, budget));
}

const openPcsOf = ({ carries }: Findings): number[] =>
  carries.filter(({ status }) => status === 'open').map(({ pc }) => pc);

/** Runs the suspects of an attempt that did not succeed, then the verdict's tests, and then the aimed search. */
export function searchedFailureOf(
  run: Run,
  findings: Findings,
  { seed, deadline, wasTested }: Effort,
): Failure | undefined {
  const kernel = withRange(run.kernel);
  const suspects = findings.suspects
    .map((inputs): Case => ({ kind: 'searched', inputs, raw: hasRawForm(kernel) }))
    .filter((one) => isInRange(kernel, one));
  const budget = budgetOf(wasTested ? SHORT_SHARE : 1, deadline);
  const aim = { pcs: openPcsOf(findings), allowance: new Allowance(AIMED_BUDGET, deadline) };
  const nearRare = new Allowance(NEAR_RARE_BUDGET, deadline);
  return testsOf(run, { seed, engine: 'wasm', budget, vectors: [], suspects, aim, nearRare }).results.failure;
}

/** If no carry explains a wrong result, the first open one that is set is the place to start looking. */
export function withLostCarry(run: Run, failure: Failure, findings: Findings): Failure {
  if (failure.droppedCarry || !failure.wrongByte) return failure;
  const { stored } = bothForms(run.kernel, failure.inputs, failure.raw);
  const first = firstDroppedAt(run, stored, openPcsOf(findings));
  return first ? { ...failure, droppedCarry: { ...first, isOnlySuspected: true } } : failure;
}
