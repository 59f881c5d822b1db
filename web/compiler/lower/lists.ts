/** Lists: making them, and loading and storing their entries. */
import { count } from '../../lib/format';
import { LIMITS } from '../error';
import { cell, type Constant, pointer } from '../ir';
import { asInteger, moveAll, placesAs } from './convert';
import { entryAt, strideOf } from './layout';
import type { Scope } from './scope';
import {
  join,
  leaf,
  leavesOf,
  type List,
  number,
  partsOf,
  tuple,
  type Type,
  type Value,
  valueOf,
  variableType,
} from './values';

/** It points at an entry only from one step to the next few, so all lists share it. */
const ENTRY_POINTER = pointer('entry');

function entryTypeOf(scope: Scope, id: string, values: Value[]): Type {
  if (values.flatMap(partsOf).some(({ kind }) => kind === 'list'))
    throw scope.b.error('a list cannot hold lists; use tuples for its entries, as in "[(x, y), (x, y)]"');
  const type = scope.program.widen(`list ${id}`, values.map(variableType).reduce(join));
  return scope.usable(type, 'an entry of this list');
}

/** The places of an entry in the list itself. They hold only until the next entry is located. */
function entryIn({ b }: Scope, { entry, storage, length }: List, index: Value): Value {
  const stride = strideOf(b.target, entry);
  const isFromEnd = index.kind === 'number' && index.value < 0n;
  const place = asInteger(b, isFromEnd ? number(index.value + BigInt(length)) : index, 'an index');
  b.check(place, 0, length - 1, `the index is outside the list, whose entries go from 0 to ${length - 1}`);
  if (place.type === 'constant')
    return entryAt(b.target, entry, 'direct', storage, Number(place.value) * stride);
  b.add({ op: 'locate', pointer: ENTRY_POINTER, list: storage, stride }, [], [place]);
  return entryAt(b.target, entry, 'indirect', ENTRY_POINTER, 0);
}

export function loadEntry(scope: Scope, list: List, index: Value): Value {
  const stored = entryIn(scope, list, index);
  const { content } = list.storage;
  if (content && index.kind === 'number') {
    const { length } = leavesOf(stored);
    const constants = content.slice(((Number(index.value) + list.length) % list.length) * length);
    const known = (value: Value): Value => {
      if (value.kind === 'tuple') return tuple(value.items.map(known));
      const next = constants.shift() as Constant;
      return next.kind === 'integer' ? number(next.value) : leaf(next);
    };
    return known(stored);
  }
  const loaded = valueOf(list.entry, cell);
  moveAll(scope.b, [[loaded, stored]]);
  return loaded;
}

export function storeEntry(scope: Scope, list: List, index: Value, value: Value): void {
  if (list.storage.content) throw scope.b.error('a list that is made outside the functions is constant');
  // If this widens the type of the entries, the steps are of no use, since another pass follows.
  const entry = entryTypeOf(scope, list.id, [value]);
  moveAll(scope.b, [[entryIn(scope, { ...list, entry }, index), value]]);
}

/** @param offset the place of the list's expression in the text */
export function makeList(scope: Scope, offset: number, items: Value[], repeat = 1): List {
  const { b } = scope;
  const length = items.length * repeat;
  if (length === 0) throw b.error('a list has a fixed length, and needs an entry; make one as in "[0] * 8"');
  if (length > LIMITS.listEntries)
    throw b.error(`a list can have at most ${count(LIMITS.listEntries)} entries`);
  const id = `${scope.path} ${offset} of ${length}`;
  const entry = entryTypeOf(scope, id, items);
  const bytes = length * strideOf(b.target, entry);
  if (bytes === 0) throw b.error('the entries of a list cannot be empty');
  const owner = b.isFolding ? undefined : scope.routine;
  const storage = b.target.lists.get(id) ?? { name: '', bytes, line: b.line, owner };
  b.target.lists.set(id, storage);
  const list: List = { kind: 'list', id, storage, length, entry };
  if (b.isFolding) {
    b.spend(length);
    const constants = items.flatMap((item) => placesAs(b, item, entry)) as Constant[];
    storage.content = Array.from({ length: repeat }, () => constants).flat();
  } else if (items.length === 1 && repeat > 1) {
    b.repeat(repeat, (index) => storeEntry(scope, list, leaf(index), items[0]));
  } else {
    for (let i = 0; i < length; i++) storeEntry(scope, list, number(i), items[i % items.length]);
  }
  return list;
}

/** A list's entries as a tuple, for a use that takes either. Any other value stays as it is. */
export function asTuple(scope: Scope, value: Value): Value {
  if (value.kind !== 'list') return value;
  if (value.length > LIMITS.tupleValues) throw scope.b.error('this list is too long to be taken as a whole');
  return tuple(Array.from({ length: value.length }, (_, i) => loadEntry(scope, value, number(i))));
}
