/** What an expression stands for while it is compiled, and the types that are inferred from that. */
import { sum } from '../../lib/collections';
import { GREATEST_INTEGER, type Kind, LEAST_INTEGER, type Place, type Storage } from '../ir';

/** An integer that is known while compiling. It becomes an element, a scalar or a small integer where one is needed. */
export interface NumberValue {
  kind: 'number';
  value: bigint;
  /** It was worked out from the group's order. */
  isScalar?: boolean;
}

export interface LeafType {
  kind: Kind;
  /** The small integer is 0 or 1. */
  isBit?: boolean;
  /** The small integer comes from literals alone, so the user may well mean it as an element. */
  isLiteral?: boolean;
}

export interface Leaf extends LeafType {
  place: Place;
  /** The scalar has at most so many bytes. */
  bytes?: number;
}

/** A list is a reference to static RAM, so two names may share one, as in Python. */
export interface List {
  kind: 'list';
  /** The same in every pass over the program. */
  id: string;
  storage: Storage;
  length: number;
  entry: Type;
}

/** What a variable holds when no one value fits. Using it is an error, which the reason completes. */
export interface Unusable {
  kind: 'unusable';
  reason: string;
}

type Structure<L> = L | NumberValue | List | Unusable | { kind: 'tuple'; items: Structure<L>[] };

export type Value = Structure<Leaf>;
export type Type = Structure<LeafType>;

export const number = (value: bigint | number): NumberValue => ({ kind: 'number', value: BigInt(value) });
export const tuple = (items: Value[]): Value => ({ kind: 'tuple', items });
export const unusable = (reason: string): Unusable => ({ kind: 'unusable', reason });
export const leaf = (place: Place): Leaf => ({ kind: place.kind, place });

export const isLeaf = <T extends Type>(type: T): type is T & LeafType =>
  type.kind === 'element' || type.kind === 'integer' || type.kind === 'scalar';

export const isSmall = (value: bigint): boolean => value >= LEAST_INTEGER && value <= GREATEST_INTEGER;

export const isBit = (type: Type): boolean =>
  type.kind === 'number' ? type.value === 0n || type.value === 1n : isLeaf(type) && type.isBit === true;

export const isLiteral = (type: Type): boolean =>
  type.kind === 'number' || (isLeaf(type) && type.isLiteral === true);

/** The parts of a value that take RAM of their own, in order. */
export const leavesOf = (value: Value): Leaf[] =>
  value.kind === 'tuple' ? value.items.flatMap(leavesOf) : isLeaf(value) ? [value] : [];

export const partsOf = (type: Type): Type[] => (type.kind === 'tuple' ? type.items.flatMap(partsOf) : [type]);

/** A value of this type, with its leaves where `placeOf` puts them. */
export function valueOf(type: Type, placeOf: (kind: Kind) => Place): Value {
  if (type.kind === 'tuple') return tuple(type.items.map((item) => valueOf(item, placeOf)));
  return isLeaf(type)
    ? { kind: type.kind, isBit: type.isBit, isLiteral: type.isLiteral, place: placeOf(type.kind) }
    : type;
}

/** Equal types have equal keys. */
export function keyOf(type: Type): string {
  if (type.kind === 'tuple') return `(${type.items.map(keyOf).join()})`;
  if (type.kind === 'number') return `${type.value}${type.isScalar ? ' scalar' : ''}`;
  if (type.kind === 'list') return `[${type.id}]`;
  return isLeaf(type)
    ? `${type.kind}${type.isBit ? ' bit' : ''}${type.isLiteral ? ' literal' : ''}`
    : type.kind;
}

export function describe(type: Type): string {
  switch (type.kind) {
    case 'element':
      return 'a field element';
    case 'integer':
      return 'a small integer';
    case 'scalar':
      return 'a scalar';
    case 'number':
      return isSmall(type.value) ? `the number ${type.value}` : 'a large number';
    case 'tuple':
      return `a tuple of ${type.items.length}`;
    case 'list':
      return 'a list';
    case 'unusable':
      return 'nothing';
  }
}

/** The type that a value has once it may change while the program runs. */
export function variableType(type: Type): Type {
  if (type.kind === 'tuple') return { kind: 'tuple', items: type.items.map(variableType) };
  if (type.kind !== 'number') return type;
  if (type.isScalar) return { kind: 'scalar' };
  return isSmall(type.value) ? { kind: 'integer', isBit: isBit(type), isLiteral: true } : { kind: 'element' };
}

/** The narrowest type that holds values of both. Integers widen to elements and to scalars. */
export function join(a: Type, b: Type): Type {
  if (a.kind === 'unusable') return a;
  if (b.kind === 'unusable' || keyOf(a) === keyOf(b)) return b;
  if (a.kind === 'list' && b.kind === 'list')
    return unusable('may be either of two lists; keep one list, and change its entries');
  const conflict = unusable(`may be ${describe(a)} or ${describe(b)}, and must be one or the other`);
  if (a.kind === 'tuple' && b.kind === 'tuple' && a.items.length === b.items.length) {
    const items = a.items.map((item, i) => join(item, b.items[i]));
    return items.find(({ kind }) => kind === 'unusable') ?? { kind: 'tuple', items };
  }
  const isInteger = ({ kind }: Type): boolean => kind === 'integer' || kind === 'number';
  const isWide = ({ kind }: Type): boolean => kind === 'element' || kind === 'scalar';
  if (isWide(a) && isInteger(b)) return a;
  if (isInteger(a) && isWide(b)) return b;
  if (!isInteger(a) || !isInteger(b)) return conflict;
  const both = [a, b].map(variableType);
  return (
    both.find(({ kind }) => kind === 'scalar') ??
    both.find(isWide) ?? { kind: 'integer', isBit: both.every(isBit), isLiteral: both.every(isLiteral) }
  );
}

/** The values in a tuple, where each tuple inside it counts as one more. */
export const sizeOf = (type: Type): number =>
  type.kind === 'tuple' ? sum(type.items.map((item) => (item.kind === 'tuple' ? 1 + sizeOf(item) : 1))) : 1;
