/** The multiples that a step could have made from the points before it, the likeliest first. */
import { range } from '../../lib/collections';
import type { Group, Multiple } from './group';

/** A table is searched up to this multiple. */
const LARGEST_ENTRY = 32;

export interface Clues {
  /** What the bits read so far make. */
  expected?: Multiple;
  /** The points that are known from the step before. */
  earlier: Multiple[];
  /** What the step's digits would add, and how often a sum would be doubled first. */
  addends: Multiple[];
  doublings: number;
}

const withNegatives = (group: Group, points: Multiple[]): Multiple[] => [
  ...points,
  ...points.map(group.negated),
];

/** @param found the points that are already known in this step */
export function* likelyMultiples(group: Group, clues: Clues, found: Multiple[]): Generator<Multiple> {
  const { expected, earlier, addends, doublings } = clues;
  if (expected) yield expected;
  if (expected) for (const base of group.bases) yield group.sum(expected, base);
  const doubles = earlier.map((point) => group.doubled(point, doublings));
  yield* [...doubles, ...earlier, group.zero, ...addends, ...group.bases];
  const terms = withNegatives(group, [...addends, ...group.bases, ...earlier, ...found]);
  for (const point of [...doubles, ...earlier, group.zero])
    for (const term of terms) yield group.sum(point, term);
  if (expected) yield group.negated(expected);
}

/** The entries of a table, alone and added to the earlier points after any number of doublings. */
export function* tableMultiples(group: Group, { earlier, doublings }: Clues): Generator<Multiple> {
  const small = range(LARGEST_ENTRY).flatMap((m) => group.bases.map((_, base) => group.times(m + 1, base)));
  const joint =
    group.bases.length > 1 ? range(16).map((m) => group.multiple([BigInt(m >> 2), BigInt(m & 3)])) : [];
  const entries = [group.zero, ...withNegatives(group, [...joint, ...small])];
  yield* entries;
  for (const times of new Set([doublings, 0, doublings - 1, doublings + 1]))
    for (const point of earlier.map((one) => group.doubled(one, times)))
      for (const entry of entries) yield group.sum(point, entry);
}
