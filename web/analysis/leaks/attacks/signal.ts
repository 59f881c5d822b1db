/** The signal processing that the attacks share. */
import { mean } from '../../../lib/collections';
import type { Samples } from './recovered-key';

/** Shifted and scaled to a mean of 0 and a variance of 1. */
export function standardise(values: number[]): number[] {
  const level = mean(values);
  const spread = Math.sqrt(mean(values.map((value) => (value - level) ** 2))) || 1;
  return values.map((value) => (value - level) / spread);
}

/** The mean of `width` samples, taken every `stride` samples. The width must be a multiple of the stride. */
export function downsample(samples: Samples, stride: number, width: number): Samples {
  const blocks = new Float32Array(Math.floor(samples.length / stride));
  for (let i = 0; i < blocks.length; i++) blocks[i] = mean(samples.subarray(i * stride, (i + 1) * stride));
  const span = width / stride;
  return Float32Array.from({ length: Math.max(0, blocks.length - span + 1) }, (_, i) =>
    mean(blocks.subarray(i, i + span)),
  );
}

/** The mean of the stretches of this length that begin at each start. */
export function average(samples: Samples, starts: number[], length: number): Samples {
  const whole = starts.filter((start) => start >= 0 && start + length <= samples.length);
  const total = new Float32Array(length);
  for (const start of whole) for (let i = 0; i < length; i++) total[i] += samples[start + i];
  return total.map((value) => value / whole.length);
}

/**
 * How like the pattern the samples are from any start on, as Pearson's correlation: 1 for the same shape, and about 0
 * for an unrelated one. It looks at every `step`th sample.
 */
export function correlationWith(pattern: Samples, samples: Samples, step = 1): (start: number) => number {
  const taken = pattern.filter((_, i) => i % step === 0);
  const level = mean(taken);
  const centred = taken.map((value) => value - level);
  const power = centred.reduce((total, value) => total + value * value, 0);
  return (start) => {
    if (start < 0 || start + pattern.length > samples.length) return 0;
    let product = 0;
    let total = 0;
    let squares = 0;
    for (let i = 0, at = start; i < centred.length; i++, at += step) {
      const value = samples[at];
      product += value * centred[i];
      total += value;
      squares += value * value;
    }
    return product / Math.sqrt(power * (squares - (total * total) / centred.length)) || 0;
  };
}

/** The places that are higher than all within `reach` of them. */
export function peaks(heights: Samples, reach: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < heights.length; at++) {
    let other = Math.max(0, at - reach);
    const end = Math.min(heights.length, at + reach + 1);
    if (heights[at + 1] > heights[at] || heights[at - 1] > heights[at]) continue;
    while (other < end && heights[other] <= heights[at]) other++;
    if (other < end) continue;
    found.push(at);
    at += reach;
  }
  return found;
}

/** The threshold between two clusters of values: halfway between their means, found by k-means. */
export function clusterThreshold(values: number[]): number {
  const ROUNDS = 12;
  let limit = mean(values);
  for (let round = 0; round < ROUNDS; round++) {
    const [low, high] = [values.filter((value) => value <= limit), values.filter((value) => value > limit)];
    if (high.length > 0) limit = (mean(low) + mean(high)) / 2;
  }
  return limit;
}

export const bestOf = <T>(items: T[], scoreOf: (item: T) => number): T =>
  items
    .map((item) => ({ item, score: scoreOf(item) }))
    .reduce((best, other) => (other.score > best.score ? other : best)).item;

export const rangeFrom = (start: number, end: number): number[] =>
  Array.from({ length: Math.max(0, end - start) }, (_, i) => start + i);
