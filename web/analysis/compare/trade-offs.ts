/** Cycles against size, and against memory. */
import { Catalog } from '../../catalog/catalog';
import { groupOf, rankedOperationOf } from '../../catalog/groups';
import { jobOf } from '../../catalog/jobs';
import type { Kernel } from '../../catalog/model/kernel';
import { groupBy } from '../../lib/collections';
import type { ComparisonRow } from './survey';

/** One method at each size that it has, shortest first. */
export interface Sweep {
  /** As in `mul/karatsuba`. */
  method: string;
  kernel: Kernel;
  points: { bits: number; entry: ComparisonRow }[];
}

const methodOf = (id: string): string => id.slice(id.indexOf('/') + 1);

export function sweepsOf(entries: readonly ComparisonRow[], catalog: Catalog): Sweep[] {
  const groups = groupBy(
    entries,
    ({ kernel }) => `${groupOf(catalog.get(kernel).family)} ${methodOf(kernel)}`,
  );
  return [...groups.values()].map((rows) => ({
    method: methodOf(rows[0].kernel),
    kernel: catalog.get(rows[0].kernel),
    points: rows
      .map((entry) => ({ bits: 8 * catalog.get(entry.kernel).family.bytes, entry }))
      .sort((a, b) => a.bits - b.bits),
  }));
}

export interface Crossover {
  /** The last size at which the other method is at least as fast, if there is one; and the next size. */
  behindAt?: number;
  aheadFrom: number;
  /** The share saved at the largest size that both have. */
  saving: { bits: number; share: number };
}

/** From which size on one method stays ahead of another. Undefined if it is not ahead at the largest. */
export function crossoverOf(
  one: Sweep,
  other: Sweep,
  valueOf: (entry: ComparisonRow) => number,
): Crossover | undefined {
  const savings = one.points.flatMap(({ bits, entry }) => {
    const rival = other.points.find((point) => point.bits === bits);
    return rival ? [{ bits, share: 1 - valueOf(entry) / valueOf(rival.entry) }] : [];
  });
  const behind = savings.findLastIndex(({ share }) => share <= 0);
  if (behind === savings.length - 1) return undefined;
  return {
    behindAt: savings[behind]?.bits,
    aheadFrom: savings[behind + 1].bits,
    saving: savings[savings.length - 1],
  };
}

export interface CostPoint {
  entry: ComparisonRow;
  bytes: number;
  value: number;
}

/** The Pareto front, smallest first: the points that no other point equals in both costs and beats in one. */
export function paretoFront<T extends { bytes: number; value: number }>(points: readonly T[]): T[] {
  const beats = (a: T, b: T): boolean =>
    a.bytes <= b.bytes && a.value <= b.value && (a.bytes < b.bytes || a.value < b.value);
  return points
    .filter((point) => !points.some((other) => beats(other, point)))
    .sort((a, b) => a.bytes - b.bytes);
}

/** A front for each operation and size: a squaring does not beat a multiplication by being faster. */
export function frontsOf(points: readonly CostPoint[], catalog: Catalog): CostPoint[][] {
  const rivals = groupBy(points, ({ entry }) => {
    const kernel = catalog.get(entry.kernel);
    return `${jobOf(kernel).id} ${rankedOperationOf(kernel)}`;
  });
  return [...rivals.values()].map(paretoFront);
}
