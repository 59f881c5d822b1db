/** Which of a function's variables may be points: tuples, entries of lists, and loose coordinates that belong together. */
import type { ValueLocation } from '../../catalog/programs/info';
import { mod } from '../../lib/bigint';
import { groupBy } from '../../lib/collections';
import type { ProgramValue } from './values';
import type { Variable } from './variables';

/** One coordinate: the nth number of a variable. */
export interface Coordinate {
  variable: string;
  nth: number;
}

export interface PointVariable {
  /** As in `R0`, `T[3]` or `X0, Y0, Z0`. */
  name: string;
  coordinates: Coordinate[];
  /** The letters in the names of loose coordinates, as in `xz`. */
  letters?: string;
  isEntry?: boolean;
}

/** The later entries of a longer list are left out. */
const MOST_ENTRIES = 64;

const itemsOf = (location: ValueLocation): ValueLocation[] | undefined =>
  location.kind === 'tuple'
    ? location.items
    : location.kind === 'list'
      ? Array<ValueLocation>(location.length).fill(location.first)
      : undefined;

/** A literal such as the 1 in (x, y, 1) is bound as an integer. */
const mayBeElement = (location: ValueLocation): boolean =>
  location.kind === 'element' || (location.kind === 'integer' && 'constant' in location);

type Loose = Coordinate & { name: string; line: number };

/** The coordinate's letter is the name's first or last, as in X0, x_2, Rx or Y[1]. The rest names the point. */
function splitName(name: string): { letter: string; stem: string } | undefined {
  const [, before = '', letter = '', after = ''] =
    /^()([xyz])([^xyz].*|)$/i.exec(name) ?? /^(.+)([xyz])(\d*(?:\[\d+\])?)$/i.exec(name) ?? [];
  if (!letter) return undefined;
  return { letter: letter.toLowerCase(), stem: `${before}${letter < 'a' ? 'X' : 'x'}${after}` };
}

const pointOf = (parts: Loose[], letters?: string): PointVariable => ({
  name: parts.map(({ name }) => name).join(', '),
  coordinates: parts,
  letters,
});

/** Groups by the names, and what is then left by the line that assigns it. */
function loosePoints(loose: Loose[]): PointVariable[] {
  const named = loose.flatMap((part) => {
    const split = splitName(part.name);
    return split ? [{ ...part, ...split }] : [];
  });
  const byName = [...groupBy(named, ({ stem }) => stem).values()].flatMap((parts) => {
    const sorted = parts.toSorted((a, b) => a.letter.localeCompare(b.letter));
    const letters = sorted.map(({ letter }) => letter).join('');
    return letters.startsWith('x') ? [pointOf(sorted, letters)] : [];
  });
  const isTaken = ({ variable, nth }: Loose): boolean =>
    byName.some(({ coordinates }) => coordinates.some((one) => one.variable === variable && one.nth === nth));
  const rest = groupBy(
    loose.filter((part) => !isTaken(part)),
    ({ line }) => line,
  );
  const byLine = [...rest.values()].flatMap((parts) => {
    const size = [3, 2].find((length) => parts.length % length === 0 && parts.length <= 6) ?? 0;
    return parts.flatMap((_, i) => (i % size === 0 ? [pointOf(parts.slice(i, i + size))] : []));
  });
  return [...byName, ...byLine];
}

/** Every group that has the shape of a point. Whether it is one is for its values to show. */
export function pointVariablesIn(variables: Variable[]): PointVariable[] {
  const points: PointVariable[] = [];
  const loose: Loose[] = [];
  for (const { name: variable, location: whole, line } of variables) {
    let count = 0;
    const visit = (name: string, location: ValueLocation, isEntry: boolean): void => {
      const items = itemsOf(location);
      const first = count;
      if (!items) {
        if (mayBeElement(location)) loose.push({ variable, nth: first, name, line });
        count++;
      } else if (
        items.length >= 2 &&
        items.length <= 5 &&
        items.slice(0, 3).every(mayBeElement) &&
        !items.some(itemsOf) &&
        !(location.kind === 'list' && splitName(name))
      ) {
        // What follows the third coordinate is kept to save work, as Z² is.
        const coordinates = items.slice(0, 3).map((_, i) => ({ variable, nth: first + i }));
        points.push({ name, coordinates, isEntry });
        count += items.length;
      } else
        items
          .slice(0, MOST_ENTRIES)
          .forEach((item, i) => visit(`${name}[${i}]`, item, location.kind === 'list'));
    };
    visit(variable, whole, false);
  }
  return [...points, ...loosePoints(loose)];
}

const numbersIn = (value: ProgramValue): bigint[] =>
  'items' in value ? value.items.flatMap(numbersIn) : [value.value];

/** Gives the coordinates of a point, if all of them have a value among these variables. */
export function coordinateReader(
  variables: Variable[],
  p: bigint,
): (point: PointVariable) => bigint[] | undefined {
  const numbers = new Map<string, bigint[]>();
  const numberAt = ({ variable: name, nth }: Coordinate): bigint | undefined => {
    const variable = numbers.has(name) ? undefined : variables.find((one) => one.name === name);
    if (variable) numbers.set(name, numbersIn(variable.value));
    return numbers.get(name)?.at(nth);
  };
  return ({ coordinates }) => {
    const values = coordinates.map(numberAt);
    return values.every((value) => value !== undefined) ? values.map((value) => mod(value, p)) : undefined;
  };
}
