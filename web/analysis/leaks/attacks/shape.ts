/**
 * Simple power analysis. What comes in every step is the doubling. What comes between two doublings only sometimes is
 * the addition, and means a 1. The attack averages a template for each from the trace, and matches the trace against both.
 */
import { median } from '../../../lib/collections';
import { findPeriod, isNear, OVERLAP, type Periodicity } from './period';
import { NOTHING, type PointOperation, type ReadBit, type RecoveredKey, type Samples } from './reading';
import { average, from, likenessTo } from './signal';

const followedBy = (marks: number[], usual: number): number[] =>
  marks.filter((mark, i) => isNear(marks[i + 1] - mark, usual));

/**
 * How long after a mark the doubling ends. Up to there a long step is like a short one; and from the end of its
 * addition on, it is like the rest of a short one.
 */
function endOfDoubling({ points, marks }: Periodicity, short: number, long: number): number {
  const [alone, withAddition] = [short, long].map((gap) => average(points, followedBy(marks, gap), gap));
  let misfit = 0;
  const misfits = from(0, short).map(
    (i) => (misfit += (withAddition[i] - alone[i]) ** 2 - (withAddition[i + long - short] - alone[i]) ** 2),
  );
  // Both operations start with a squaring and end with a product, so a whole stretch of places fits about as well.
  const [least, most] = [Math.min(...misfits), Math.max(...misfits)];
  return median(from(0, short).filter((i) => misfits[i] <= least + (most - least) / 20)) + OVERLAP;
}

/** An operation counts for a reading if it is at least this like its average, as a share of the usual likeness. */
const FAIR = 0.65;

/** It is compared in pieces, each at its own level: the first doubling has Z = 1, and its zeros draw less power. */
const PIECES = 4;

/** What a reading gains by putting an operation at a point, given where some are known to start. */
function gainsFor(points: Samples, starts: number[], length: number): Samples {
  const pattern = average(points, starts, length);
  const pieces = from(0, PIECES).map((n) => {
    const [start, end] = [n, n + 1].map((edge) => Math.floor((edge * length) / PIECES));
    const likenessAt = likenessTo(pattern.subarray(start, end), points, OVERLAP);
    return (at: number) => likenessAt(at + start);
  });
  const likeness = (at: number): number => pieces.reduce((total, piece) => total + piece(at), 0);
  const usual = median(starts.map(likeness));
  return points.map((_, at) => length * (likeness(at) / usual - FAIR));
}

interface Word {
  length: number;
  gainAt(start: number): number;
}

/**
 * The words that gain most: Viterbi's algorithm. Where the trace cannot be read the chain may break, and each new piece
 * must gain at least `entry`.
 */
function spell(words: Word[], size: number, entry: number): { start: number; end: number; word: number }[] {
  /** The most that can be gained up to each point: with a word that ends just there, and in any way. */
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
  if (!periodicity) return NOTHING;
  const { points, marks, stride, gaps } = periodicity;
  const [short, long] = [gaps[0], gaps.at(1)];
  const offset = long ? endOfDoubling(periodicity, short, long) : short;
  const endsAfter = (gap: number): number[] => followedBy(marks, gap).map((mark) => mark + offset);

  const starts = gaps.flatMap(endsAfter).map((end) => end - short);
  // Its first fifth is left out: that is much like the end of any operation, and the trace may begin within it.
  const lead = Math.floor(short / 5);
  const doubling = gainsFor(
    points,
    starts.map((start) => start + lead),
    short - lead,
  );
  // The first doubling looks least like the rest. But if it just fills the room before the second, it is there.
  for (let at = 0; at < 2 * lead; at++) doubling[at] += short / 3;
  const words: Word[] = [{ length: short, gainAt: (start) => doubling[start] }];
  // Where all steps are alike, there is nothing to call an addition, and every bit reads as 0.
  if (long) {
    const addition = gainsFor(points, endsAfter(long), long - short);
    words.push({ length: long, gainAt: (start) => doubling[start] + addition[start - lead + short] });
  }

  const bits = spell(words, points.length, short).map(({ start, end, word }): ReadBit => ({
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
  return { ...NOTHING, bits, operations, threshold: (stride * (short + (long ?? 2 * short))) / 2 };
}
