/** The names by which people know a program's symbols, and finding a symbol by such a name. */
import { groupBy } from '../../lib/collections';
import { demangle } from './demangle';
import type { CodeSymbol, Program } from './program';

/** What avr-gcc adds to the name of a function that it has copied, specialised or made private. */
const CLONE = /(\.(constprop|isra|lto_priv|clone|localalias)(\.\d+)*)+$/;

interface SourceName {
  name: string;
  parameters: string;
  /** All that the compiler has added after a dot. */
  suffix: string;
}

function sourceNameOf(symbol: string): SourceName {
  const isMangled = symbol.startsWith('_Z');
  const [suffix = ''] = (isMangled ? /\..*/ : CLONE).exec(symbol) ?? [];
  const name = symbol.slice(0, symbol.length - suffix.length);
  return { name, parameters: '', ...demangle(name), suffix };
}

/** The name to show for each of a program's symbols. A C++ function has its parameters only if it is overloaded. */
export function readableNames(symbols: readonly string[]): Map<string, string> {
  const all = [...new Set(symbols)].map((symbol) => ({ symbol, ...sourceNameOf(symbol) }));
  const namesakes = groupBy(all, ({ name, suffix }) => name + suffix);
  return new Map(
    all.map(({ symbol, name, parameters, suffix }) => {
      const isOverloaded = namesakes.get(name + suffix)?.some((other) => other.parameters !== parameters);
      return [symbol, name + (isOverloaded ? parameters : '') + suffix];
    }),
  );
}

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/**
 * The code symbols that a name may mean, one for each address. More than one means that the name is ambiguous.
 * The name is tried as it is shown or linked, then as in the source, and then without its namespaces or its template's
 * arguments. A clone such as `mul.constprop.0` counts as `mul` only if there is no other.
 */
export function findSymbol(program: Program, name: string): CodeSymbol[] {
  const wanted = withoutSpaces(name);
  const symbols = [...program.parts.functions, ...program.parts.labels].map((symbol) => {
    const source = sourceNameOf(symbol.linkName ?? symbol.name);
    const spellings = [source.name, source.name + source.parameters].map(withoutSpaces);
    return { symbol, spellings, suffix: source.suffix };
  });
  type Test = (candidate: (typeof symbols)[number]) => boolean;
  const isInFull: Test = ({ spellings }) => spellings.includes(wanted);
  const isInPart: Test = ({ spellings }) =>
    [...spellings, spellings[0].replace(/<.*>/, '')].some((text) => `::${text}`.endsWith(`::${wanted}`));
  const tests: Test[] = [
    ({ symbol }) => symbol.name === name || symbol.linkName === name,
    ...[isInFull, isInPart].flatMap((test): Test[] => [
      (candidate) => candidate.suffix === '' && test(candidate),
      // A suffix such as `.part.0` marks only a piece of a function, which cannot stand for it.
      (candidate) => candidate.suffix.replace(CLONE, '') === '' && test(candidate),
    ]),
  ];
  const found = tests.map((test) => symbols.filter(test)).find(({ length }) => length > 0) ?? [];
  return [...groupBy(found, ({ symbol }) => symbol.start).values()].map(([{ symbol }]) => symbol);
}
