/** Looks for an input on which a kernel is wrong, with the verdict's tester. Only a real run counts. */
import type { Findings } from '../../analysis/proof/findings';
import { bothForms, hasRawForm } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import { takesRanges } from '../../catalog/user/ranges';
import type { Run } from '../../run/run';
import { Allowance, type Budget, DEFAULT_BUDGET, divideBudget } from '../verdict/budget';
import { firstDroppedAt } from '../verdict/carries/blame';
import type { Case } from '../verdict/cases';
import type { Failure } from '../verdict/failure';
import { isInRange } from '../verdict/inputs/range';
import { tryCases } from '../verdict/results';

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

/** With this budget, the tester runs only the few cases that it always runs. It still explains a failure. */
function leastBudget(deadline: number): Budget {
  const none = new Allowance(0);
  const budget = divideBudget(DEFAULT_BUDGET, deadline);
  return { ...budget, cases: none, fedBack: none, carries: none, overlaps: none };
}

/** A handful of cases, on the engine that needs no time to start. */
export function quickFailureOf(run: Run, { seed, deadline }: Effort): Failure | undefined {
  const settings = { seed, engine: 'avr8js' as const, budget: leastBudget(deadline), vectors: [] };
  return tryCases({ ...run, kernel: withRange(run.kernel) }, settings).results.failure;
}

const openPcsOf = ({ carries }: Findings): number[] =>
  carries.filter(({ status }) => status === 'open').map(({ pc }) => pc);

/** Runs the suspects of an attempt that did not succeed, and then searches. */
export function searchedFailureOf(
  run: Run,
  findings: Findings,
  { seed, deadline }: Effort,
): Failure | undefined {
  const kernel = withRange(run.kernel);
  const suspects = findings.suspects
    .map((inputs): Case => ({ kind: 'searched', inputs, raw: hasRawForm(kernel) }))
    .filter((one) => isInRange(kernel, one));
  const budget = divideBudget(DEFAULT_BUDGET, deadline);
  return tryCases({ ...run, kernel }, { seed, engine: 'wasm', budget, vectors: [], suspects }).results
    .failure;
}

/** If no carry explains a wrong result, the first open one that is set is the place to start looking. */
export function withLostCarry(run: Run, failure: Failure, findings: Findings): Failure {
  if (failure.droppedCarry || !failure.wrongByte) return failure;
  const { stored } = bothForms(run.kernel, failure.inputs, failure.raw);
  const first = firstDroppedAt(run, stored, openPcsOf(findings));
  return first ? { ...failure, droppedCarry: { ...first, isOnlySuspected: true } } : failure;
}
