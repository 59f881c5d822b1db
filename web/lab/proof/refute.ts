/** Looks for an input on which a kernel is wrong, with the verdict's tester. Only a real run counts. */
import type { Findings } from '../../analysis/proof/findings';
import { bothForms, hasRawForm } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import { takesRanges } from '../../catalog/user/ranges';
import { parseVectors } from '../../catalog/user/vectors';
import type { Run } from '../../run/run';
import { spoiltResultOf } from '../verdict/abi/check';
import { Allowance, type Budget, DEFAULT_BUDGET, divideBudget } from '../verdict/budget';
import { firstDroppedAt } from '../verdict/carries/blame';
import type { Case } from '../verdict/cases';
import type { Failure } from '../verdict/failure';
import { isInRange } from '../verdict/inputs/range';
import { type Settings, tryCases } from '../verdict/results';
import { slowAfter } from '../verdict/trial';

/** The cycles for the search that aims at what a proof left open, and for the cases near those with rare carries. */
const AIMED_BUDGET = 200_000_000;
const NEAR_RARE_BUDGET = 50_000_000;

/** A short search gets this share of each budget. That many tests are enough to give the aimed search its start. */
const SHORT_SHARE = 0.1;

export interface Effort {
  seed: number;
  /** The value of `performance.now()` after which nothing new is started. */
  deadline: number;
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

const failureIn = (run: Run, settings: Settings): Failure | undefined =>
  tryCases({ ...run, kernel: withRange(run.kernel) }, settings).results.failure;

/** The tester starts from zeros, and so misses a register that is used before it is set. A proof takes it as unknown. */
function unsetFailureOf(run: Run): Failure | undefined {
  const one: Case = { kind: 'random', inputs: run.kernel.example, raw: false };
  const violation = spoiltResultOf(run, one, slowAfter(run));
  return violation && { ...one, status: violation.message };
}

/**
 * A wrong kernel can keep the prover busy until its time is up, so a user's kernel first gets a short search. A
 * built-in kernel gets only the few cases that the tester always runs, on the engine that needs no time to start.
 */
export function quickFailureOf(run: Run, { seed, deadline }: Effort): Failure | undefined {
  const { kernel } = run;
  if (!kernel.build)
    return failureIn(run, { seed, engine: 'avr8js', budget: budgetOf(0, deadline), vectors: [] });
  return failureIn(run, {
    seed,
    engine: 'wasm',
    budget: budgetOf(SHORT_SHARE, deadline),
    vectors: parseVectors(kernel, kernel.build.description.vectors ?? ''),
    aim: { pcs: [], allowance: new Allowance(SHORT_SHARE * AIMED_BUDGET, deadline) },
  });
}

const openPcsOf = ({ carries }: Findings): number[] =>
  carries.filter(({ status }) => status === 'open').map(({ pc }) => pc);

/** Runs the suspects of an attempt that did not succeed, then the verdict's tests, and then the aimed search. */
export function searchedFailureOf(
  run: Run,
  findings: Findings,
  { seed, deadline }: Effort,
  wasTested: boolean,
): Failure | undefined {
  const kernel = withRange(run.kernel);
  const suspects = findings.suspects
    .map((inputs): Case => ({ kind: 'searched', inputs, raw: hasRawForm(kernel) }))
    .filter((one) => isInRange(kernel, one));
  const budget = budgetOf(wasTested ? SHORT_SHARE : 1, deadline);
  const aim = { pcs: openPcsOf(findings), allowance: new Allowance(AIMED_BUDGET, deadline) };
  const nearRare = new Allowance(NEAR_RARE_BUDGET, deadline);
  const failure = failureIn(run, { seed, engine: 'wasm', budget, vectors: [], suspects, aim, nearRare });
  // The verdict reports an unset value itself, as a breach of the calling convention.
  return failure ?? (wasTested ? undefined : unsetFailureOf(run));
}

/** If no carry explains a wrong result, the first open one that is set is the place to start looking. */
export function withLostCarry(run: Run, failure: Failure, findings: Findings): Failure {
  if (failure.droppedCarry || !failure.wrongByte) return failure;
  const { stored } = bothForms(run.kernel, failure.inputs, failure.raw);
  const first = firstDroppedAt(run, stored, openPcsOf(findings));
  return first ? { ...failure, droppedCarry: { ...first, isOnlySuspected: true } } : failure;
}
