/**
 * Simple power analysis (SPA). The pattern that occurs in every step is the doubling. The pattern that only
 * sometimes lies between two doublings is the addition, and means a 1. The attack averages a template for each from
 * the trace, and matches the trace against both.
 */
import { median } from '../../../lib/collections';
import { findPeriod, isNear, OVERLAP, type Periodicity } from './period';
import {
  NOTHING_RECOVERED,
  type PointOperation,
  type RecoveredBit,
  type RecoveredKey,
  type Samples,
} from './recovered-key';
import { average, correlationWith, rangeFrom } from './signal';

const followedBy = (marks: number[], usual: number): number[] =>
  marks.filter((mark, i) => isNear(marks[i + 1] - mark, usual));

/**
 * How long after a mark the doubling ends. A long step resembles a short one up to that point, and again from the
 * end of its addition on.
 */
function endOfDoubling({ points, marks }: Periodicity, short: number, long: number): number {
  const [alone, withAddition] = [short, long].map((gap) => average(points, followedBy(marks, gap), gap));
  let misfit = 0;
  const misfits = rangeFrom(0, short).map(
    (i) => (misfit += (withAddition[i] - alone[i]) ** 2 - (withAddition[i + long - short] - alone[i]) ** 2),
  );
  // Both operations start with a squaring and end with a product, so a whole range of offsets fits about as well.
  const [least, most] = [Math.min(...misfits), Math.max(...misfits)];
  return median(rangeFrom(0, short).filter((i) => misfits[i] <= least + (most - least) / 20)) + OVERLAP;
}

/** A match adds to the score if its correlation with the template is at least this share of the usual correlation. */
const MATCH_THRESHOLD = 0.65;

/**
 * A template is matched in pieces, each with its own mean: the first doubling has Z = 1, whose zeros draw less
 * power.
 */
const PIECES = 4;

/** The score for an operation that starts at each point, from a template averaged over the known `starts`. */
function gainsFor(points: Samples, starts: number[], length: number): Samples {
  const pattern = average(points, starts, length);
  const pieces = rangeFrom(0, PIECES).map((n) => {
    const [start, end] = [n, n + 1].map((edge) => Math.floor((edge * length) / PIECES));
    const likenessAt = correlationWith(pattern.subarray(start, end), points, OVERLAP);
    return (at: number) => likenessAt(at + start);
  });
  const likeness = (at: number): number => pieces.reduce((total, piece) => total + piece(at), 0);
  const usual = median(starts.map(likeness));
  return points.map((_, at) => length * (likeness(at) / usual - MATCH_THRESHOLD));
}

interface StepModel {
  length: number;
  gainAt(start: number): number;
}

/**
 * Finds the sequence of step models with the highest score, by Viterbi's algorithm. The sequence may break where
 * the trace cannot be read, and each new piece must score at least `entry`.
 */
function viterbi(
  words: StepModel[],
  size: number,
  entry: number,
): { start: number; end: number; word: number }[] {
  /** The best score up to each point: of sequences with a step that ends exactly there, and of all sequences. */
  const [ending, upTo] = [new Float32Array(size).fill(-Infinity), new Float32Array(size)];
  const [starts, wordAt] = [new Int32Array(size), new Uint8Array(size)];
  const isChained = (start: number): boolean => ending[start] > upTo[start] - entry;
  for (let end = 1; end < size; end++) {
    words.forEach(({ length, gainAt }, word) => {
      // A step is not a whole number of points long.
      for (let start = Math.max(0, end - length - 1); start <= end - length + 1; start++) {
        const gain = (isChained(start) ? ending[start] : upTo[start] - entry) + gainAt(start);
        if (gain > ending[end]) [ending[end], starts[end], wordAt[end]] = [gain, start, word];
      }
    });
    upTo[end] = Math.max(upTo[end - 1], ending[end]);
  }
  const chain = [];
  for (let end = size - 1, isInChain = false; end > 0;) {
    if (!isInChain && ending[end] < upTo[end]) end--;
    else {
      chain.push({ start: starts[end], end, word: wordAt[end] });
      end = starts[end];
      isInChain = isChained(end);
    }
  }
  return chain.reverse();
}

export function readByShape(samples: Samples): RecoveredKey {
  const periodicity = findPeriod(samples);
  if (!periodicity) return NOTHING_RECOVERED;
  const { points, marks, stride, gaps } = periodicity;
  const [short, long] = [gaps[0], gaps.at(1)];
  const offset = long ? endOfDoubling(periodicity, short, long) : short;
  const endsAfter = (gap: number): number[] => followedBy(marks, gap).map((mark) => mark + offset);

  const starts = gaps.flatMap(endsAfter).map((end) => end - short);
  // The doubling's first fifth is left out: it resembles the end of any operation, and the trace may begin within it.
  const lead = Math.floor(short / 5);
  const doubling = gainsFor(
    points,
    starts.map((start) => start + lead),
    short - lead,
  );
  // The first doubling matches the template worst, so it gets a bonus if it just fills the room before the second.
  for (let at = 0; at < 2 * lead; at++) doubling[at] += short / 2;
  const words: StepModel[] = [{ length: short, gainAt: (start) => doubling[start] }];
  // Where all steps are alike, there is nothing to call an addition, and every bit reads as 0.
  if (long) {
    const addition = gainsFor(points, endsAfter(long), long - short);
    words.push({ length: long, gainAt: (start) => doubling[start] + addition[start - lead + short] });
  }

  const bits = viterbi(words, points.length, short).map(({ start, end, word }): RecoveredBit => ({
    start: stride * Math.max(0, start - lead),
    end: stride * (end - lead),
    bit: word,
    evidence: stride * (end - start),
  }));
  const operations = bits.flatMap(({ start, end, bit, evidence }): PointOperation[] => {
    const middle = bit ? end - evidence + stride * short : end;
    const first: PointOperation = { kind: 'doubling', start, end: middle };
    return bit ? [first, { kind: 'addition', start: middle, end }] : [first];
  });
  return { ...NOTHING_RECOVERED, bits, operations, threshold: (stride * (short + (long ?? 2 * short))) / 2 };
}
