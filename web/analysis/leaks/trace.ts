/** A noisy trace at any scale, without keeping its samples. */
import type { Span } from '../../run/timeline';
import { range } from '../collections';
import { withNoise } from './noise';
import type { TraceSettings } from './settings';

const BLOCK = 32;
const BLOCKS_AT_ONCE = 4096;

/** Plain data, so that it can pass from a worker to the page. */
export interface Trace {
  settings: TraceSettings;
  /** Without noise. */
  power: Uint8Array;
  /** With noise: the sum of all samples before each block. */
  sums: Float64Array;
}

function total(samples: Float32Array, start: number, end: number): number {
  let all = 0;
  for (let i = start; i < end; i++) all += samples[i];
  return all;
}

export function traceOf(power: Uint8Array, settings: TraceSettings): Trace {
  const sums = new Float64Array(Math.floor(power.length / BLOCK) + 1);
  for (let first = 0; first < sums.length - 1; first += BLOCKS_AT_ONCE) {
    const samples = withNoise(power, settings, {
      start: first * BLOCK,
      end: (first + BLOCKS_AT_ONCE) * BLOCK,
    });
    for (let n = 0; (n + 1) * BLOCK <= samples.length; n++) {
      sums[first + n + 1] = sums[first + n] + total(samples, n * BLOCK, (n + 1) * BLOCK);
    }
  }
  return { settings, power, sums };
}

function sumBefore({ power, settings, sums }: Trace, end: number): number {
  const block = Math.floor(end / BLOCK);
  const rest = withNoise(power, settings, { start: block * BLOCK, end });
  return sums[block] + total(rest, 0, rest.length);
}

export interface Column extends Span {
  mean: number;
}

/** How many cycles each column covers, for at most `most` columns. */
export const cyclesPerColumn = ({ start, end }: Span, most: number): number =>
  Math.max(1, Math.ceil((end - start) / most));

/** The span as columns of equal width, as far as the trace goes. They keep their edges as the span moves. */
export function columnsOf(trace: Trace, span: Span, most: number): Column[] {
  const width = cyclesPerColumn(span, most);
  const [first, last] = [
    Math.floor(span.start / width),
    Math.ceil(Math.min(span.end, trace.power.length) / width),
  ];
  const edges = range(Math.max(0, last - first + 1)).map((n) =>
    Math.min((first + n) * width, trace.power.length),
  );
  const sums = edges.map((edge) => sumBefore(trace, edge));
  return edges
    .slice(1)
    .map((end, n) => ({ start: edges[n], end, mean: (sums[n + 1] - sums[n]) / (end - edges[n]) }));
}

/** The mean of the stretches of this length that begin at each start. */
export function meanOver({ power, settings }: Trace, starts: readonly number[], length: number): number[] {
  const stretches = starts.map((start) => withNoise(power, settings, { start, end: start + length }));
  return range(length).map((i) => stretches.reduce((all, samples) => all + samples[i], 0) / starts.length);
}
