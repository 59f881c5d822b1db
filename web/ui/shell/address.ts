/** A place as the part of an address after `#`. The format is described in docs/explorer.md. */
import { RAM_END } from '../../avr/chip';
import { findKernel } from '../../catalog/catalog';
import type { Kernel, Values } from '../../catalog/kernel';
import { type Notation, NOTATIONS } from '../../catalog/notation';
import { messageOf } from '../../run/errors';
import { completed } from '../../run/execute';
import { type ComparePlace, type ExplorePlace, explorePlace, MAX_SEED, type Place, VIEWS } from './place';

const VERSION = 1;
const INPUT_PREFIX = 'in.';

/** `firmware` is recorded beside a cursor or breakpoints, whose meaning depends on it. */
export function encodeAddress(place: Place, firmware?: string): string {
  const fields =
    place.screen === 'compare' ? { seed: place.seed, sort: place.sort } : exploreFields(place, firmware);
  const query = Object.entries<string | number | undefined>({ v: VERSION, ...fields })
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(value as string | number).replaceAll('%2C', ',')}`);
  return `#/${place.screen}${place.screen === 'explore' ? `/${place.kernel}` : ''}?${query.join('&')}`;
}

function exploreFields(place: ExplorePlace, firmware?: string): Record<string, string | number | undefined> {
  const inputs = Object.entries(place.inputs).map(([name, value]) => [
    INPUT_PREFIX + name,
    value.toString(16),
  ]);
  return {
    ...(Object.fromEntries(inputs) as Record<string, string>),
    raw: place.raw ? 1 : undefined,
    as: place.notation === 'hex' ? undefined : place.notation,
    view: place.view,
    at: place.cursor,
    zoom: place.zoom || undefined,
    break: place.breakpoints.join(','),
    watch: place.watchpoints.join(','),
    fw: place.cursor !== undefined || place.breakpoints.length > 0 ? firmware : undefined,
  };
}

export interface Decoded {
  place: Place;
  /** The firmware that the link was made with, if it says. */
  firmware?: string;
  /** What could not be understood, and was left out. */
  problems: string[];
}

/** Never fails: a damaged address gives as much of its place as can be read. */
export function decodeAddress(hash: string): Decoded {
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) as string[];
  const [screen, ...rest] = path.split('/').filter(Boolean);
  const query = new Query(search);
  if ((query.whole('v', Infinity) ?? VERSION) > VERSION) {
    query.problems.push(
      'it was made by a newer version of the explorer, and may not show all that it should',
    );
  }
  if (screen && screen !== 'explore' && screen !== 'compare')
    query.problems.push(`there is no screen called "${screen}"`);
  const place =
    screen === 'compare'
      ? readCompare(query)
      : readExplore(screen === 'explore' ? rest.join('/') : '', query);
  return { place, firmware: query.params.get('fw') ?? undefined, problems: query.problems };
}

function readCompare(query: Query): ComparePlace {
  return {
    screen: 'compare',
    seed: query.whole('seed', MAX_SEED),
    sort: query.params.get('sort') ?? undefined,
  };
}

function readExplore(id: string, query: Query): ExplorePlace {
  const kernel = findKernel(id || explorePlace().kernel);
  if (!kernel) {
    query.problems.push(`there is no kernel called "${id}"`);
    return explorePlace();
  }
  return {
    ...explorePlace(kernel.id),
    ...readInputs(kernel, query),
    notation: query.oneOf('as', Object.keys(NOTATIONS) as Notation[]) ?? 'hex',
    view: query.oneOf('view', VIEWS),
    cursor: query.whole('at', Number.MAX_SAFE_INTEGER),
    zoom: query.whole('zoom', 99) ?? 0,
    breakpoints: query.list('break'),
    watchpoints: query.list('watch').flatMap((text) => query.parseWhole('watch', text, RAM_END - 1) ?? []),
  };
}

function readInputs(kernel: Kernel, query: Query): Pick<ExplorePlace, 'inputs' | 'raw'> {
  const raw = query.oneOf('raw', ['0', '1']) === '1';
  try {
    const given = [...query.params].filter(([key]) => key.startsWith(INPUT_PREFIX));
    const inputs: Values = Object.fromEntries(
      given.map(([key, text]) => {
        if (!/^[0-9a-f]+$/i.test(text)) throw new Error(`${key} is not a hex number`);
        return [key.slice(INPUT_PREFIX.length), BigInt(`0x${text}`)];
      }),
    );
    completed({ kernel: kernel.id, inputs, raw });
    return { inputs, raw };
  } catch (error) {
    query.problems.push(`${messageOf(error)}, so the example is shown`);
    return { inputs: {}, raw: false };
  }
}

class Query {
  readonly params: URLSearchParams;
  readonly problems: string[] = [];

  constructor(search: string) {
    this.params = new URLSearchParams(search);
  }

  list(name: string): string[] {
    return (this.params.get(name) ?? '').split(',').filter(Boolean);
  }

  whole(name: string, most: number): number | undefined {
    const text = this.params.get(name);
    return text === null ? undefined : this.parseWhole(name, text, most);
  }

  parseWhole(name: string, text: string, most: number): number | undefined {
    return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : this.reject(name, text);
  }

  oneOf<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.params.get(name);
    return text === null ? undefined : (choices.find((choice) => choice === text) ?? this.reject(name, text));
  }

  private reject(name: string, text: string): undefined {
    this.problems.push(`"${text.slice(0, 40)}" is no value for "${name}"`);
    return undefined;
  }
}
