/**
 * Finding the steps of a scalar multiplication with no knowledge of its code: some stretch of the trace comes again once
 * for each key bit. All that is assumed is that the key has between about a hundred bits and three hundred.
 */
import type { Samples } from './reading';
import { average, bestOf, from, likenessTo, median, peaks, smoothed, sum } from './signal';

/** The trace is first smoothed down to about this many points, each the mean over so many strides. */
const POINTS = 65_536;
export const OVERLAP = 2;

/** A probe of this many points is a little under half of one step in 256. */
const PROBE = 108;
const PROBES = 7;

/** This many of a probe's best matches are averaged, which takes the noise out of it. */
const AVERAGED = 32;

/** How good a match must be, as a share of how good those are. The more noise, the lower the bar that suits. */
const BARS = [0.8, 0.7, 0.6];

export interface Rhythm {
  /** The smoothed trace, whose points are `stride` samples apart. All other times here count its points. */
  points: Samples;
  stride: number;
  /** Where the repeated stretch was found, in order. */
  marks: number[];
  /** The commonest gap from one to the next, and any second common one, the shorter first. */
  gaps: number[];
}

export const gapsOf = (marks: number[]): number[] => marks.slice(1).map((mark, i) => mark - marks[i]);

export const isNear = (gap: number, usual: number): boolean => Math.abs(gap - usual) <= 2 + usual / 50;

/** One list for each bar. */
function matchesOf(points: Samples, start: number): number[][] {
  const search = (pattern: Samples): { found: number[]; best: number[]; heights: Samples } => {
    const likeness = likenessTo(pattern, points, OVERLAP);
    const heights = points.map((_, at) => likeness(at));
    const found = peaks(heights, PROBE / 2);
    return { found, heights, best: found.toSorted((a, b) => heights[b] - heights[a]).slice(0, AVERAGED) };
  };
  const rough = search(points.subarray(start, start + PROBE));
  const { found, best, heights } = search(average(points, rough.best, PROBE));
  const typical = median(best.map((at) => heights[at]));
  return BARS.map((bar) => found.filter((at) => heights[at] > bar * typical));
}

/** A gap that is rarer than this is a slip, or the odd step at an end. */
const COMMON = 0.08;

/** In points: room for a long step of a short key. */
const LONGEST_STEP = 1100;
const ECHOES = 8;

/** The lags at which the trace is most like itself. All of it has a say in these, so they survive much noise. */
function echoesOf(points: Samples): number[] {
  const likeness = likenessTo(points.subarray(0, -LONGEST_STEP), points, 2 * OVERLAP);
  const heights = Float32Array.from(from(0, LONGEST_STEP), (lag) => (lag < PROBE / 2 ? 0 : likeness(lag)));
  return peaks(heights, PROBE / 12)
    .sort((a, b) => heights[b] - heights[a])
    .slice(0, ECHOES);
}

function commonGaps(marks: number[], echoes: number[]): number[] {
  const all = gapsOf(marks).filter((gap) => echoes.some((echo) => isNear(gap, echo)));
  const commonest = (gaps: number[]): number[] => {
    const like = (gap: number): number[] => gaps.filter((other) => isNear(other, gap));
    const most = gaps.length > 0 ? like(bestOf(gaps, (gap) => gap * like(gap).length)) : [];
    return most.length > Math.max(2, COMMON * all.length) ? [median(most)] : [];
  };
  const first = commonest(all);
  // Two steps in one gap are a mark that was missed.
  const isKnown = (gap: number): boolean =>
    first.some((usual) => isNear(gap, usual) || isNear(gap, 2 * usual));
  const second = commonest(all.filter((gap) => !isKnown(gap)));
  return [...first, ...second].sort((a, b) => a - b);
}

/**
 * The share of the trace that gaps of the usual lengths fill. One length is the simpler account, and wins a close call;
 * but if it leaves most of the trace unexplained, the steps are not all alike.
 */
function coverage({ points, marks, gaps }: Rhythm): number {
  const share = sum(gapsOf(marks).filter((gap) => gaps.some((one) => isNear(gap, one)))) / points.length;
  return gaps.length > 1 ? 0.95 * share : share > 0.6 ? share : share / 10;
}

/** Undefined if nothing repeats. */
export function rhythmOf(samples: Samples): Rhythm | undefined {
  const stride = Math.floor(samples.length / POINTS);
  if (stride === 0) return undefined;
  const points = smoothed(samples, stride, OVERLAP * stride);
  const echoes = echoesOf(points);
  // Probes that follow one another through a few steps cannot all miss the part that every step has.
  const rhythms = from(0, PROBES)
    .flatMap((n) => matchesOf(points, Math.floor(points.length / 3 + (n * PROBE) / 2)))
    .map((marks): Rhythm => ({ points, stride, marks, gaps: commonGaps(marks, echoes) }));
  const best = bestOf(rhythms, coverage);
  return best.gaps.length > 0 ? best : undefined;
}
