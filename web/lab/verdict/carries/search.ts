/** Searches for inputs that give the carries which have not been seen, by changing the inputs that came nearest. */
import { convertInputs, hasRawForm } from '../../../catalog/model/encoding';
import type { Kernel } from '../../../catalog/model/kernel';
import { sum } from '../../../lib/collections';
import type { Case } from '../cases';
import { aimedAt } from '../inputs/aim';
import { Patterns } from '../inputs/patterns';
import { fitIntoRange, freeInputsOf, isInRange } from '../inputs/range';
import type { CarryTracker, Goal } from './tracker';

/** Many carries can have only one value. The search gives one up after this many tries for each cycle of its allowance. */
const PATIENCE = 1 / 100_000;

/** A goal that is aimed at gets every step by a power of two twice, and then this many more tries. */
const AIMED_PATIENCE = 5000;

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

/** A copy of a case, in the stored form in which its carries arise. */
function storedCopyOf(kernel: Kernel, { inputs, raw: wasRaw }: Case): Case {
  const raw = hasRawForm(kernel);
  return {
    kind: 'searched',
    inputs: raw === wasRaw ? { ...inputs } : convertInputs(kernel, inputs, wasRaw, raw),
    raw,
  };
}

/** The number of ways to add a power of two to one input, or to take one from it. */
const stepCountOf = (kernel: Kernel): number => 16 * sum(freeInputsOf(kernel).map(({ size }) => size));

/** Takes the nth of those steps. Each changes one bit of a difference, so they lead to any equality of bytes. */
function steppedFrom(kernel: Kernel, nearest: Case, nth: number): Case {
  const stepped = storedCopyOf(kernel, nearest);
  let bit = (nth % stepCountOf(kernel)) >> 1;
  for (const { name, size } of freeInputsOf(kernel)) {
    if (bit >= 0 && bit < 8 * size)
      stepped.inputs[name] = BigInt.asUintN(
        8 * size,
        stepped.inputs[name] + ((nth & 1 ? -1n : 1n) << BigInt(bit)),
      );
    bit -= 8 * size;
  }
  return stepped;
}

function neighbourOf(kernel: Kernel, nearest: Case, patterns: Patterns): Case {
  const neighbour = storedCopyOf(kernel, nearest);
  const { inputs } = neighbour;
  for (let changes = patterns.pick([1, 1, 2, 3]); changes > 0; changes--) {
    const operand = patterns.pick(freeInputsOf(kernel));
    const value = changed(inputs[operand.name], operand.size, patterns);
    inputs[operand.name] = fitIntoRange(kernel, operand, BigInt.asUintN(8 * operand.size, value));
  }
  // With one input, aiming would leave nothing of the inputs that came nearest.
  return 'b' in inputs && patterns.below(16) === 0
    ? aimedAt(kernel, neighbour, patterns.pick([patterns.runs(), patterns.round])(kernel.family.bytes))
    : neighbour;
}

interface Strategy {
  wants(goal: Goal): boolean;
  /** A goal is given up after this many tries that bring it no nearer. */
  patience: number;
  next(goal: Goal): Case | undefined;
}

/** Each round tries for the goals that have waited least since they came nearer, so that progress is followed up. */
function* climb(kernel: Kernel, tracker: CarryTracker, { wants, patience, next }: Strategy): Generator<Case> {
  let goals = freeInputsOf(kernel).length > 0 ? tracker.openGoals.filter(wants) : [];
  while (goals.length > 0) {
    for (const goal of goals) {
      if (tracker.allowance.isSpent) return;
      if (goal.isMet) continue;
      goal.tries++;
      const one = next(goal);
      if (one && isInRange(kernel, one) && tracker.probe(one)) yield one;
    }
    const open = tracker.openGoals.filter((goal) => wants(goal) && goal.tries < patience);
    const least = open.reduce((fewest, { tries }) => Math.min(fewest, tries), Infinity);
    goals = open.filter(({ tries }) => tries <= 2 * least + 8);
  }
}

/** Tries for all goals alike. */
export function searchedCases(kernel: Kernel, tracker: CarryTracker, seed: number): Generator<Case> {
  const patterns = new Patterns(seed);
  return climb(kernel, tracker, {
    wants: () => true,
    patience: PATIENCE * tracker.allowance.cycles,
    next: ({ nearest }) => neighbourOf(kernel, nearest, patterns),
  });
}

/** Tries only for the goals that are aimed at, and for longer. Every other try is the next step by a power of two. */
export function aimedCases(kernel: Kernel, tracker: CarryTracker, seed: number): Generator<Case> {
  const patterns = new Patterns(seed + 1);
  const steps = new Map<Goal, number>();
  return climb(kernel, tracker, {
    wants: ({ aim }) => aim !== undefined,
    patience: 4 * stepCountOf(kernel) + AIMED_PATIENCE,
    next(goal) {
      const nth = steps.get(goal) ?? 0;
      steps.set(goal, nth + 1);
      const one =
        nth & 1 ? neighbourOf(kernel, goal.nearest, patterns) : steppedFrom(kernel, goal.nearest, nth >> 1);
      return tracker.mayComeNearer(goal, one) ? one : undefined;
    },
  });
}
