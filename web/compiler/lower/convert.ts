/** Puts values into the types and places that their uses need. */
import { count } from '../../lib/format';
import { constant, GREATEST_INTEGER, type Kind, LEAST_INTEGER, type Place } from '../ir';
import type { Builder } from './builder';
import { elementConstant, elementOfInteger } from './elements';
import { describe, isBit, isLeaf, isSmall, leavesOf, type Type, type Value } from './values';

export const INTEGER_RANGE = `a small integer must be from ${count(LEAST_INTEGER)} to ${count(GREATEST_INTEGER)}`;

const mismatch = (b: Builder, what: string, needed: string, value: Value, hint = ''): Error =>
  b.error(`${what} must be ${needed}, and this is ${describe(value)}${hint}`);

/** @param what the use, as in "an index" */
export function asElement(b: Builder, value: Value, what: string): Place {
  if (value.kind === 'element') return value.place;
  if (value.kind === 'number') return elementConstant(b, value.value);
  if (value.kind === 'integer') return elementOfInteger(b, value.place, isBit(value));
  throw mismatch(b, what, 'a field element', value);
}

export function asInteger(b: Builder, value: Value, what: string): Place {
  if (value.kind === 'integer') return value.place;
  if (value.kind === 'number' && isSmall(value.value)) return constant('integer', value.value);
  if (value.kind === 'number') throw b.error(`${INTEGER_RANGE}, and ${what} is outside that`);
  const hints: Partial<Record<Value['kind'], string>> = {
    scalar: '; read its bits with bit(k, i) or bits(k, i, w)',
    element:
      value.kind === 'element' && value.place.type === 'constant' && !value.place.name
        ? '; "/" gives a field element, and "//" an integer'
        : '; comparing an element, as in "Z == 0", gives 0 or 1',
  };
  throw mismatch(b, what, 'a small integer', value, hints[value.kind]);
}

export function asScalar(b: Builder, value: Value, what: string): Place {
  if (value.kind === 'scalar') return value.place;
  if (value.kind === 'number') {
    const bits = 8 * b.target.sizes.scalar;
    if (value.value >> BigInt(bits)) throw b.error(`a scalar must be from 0 to 2^${bits} − 1`);
    return constant('scalar', value.value);
  }
  if (value.kind !== 'integer') throw mismatch(b, what, 'a scalar', value);
  if (!isBit(value))
    b.check(value.place, 0, GREATEST_INTEGER, 'a negative small integer cannot serve as a scalar');
  return b.compute({ op: 'extend', bytes: 2 }, 'scalar', [value.place], true);
}

/** The number that an argument must be while compiling, within these bounds. */
export function asNumber(b: Builder, value: Value, what: string, least: number, greatest: number): number {
  if (value.kind !== 'number') throw mismatch(b, what, 'a constant', value);
  if (value.value < least || value.value > greatest)
    throw b.error(`${what} must be from ${count(least)} to ${count(greatest)}`);
  return Number(value.value);
}

const CONVERSIONS: Record<Kind, typeof asElement> = {
  element: asElement,
  integer: asInteger,
  scalar: asScalar,
};

/** The places of a value's leaves, once it is widened to a type that holds it. */
export function placesAs(b: Builder, value: Value, type: Type): Place[] {
  if (type.kind === 'tuple' && value.kind === 'tuple')
    return type.items.flatMap((item, i) => placesAs(b, value.items[i], item));
  return isLeaf(type) ? [CONVERSIONS[type.kind](b, value, 'this value')] : [];
}

/** Copies values into their destinations all at once, so that a destination may be the source of another. */
export function moveAll(b: Builder, moves: [to: Value, from: Value][]): void {
  const held = moves
    .flatMap(([to, from]) => placesAs(b, from, to))
    .map((place) => (place.type === 'cell' ? b.copied(place) : place));
  moves.flatMap(([to]) => leavesOf(to)).forEach(({ place }, i) => b.copy(place, held[i]));
}
