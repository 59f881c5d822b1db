/** Timing analysis: a kernel's cycles for many secrets, with its public inputs fixed. */
import { Catalog } from '../../catalog/catalog';
import { convertInputs } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Values } from '../../catalog/model/operand';
import { keyOf, secretsOf } from '../../catalog/model/secrets';
import type { Reference } from '../../catalog/reference/reference';
import { range, sum } from '../../lib/collections';
import { count, decimals } from '../../lib/format';
import { type Table, tabulate } from '../../lib/table';
import type { Request, Result } from '../../run/execute';
import { randomInputs } from '../../run/random';

export const TIMED_SECRETS = 200;

/** Values for the secret inputs alone, in the form that a request has them. */
export function seededSecrets(kernel: Kernel, seed: number, raw: boolean, reference: Reference): Values {
  const all = convertInputs(kernel, randomInputs(kernel, seed >>> 0, reference), false, raw);
  return Object.fromEntries(secretsOf(kernel).map(({ name }) => [name, all[name]]));
}

export interface Timing {
  seed: number;
  /** The key's Hamming weight: how many of its bits are 1. */
  weight: number;
  cycles: number;
  matches: boolean;
}

export async function timeSecret(
  request: Request,
  seed: number,
  reference: Reference,
  execute: (request: Request) => Promise<Result>,
  catalog: Catalog,
): Promise<Timing> {
  const kernel = catalog.resolve(request);
  const secrets = seededSecrets(kernel, seed, request.raw, reference);
  const { inputs, cycles, matches } = await execute({
    ...request,
    inputs: { ...request.inputs, ...secrets },
  });
  const key = inputs.values[keyOf(kernel)?.name ?? ''] ?? 0n;
  return { seed: seed >>> 0, weight: key.toString(2).replaceAll('0', '').length, cycles, matches };
}

export interface TimingSummary {
  runs: number;
  min: number;
  max: number;
  mean: number;
  meanWeight: number;
  /**
   * The slope of the least-squares line of cycles against weight, and Pearson's r. Both are 0 if either never
   * varies.
   */
  slope: number;
  correlation: number;
}

export function summarise(timings: readonly Timing[]): TimingSummary {
  const meanOf = (value: (timing: Timing) => number): number => sum(timings.map(value)) / timings.length;
  const [mean, meanWeight] = [meanOf(({ cycles }) => cycles), meanOf(({ weight }) => weight)];
  const covariance = meanOf(({ cycles, weight }) => (cycles - mean) * (weight - meanWeight));
  const ofWeight = meanOf(({ weight }) => (weight - meanWeight) ** 2);
  const ofCycles = meanOf(({ cycles }) => (cycles - mean) ** 2);
  const all = timings.map(({ cycles }) => cycles);
  return {
    runs: timings.length,
    min: Math.min(...all),
    max: Math.max(...all),
    mean,
    meanWeight,
    slope: covariance / ofWeight || 0,
    correlation: covariance / Math.sqrt(ofWeight * ofCycles) || 0,
  };
}

/** True if the correlation is more than three standard errors from 0. */
export const correlatesWithWeight = ({ runs, correlation }: TimingSummary): boolean =>
  Math.abs(correlation) * Math.sqrt(runs) > 3;

export function describeTiming(summary: TimingSummary): string {
  const { runs, min, max, slope, correlation } = summary;
  if (min === max) return `All ${count(runs)} secrets take ${count(min)} cycles.`;
  const spread = `${count(runs)} secrets take from ${count(min)} to ${count(max)} cycles.`;
  const r = `r = ${decimals(2)(correlation).replace('-', '−')}`;
  return correlatesWithWeight(summary)
    ? `${spread} Each 1 in the key ${slope > 0 ? 'adds' : 'saves'} about ${count(Math.abs(slope))} (${r}).`
    : `${spread} The cycles do not correlate with the key’s Hamming weight (${r}), but may depend on something else in the key.`;
}

export interface Bin {
  /** The bin holds the cycle counts from `start` up to, but not including, `end`. */
  start: number;
  end: number;
  runs: number;
}

/** At most `most` bins, each a whole number of cycles wide. */
export function histogramOf(timings: readonly Timing[], most: number): Bin[] {
  const { min, max } = summarise(timings);
  const width = Math.ceil((max + 1 - min) / most);
  return range(Math.ceil((max + 1 - min) / width)).map((n) => {
    const [start, end] = [min + n * width, min + (n + 1) * width];
    return { start, end, runs: timings.filter(({ cycles }) => start <= cycles && cycles < end).length };
  });
}

export const timingTable = (kernel: Kernel, timings: readonly Timing[]): Table =>
  tabulate<Timing>(
    {
      name: `${kernel.id}-timing`,
      title: `${kernel.title}: cycles by secret`,
      note: describeTiming(summarise(timings)),
    },
    [
      { key: 'secretSeed', title: 'Seed', cell: ({ seed }) => seed, format: String },
      { key: 'weight', title: 'Hamming weight', cell: ({ weight }) => weight },
      { key: 'cycles', title: 'Cycles', cell: ({ cycles }) => cycles },
    ],
    timings,
  );
