/** Where the entries of a list are in its storage. */
import { sum } from '../../lib/collections';
import type { Fixed, Shown, Storage } from '../ir';
import type { Target } from './builder';
import { isLeaf, type List, partsOf, type Type, type Value, valueOf } from './values';

export const strideOf = ({ sizes }: Target, entry: Type): number =>
  sum(partsOf(entry).map((part) => (isLeaf(part) ? sizes[part.kind] : 0)));

/** An entry whose leaves follow one another from `start` on. */
export function entryAt(
  { sizes }: Target,
  entry: Type,
  type: Fixed['type'],
  storage: Storage,
  start: number,
): Value {
  let end = start;
  return valueOf(entry, (kind) => ({ kind, type, storage, offset: (end += sizes[kind]) - sizes[kind] }));
}

const shownEntry = (value: Value): Shown =>
  isLeaf(value) ? value.place : { items: value.kind === 'tuple' ? value.items.map(shownEntry) : [] };

export const shownList = (target: Target, { entry, storage, length }: List): Shown => ({
  first: shownEntry(entryAt(target, entry, 'direct', storage, 0)),
  length,
  stride: strideOf(target, entry),
});
