/**
 * A horizontal attack on regular code, by clustering. Every step runs the same instructions, so the steps can be
 * aligned cycle for cycle. Where a key bit chooses a pointer or a mask, that cycle draws more power in some steps
 * than in others. Many such cycles split the steps into the same two clusters, which are the 0 bits and the 1 bits.
 * The trace cannot show which cluster is which.
 */
import { mean, median, sum } from '../../../lib/collections';
import { findPeriod } from './period';
import { NOTHING_RECOVERED, type RecoveredBit, type RecoveredKey, type Samples } from './recovered-key';
import { bestOf, clusterThreshold, correlationWith, rangeFrom, standardise } from './signal';
import { type Grid, gridOf, type Sides, Steps, UNIT } from './steps';

/**
 * Each step is cut into this many parts, and each part has one vote on the step's cluster. A mask made from a carry
 * also splits the steps in two, more sharply than a pointer does, but it can sway only one part.
 */
const PARTS = 12;

/** If fewer columns than this correlate with the vote, the key may leak in one part only, as in a conditional swap. */
const CONVINCING = 100;

/** The iteration ends after ROUNDS rounds, or once a guess correlates this well with the one before. */
const ROUNDS = 12;
const CONVERGED = 0.93;

/** With fewer steps than this, a clustering cannot be told from chance. */
const MIN_STEPS = 32;

/** A column is a point of interest if its correlation is this many standard errors from 0. */
const SIGNIFICANT = 3.5;

const partsOf = (period: number, parts: number): [start: number, end: number][] =>
  rangeFrom(0, parts).map((n) => [Math.floor((n * period) / parts), Math.floor(((n + 1) * period) / parts)]);

function halves(scores: number[]): Sides {
  const middle = median(scores);
  return Int8Array.from(scores, (score) => (score > middle ? 1 : -1));
}

/** Refines a guess by power iteration, as for a principal component, towards the clusters that most parts agree on. */
function refine(steps: Steps, first: Sides, parts: number): Sides {
  let guess = first;
  for (let round = 0; round < ROUNDS; round++) {
    const before = guess;
    const contrasts = steps.contrasts(before);
    const votes = partsOf(steps.grid.period, parts).map((part) =>
      standardise(steps.votes(before, contrasts, ...part)),
    );
    guess = halves(steps.rows.map((_, n) => mean(votes.map((part) => part[n]))));
    if (mean(guess.map((side, n) => side * before[n])) > CONVERGED) break;
  }
  return guess;
}

const isOfInterest = (correlation: number, rows: number): boolean =>
  Math.abs(correlation) * Math.sqrt(rows) > SIGNIFICANT;

/**
 * The grid starts at an arbitrary point of a step, so a row holds the end of one bit's work and the start of the
 * next. This shifts the grid until the columns that correlate with the guess lie within one row.
 */
function alignGrid(steps: Steps, guess: Sides): Grid {
  const { starts, period } = steps.grid;
  const strength = [1, 0, -1].flatMap((shift) =>
    [...steps.correlations(guess.map((_, n) => guess[n + shift] ?? 0))].map((correlation) =>
      isOfInterest(correlation, guess.length) ? correlation ** 4 : 0,
    ),
  );
  let total = 0;
  const upTo = strength.map((value) => (total += value));
  const within = rangeFrom(0, 2 * period).map((start) => upTo[start + period] - upTo[start]);
  const most = within.reduce((a, b) => Math.max(a, b));
  const best = rangeFrom(0, 2 * period).filter((start) => within[start] > 0.99 * most);
  const shift = (best.at(-1) ?? period) - period;
  return { starts: starts.map((start) => start + shift), period };
}

function firstGuess(steps: Steps): { sides: Sides; parts: number } {
  const any = halves(steps.rows.map((_, n) => Math.sin(n * n)));
  const votedIn = (parts: number): { sides: Sides; parts: number; columns: number } => {
    const sides = refine(steps, any, parts);
    return {
      sides,
      parts,
      columns: steps.correlations(sides).filter((one) => isOfInterest(one, sides.length)).length,
    };
  };
  const spread = votedIn(PARTS);
  return spread.columns >= CONVINCING ? spread : bestOf([spread, votedIn(1)], ({ columns }) => columns);
}

export function readByAmplitude(samples: Samples): RecoveredKey {
  const periodicity = findPeriod(samples);
  if (!periodicity) return NOTHING_RECOVERED;
  const grid = gridOf(samples, periodicity);
  if (grid.starts.length < MIN_STEPS) return NOTHING_RECOVERED;
  const rough = new Steps(samples, grid);
  const first = firstGuess(rough);

  const { starts, period } = alignGrid(rough, first.sides);
  const inner = starts.slice(1, -1);
  const steps = new Steps(samples, { starts: inner, period });
  const guess = refine(steps, first.sides.slice(1, -1), first.parts);
  const correlations = steps.correlations(guess);
  const offsets = rangeFrom(0, period)
    .filter((i) => isOfInterest(correlations[i], guess.length))
    .sort((a, b) => Math.abs(correlations[b]) - Math.abs(correlations[a]));
  if (offsets.length === 0) return NOTHING_RECOVERED;

  const parts = partsOf(period, PARTS).map(([start, end]) => {
    const likeness = correlationWith(steps.means.subarray(start, end), samples);
    const usual = likeness(inner[inner.length >> 1] + start);
    return {
      offsets: offsets.filter((i) => start <= i && i < end),
      isAt: (step: number) => likeness(step + start) > 0.7 * usual,
    };
  });
  const weightOf = (columns: number[]): number => sum(columns.map((i) => Math.abs(correlations[i]) ** 3));
  // The first and last steps may resemble the others only in part, or may lie outside the grid.
  const EXTRA = 6;
  const found = rangeFrom(-EXTRA, inner.length + EXTRA).flatMap((n) => {
    const start = inner[0] + n * period;
    const alike = parts.filter(({ isAt }) => n in inner || isAt(start));
    const present = alike.flatMap((part) => part.offsets);
    if (alike.length < PARTS / 4 || weightOf(present) < weightOf(offsets) / 4) return [];
    const row = steps.rows[n] ?? steps.rowAt(start);
    const evidence = sum(present.map((i) => correlations[i] ** 3 * row[i])) / weightOf(present) / UNIT;
    return [{ start, end: start + period, evidence }];
  });
  const threshold = clusterThreshold(found.map(({ evidence }) => evidence));
  const bits = found.map((step): RecoveredBit => ({ ...step, bit: Number(step.evidence > threshold) }));
  return { ...NOTHING_RECOVERED, bits, threshold, offsets };
}
