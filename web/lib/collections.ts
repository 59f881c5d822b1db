export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** For an even number of values, this is the upper of the middle two. */
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Groups items by key. The groups are in order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Binary search in items sorted by `numberOf`: the index of the last whose number is at most `limit`, or −1. */
export function lastAtOrBefore<T>(items: ArrayLike<T>, limit: number, numberOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numberOf(items[middle]) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Binary search for a number from 1 to `most` that passes the test, while the one below fails. 0 must fail, and `most` pass. */
export function bisect(most: number, passes: (value: number) => boolean): number {
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** A copy of the list with the item removed if it was there, and otherwise added. */
export const toggled = <T>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
