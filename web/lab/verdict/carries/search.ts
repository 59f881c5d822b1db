/** Searches for inputs that give the carries which have not been seen, by changing the inputs that came nearest. */
import { convertInputs, hasRawForm } from '../../../catalog/model/encoding';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Allowance } from '../budget';
import type { Case } from '../cases';
import { aimedAt } from '../inputs/aim';
import { Patterns } from '../inputs/patterns';
import { fitIntoRange, freeInputsOf, isInRange } from '../inputs/range';
import type { CarryTracker } from './tracker';

/** Many carries can have only one value. The search gives one up after this many tries for each cycle of its allowance. */
const PATIENCE = 1 / 100_000;

/** Replaces, adds to or subtracts from some bytes of a number. */
function changed(value: bigint, size: number, patterns: Patterns): bigint {
  const length = Math.min(size, patterns.pick([1, 1, 2, 4, 4, 8, 16, size]));
  const start = patterns.pick([patterns.below(size), length * patterns.below(Math.ceil(size / length))]);
  const [place, ones] = [BigInt(8 * start), (1n << BigInt(8 * length)) - 1n];
  const replaced = (bytes: bigint): bigint => (value & ~(ones << place)) | ((bytes & ones) << place);
  const step = (): bigint =>
    BigInt(patterns.pick([1, 1, 2, 1 << patterns.below(8), patterns.byte()])) << place;
  return patterns.pick([
    () => value + step(),
    () => value - step(),
    () => replaced(0n),
    () => replaced(ones),
    () => replaced(patterns.uniform(length)),
    () => replaced(patterns.runs()(length)),
    () => replaced(value >> BigInt(8 * length * patterns.below(Math.ceil(size / length)))),
  ])();
}

function neighbourOf(kernel: Kernel, { inputs: given, raw: wasRaw }: Case, patterns: Patterns): Case {
  const raw = hasRawForm(kernel);
  const inputs = raw === wasRaw ? { ...given } : convertInputs(kernel, given, wasRaw, raw);
  for (let changes = patterns.pick([1, 1, 2, 3]); changes > 0; changes--) {
    const operand = patterns.pick(freeInputsOf(kernel));
    const value = changed(inputs[operand.name], operand.size, patterns);
    inputs[operand.name] = fitIntoRange(kernel, operand, BigInt.asUintN(8 * operand.size, value));
  }
  const neighbour: Case = { kind: 'searched', inputs, raw };
  // With one input, aiming would leave nothing of the inputs that came nearest.
  return 'b' in inputs && patterns.below(16) === 0
    ? aimedAt(kernel, neighbour, patterns.pick([patterns.runs(), patterns.round])(kernel.family.bytes))
    : neighbour;
}

/** Each round tries for the goals that have waited least since they came nearer, so that progress is followed up. */
export function* searchedCases(
  kernel: Kernel,
  tracker: CarryTracker,
  seed: number,
  allowance: Allowance,
): Generator<Case> {
  if (freeInputsOf(kernel).length === 0) return;
  const patterns = new Patterns(seed);
  let goals = tracker.openGoals;
  while (goals.length > 0) {
    for (const goal of goals) {
      if (allowance.isSpent) return;
      if (goal.isMet) continue;
      goal.tries++;
      const one = neighbourOf(kernel, goal.nearest, patterns);
      if (isInRange(kernel, one) && tracker.probe(one)) yield one;
    }
    const open = tracker.openGoals.filter(({ tries }) => tries < PATIENCE * allowance.cycles);
    const least = open.reduce((fewest, { tries }) => Math.min(fewest, tries), Infinity);
    goals = open.filter(({ tries }) => tries <= 2 * least + 8);
  }
}
