/** Compares a table-based scalar multiplication with the reference: its table, its running sum and its digits. */
import { curveOf, type Point } from '../../catalog/model/curves';
import { operationOf } from '../../catalog/model/specification';
import type { AnyPoint } from '../../catalog/reference/reference';
import { divide, mod } from '../../lib/bigint';
import { range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { symbolOf } from '../base/calls';
import { type DigitStep, digitStepsOf, methodOf, entryLocationsOf, tableHintsOf } from './digits';
import { elementsAt, numbersAt, numbersIn, samePoint } from './step';
import { ENDOMORPHISM } from './table-methods';

export interface EntryCheck {
  stored: Point;
  expected: AnyPoint;
  /** An entry that should be the point at infinity is never added, so whatever it holds is right. */
  matches: boolean;
}

export interface SumCheck {
  /** X, Y and Z as they lie in RAM, and the point that they stand for. */
  stored: bigint[];
  affine: AnyPoint;
  expected: AnyPoint;
  matches: boolean;
}

const lambdaOf = ({ kernel }: Run): bigint => curveOf(kernel).endomorphism?.lambda ?? 0n;

/** Converts stored field elements of the table or the sum to their mathematical values. */
const valuesOf = (run: Run, stored: bigint[]): bigint[] =>
  stored.map((one) => divide(one, 1n << BigInt(tableHintsOf(run).shift), curveOf(run.kernel).p));

const MAX_ENTRIES = 256;

const expectedEntry = memoize((run: Run, entry: number): AnyPoint => {
  const { reference, kernel, inputs } = run;
  const curve = curveOf(kernel);
  const { bases, entries } = methodOf(run);
  return entries[entry].multiples
    .map((multiple, i) => {
      const base = bases[i] === 'G' ? curve.generator : { x: inputs.values.x, y: inputs.values.y };
      // The reference knows nothing of β: it takes φ(P) as λ·P.
      const factor = bases[i] === ENDOMORPHISM ? lambdaOf(run) : 1n;
      return reference.multiplyPoint(curve, mod(multiple * factor, curve.n), base);
    })
    .reduce((p, q) => reference.addPoints(curve, p, q));
}, MAX_ENTRIES);

/** Checks a table entry as it is when the first digit begins. */
export const checkEntry = memoize((run: Run, entry: number): EntryCheck => {
  const { address, isInFlash } = entryLocationsOf(run)[entry];
  const memory = isInFlash
    ? new Uint8Array(run.program.flash.buffer)
    : run.timeline.stateAt(digitStepsOf(run)[0].start).data;
  const stored = numbersIn(run, memory, address, 2);
  const [x, y] = valuesOf(run, stored);
  const expected = expectedEntry(run, entry);
  return {
    stored: { x: stored[0], y: stored[1] },
    expected,
    matches: !expected || samePoint({ x, y }, expected),
  };
}, MAX_ENTRIES);

/** Checks every entry in RAM, and the entries in flash that the run reads. */
export const checkTable = memoize((run: Run): EntryCheck[] => {
  const taken = digitStepsOf(run).map((step) => step.taken?.entry);
  return entryLocationsOf(run).flatMap(({ isInFlash }, i) =>
    isInFlash && !taken.includes(i) ? [] : [checkEntry(run, i)],
  );
});

/** The expected sum after each step: the reference's group law, applied to the digits that the run used. */
const expectedSums = memoize((run: Run): AnyPoint[] => {
  const { reference } = run;
  const curve = curveOf(run.kernel);
  let sum: AnyPoint;
  return digitStepsOf(run).map(({ taken, doublings }) => {
    sum = range(doublings).reduce((point) => reference.addPoints(curve, point, point), sum);
    const addend = taken && expectedEntry(run, taken.entry);
    return (sum = reference[taken?.isNegated ? 'subtractPoints' : 'addPoints'](curve, sum, addend));
  });
});

export const checkSum = memoize((run: Run, step: DigitStep): SumCheck => {
  const { reference } = run;
  const { p } = curveOf(run.kernel);
  const stored = elementsAt(run, step.settled, tableHintsOf(run).sum, 3);
  const [bigX, bigY, z] = valuesOf(run, stored);
  const zSquared = reference.mul(z, z, p);
  const x = reference.div(bigX, zSquared, p);
  const y = reference.div(bigY, reference.mul(zSquared, z, p), p);
  const affine = x === undefined || y === undefined ? undefined : { x, y };
  const expected = expectedSums(run).at(-1 - step.index);
  return { stored, affine, expected, matches: samePoint(affine, expected) };
});

export interface Split {
  /** The two halves of the scalar, as the chip left them in RAM. */
  k1: bigint;
  k2: bigint;
  cycles: number;
  /** k1 + k2·λ = k mod n, by the reference's arithmetic. */
  matches: boolean;
}

/** Checks a GLV decomposition. Returns undefined unless the kernel splits its scalar. */
export const checkSplit = memoize((run: Run): Split | undefined => {
  const { reference, kernel } = run;
  const call = run.recording.calls.find((one) => symbolOf(run, one) === tableHintsOf(run).splits);
  if (!call) return undefined;
  const { n, bytes } = curveOf(kernel);
  const [k1, k2] = [0, 1].map((i) =>
    BigInt.asIntN(8 * bytes, numbersAt(run, call.end, call.pointers[i], 1)[0]),
  );
  const joined = reference.add(mod(k1, n), reference.mul(mod(k2, n), lambdaOf(run), n), n);
  return { k1, k2, cycles: call.end - call.start, matches: joined === run.inputs.values.k };
});

export interface RecodingCheck {
  /** What the digits should add up to, one name for each scalar: `k`, `n − k` or `e/s`. */
  names: string[];
  matches: boolean;
}

type Scalars = Record<string, bigint | undefined>;

/** The scalars that the digits should add up to, by name. */
export const scalarsOf = memoize((run: Run): Scalars => {
  const { n } = curveOf(run.kernel);
  const { k, l, e, r, s } = run.inputs.values;
  const over = (value: bigint): bigint | undefined => run.reference.div(value, s, n);
  const joint = (): Scalars =>
    operationOf(run.kernel).checksSignature ? { 'e/s': over(e), 'r/s': over(r) } : { k, l };
  // Odd digits sum to an odd number, so for an even k the kernel multiplies by n − k and negates the result.
  const single = (): Scalars => (k % 2n ? { k } : { 'n − k': n - k });
  const split = checkSplit(run);
  return split ? { k1: split.k1, k2: split.k2 } : methodOf(run).bases.length > 1 ? joint() : single();
});

export const checkRecoding = memoize((run: Run): RecodingCheck => {
  const wanted = scalarsOf(run);
  const found = digitStepsOf(run).at(-1)?.multiples;
  return {
    names: Object.keys(wanted),
    matches: Object.values(wanted).every((value, i) => value === found?.[i]),
  };
});
