/** Ladders over different fields, each as its field operations times their cost. */
import { isBinary, isPolynomial } from '../../catalog/model/curves';
import { groupBy, lastAtOrBefore, sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { callsIn, contains, costLetterOf } from '../base/calls';
import { ladderOf } from '../scalar/ladder';

export const PART_TITLES = {
  M: 'multiplication',
  S: 'squaring',
  C: 'multiplication by a small constant',
  A: 'addition or subtraction',
  Inv: 'inversion',
} as const;
export type Letter = keyof typeof PART_TITLES;
/** What a screen calls each part. Papers use the letters, but in the pictures M is Karatsuba's middle product. */
export const PART_NAMES: Record<Letter, string> = {
  M: 'mul',
  S: 'sqr',
  C: 'small mul',
  A: 'add',
  Inv: 'inv',
};
const LETTERS = Object.keys(PART_TITLES) as Letter[];

export interface Part {
  letter: Letter;
  calls: Call[];
  /** The mean cycles of one call, and the number of calls for each key bit. */
  each: number;
  perBit: number;
}

export interface RaceLane {
  run: Run;
  /** The calls of each field operation. What the inversion calls counts only towards the inversion. */
  parts: Record<Letter, Part>;
  /** The key's length, and its bits as the ladder took them, highest first. */
  bits: number;
  digits: number[];
  /** The field calls of the first key bit, in order, and its cycles. */
  bit: { letters: Letter[]; cycles: number };
}

const cyclesOf = (calls: readonly Call[]): number => sum(calls.map(({ start, end }) => end - start));

export const laneOf = memoize((run: Run): RaceLane => {
  const { calls } = run.recording;
  const inversions = calls.filter((call) => costLetterOf(run, call) === 'I');
  const letterOf = (call: Call): string | undefined => {
    if (inversions.includes(call)) return 'Inv';
    return inversions.some((one) => contains(one, call.start)) ? undefined : costLetterOf(run, call);
  };
  const byLetter = groupBy(calls, letterOf);
  const steps = ladderOf(run);
  const letters = callsIn(run, steps[0]).flatMap((call) => (letterOf(call) as Letter | undefined) ?? []);
  const parts = LETTERS.map((letter): [Letter, Part] => {
    const ofLetter = byLetter.get(letter) ?? [];
    const perBit = letters.filter((other) => other === letter).length;
    return [letter, { letter, calls: ofLetter, each: cyclesOf(ofLetter) / (ofLetter.length || 1), perBit }];
  });
  return {
    run,
    parts: Object.fromEntries(parts) as RaceLane['parts'],
    bits: steps.length,
    digits: steps.map(({ digits }) => digits[0]),
    bit: { letters, cycles: steps[0].end - steps[0].start },
  };
});

export interface RaceProgress {
  /** For each part that the ladder has: its calls that have ended, and its cycles so far. */
  parts: { letter: Letter; done: number; cycles: number }[];
  /** The cycles so far that were spent outside field operations: on arguments, loops and copies. */
  rest: number;
  bitsDone: number;
}

export function progressAt({ run, parts: all }: RaceLane, cycle: number): RaceProgress {
  const now = Math.min(cycle, run.cycles);
  const parts = Object.values(all)
    .filter(({ calls }) => calls.length > 0)
    .map(({ letter, calls }) => {
      const done = lastAtOrBefore(calls, now, ({ end }) => end) + 1;
      const underWay = Math.max(0, now - (calls.at(done)?.start ?? now));
      return { letter, done, cycles: cyclesOf(calls.slice(0, done)) + underWay };
    });
  return {
    parts,
    rest: now - sum(parts.map(({ cycles }) => cycles)),
    bitsDone: lastAtOrBefore(ladderOf(run), now, ({ end }) => end) + 1,
  };
}

/** The paper's claim: prime fields multiply fastest, and yet the binary field wins the ladder. */
export interface Claim {
  fastestProduct: RaceLane;
  fastestLadder: RaceLane;
  primeMultipliesFastest: boolean;
  binaryWins: boolean;
}

export function judgeClaim(lanes: readonly RaceLane[]): Claim {
  const least = (cost: (lane: RaceLane) => number): RaceLane =>
    lanes.toSorted((a, b) => cost(a) - cost(b))[0];
  const fastestProduct = least(({ parts }) => parts.M.each);
  const fastestLadder = least(({ run }) => run.cycles);
  return {
    fastestProduct,
    fastestLadder,
    primeMultipliesFastest: !isPolynomial(fastestProduct.run.kernel.family),
    binaryWins: isBinary(fastestLadder.run.kernel.family),
  };
}
