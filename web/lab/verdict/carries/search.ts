/** Searches for inputs that give the carries which have not been seen, by changing the inputs that came nearest. */
import { convertInputs, hasRawForm } from '../../../catalog/model/encoding';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Operand } from '../../../catalog/model/operand';
import { range } from '../../../lib/collections';
import type { Case } from '../cases';
import { aimedAt } from '../inputs/aim';
import { Patterns } from '../inputs/patterns';
import { fitIntoRange, freeInputsOf, isInRange } from '../inputs/range';
import type { Goal } from './goal';
import type { CarryTracker } from './tracker';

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

/** An amount to add to one input. */
type Step = { operand: Operand; amount: bigint };

/** Each power of 2^bits that fits in an input, up and down. */
const stepsOf = (kernel: Kernel, bits: number): Step[] =>
  freeInputsOf(kernel).flatMap((operand) =>
    range((8 * operand.size) / bits).flatMap((i) =>
      [1n, -1n].map((sign) => ({ operand, amount: sign << BigInt(bits * i) })),
    ),
  );

function steppedFrom(kernel: Kernel, one: Case, { operand: { name, size }, amount }: Step): Case {
  const stepped = storedCopyOf(kernel, one);
  stepped.inputs[name] = BigInt.asUintN(8 * size, stepped.inputs[name] + amount);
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

/**
 * Tries only for the goals that are aimed at, and for longer. Every other try adds or subtracts the next power of two.
 * That can change any one bit of a difference, and so leads to an equality of bytes.
 */
export function aimedCases(kernel: Kernel, tracker: CarryTracker, seed: number): Generator<Case> {
  const patterns = new Patterns(seed + 1);
  const steps = stepsOf(kernel, 1);
  const allTries = new Map<Goal, number>();
  return climb(kernel, tracker, {
    wants: ({ aim }) => aim !== undefined,
    patience: 4 * steps.length + AIMED_PATIENCE,
    next(goal) {
      const nth = allTries.get(goal) ?? 0;
      allTries.set(goal, nth + 1);
      const one =
        nth % 2 === 0
          ? steppedFrom(kernel, goal.nearest, steps[(nth / 2) % steps.length])
          : neighbourOf(kernel, goal.nearest, patterns);
      return tracker.mayComeNearer(goal, one) ? one : undefined;
    },
  });
}

/**
 * A fault in a rare path often needs one more byte to differ, and sets no carry that the right code would not. So each
 * case that gave a rare carry is run again with each of its bytes one higher, and one lower.
 */
export function* casesNearRare(kernel: Kernel, tracker: CarryTracker): Generator<Case> {
  const steps = stepsOf(kernel, 8);
  for (const rare of tracker.rareCases)
    yield* steps.map((step) => steppedFrom(kernel, rare, step)).filter((one) => isInRange(kernel, one));
}
