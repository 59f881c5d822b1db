/** One measured figure, and the most that it may be. */
export interface Figure {
  name: string;
  value: number;
  limit: number;
  unit: string;
  /** The raw measurements that it is a ratio of. */
  detail?: string;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
