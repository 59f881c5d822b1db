/** A noisy power trace that can be drawn at any scale, without storing its noisy samples. */
import { range } from '../../lib/collections';
import type { Span } from '../../run/replay';
import { noiseAt, withNoise } from './noise';
import type { TraceSettings } from './settings';

const BLOCK = 64;

/** Plain data, so that it can pass from a worker to the page. */
export interface Trace {
  settings: TraceSettings;
  /** The power in each cycle, without noise. */
  power: Uint8Array;
  /** Prefix sums by block: of the power, and of noise with σ = 1. A change of σ therefore needs no new sums. */
  powerSums: Float64Array;
  noiseSums: Float64Array;
}

function blockSums(cycles: number, valueAt: (cycle: number) => number): Float64Array<ArrayBuffer> {
  const sums = new Float64Array(Math.floor(cycles / BLOCK) + 1);
  for (let block = 1, cycle = 0, total = 0; block < sums.length; block++) {
    for (; cycle < block * BLOCK; cycle++) total += valueAt(cycle);
    sums[block] = total;
  }
  return sums;
}

export const powerSumsOf = (power: Uint8Array): Float64Array<ArrayBuffer> =>
  blockSums(power.length, (cycle) => power[cycle]);

export const noiseSumsOf = (seed: number, cycles: number): Float64Array<ArrayBuffer> =>
  blockSums(cycles, (cycle) => noiseAt(seed, cycle));

function sumBefore({ power, settings: { sigma, seed }, powerSums, noiseSums }: Trace, end: number): number {
  const block = Math.floor(end / BLOCK);
  let total = powerSums[block] + sigma * noiseSums[block];
  for (let cycle = block * BLOCK; cycle < end; cycle++) total += power[cycle] + sigma * noiseAt(seed, cycle);
  return total;
}

export interface PixelColumn extends Span {
  mean: number;
}

function columnsBetween(trace: Trace, edges: number[]): PixelColumn[] {
  const sums = edges.map((edge) => sumBefore(trace, edge));
  return edges
    .slice(1)
    .map((end, n) => ({ start: edges[n], end, mean: (sums[n + 1] - sums[n]) / (end - edges[n]) }));
}

/** How many cycles each column covers, for at most `most` columns. */
export const cyclesPerColumn = ({ start, end }: Span, most: number): number =>
  Math.max(1, Math.ceil((end - start) / most));

/** Splits the span into columns of equal width, up to the trace's end. Their edges stay put as the span scrolls. */
export function columnsOf(trace: Trace, span: Span, most: number): PixelColumn[] {
  const width = cyclesPerColumn(span, most);
  const [first, last] = [
    Math.floor(span.start / width),
    Math.ceil(Math.min(span.end, trace.power.length) / width),
  ];
  const edges = range(Math.max(0, last - first + 1)).map((n) =>
    Math.min((first + n) * width, trace.power.length),
  );
  return columnsBetween(trace, edges);
}

/**
 * Splits a stretch into columns of about `width` cycles, counted from its own start. Two runs of the same code are
 * then cut alike, and so have the same shape. Only the columns that overlap `visible` are returned.
 */
export function alignedColumnsOf(
  trace: Trace,
  { start, end }: Span,
  width: number,
  visible: Span,
): PixelColumn[] {
  const count = Math.max(1, Math.round((end - start) / width));
  const first = Math.max(0, Math.min(count - 1, Math.floor((visible.start - start) / width)));
  const last = Math.min(count, Math.ceil((visible.end - start) / width));
  const edges = range(last - first + 1).map((n) => (first + n === count ? end : start + (first + n) * width));
  return columnsBetween(trace, edges);
}

/** The mean of the stretches of this length that begin at each start. */
export function meanOver({ power, settings }: Trace, starts: readonly number[], length: number): number[] {
  const stretches = starts.map((start) => withNoise(power, settings, { start, end: start + length }));
  return range(length).map((i) => stretches.reduce((all, samples) => all + samples[i], 0) / starts.length);
}
