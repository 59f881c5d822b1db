/**
 * `lo8()`, `pm()` and the like. They are not functions, but tell the linker which part of an address to take. So each
 * encloses a whole operand, and only a few can be nested.
 */
import { SourceError, quoted } from './problems';
import { LITERAL } from './statements';
import type { Linker, Unit } from './unit';
import { isAddress, resolve } from './values';

/** The value of an operand, once the program is linked. */
export type Linked = (linker: Linker) => bigint;

/** An expression, and what is done to its value, in this order. */
interface Modified {
  text: string;
  isNegated?: boolean;
  /** A byte address in flash becomes a word address. With `stub`, that of a trampoline if Z cannot reach it. */
  words?: 'plain' | 'stub';
  /** The byte that is taken, the lowest being 0. */
  byte?: number;
}

const BYTES: Record<string, number> = { lo8: 0, hi8: 1, hh8: 2, hlo8: 2, hhi8: 3 };

const PARENTHESES = new RegExp(`${LITERAL}|[()]`, 'g');

/** Splits `name(inner)`, if the text starts with one of these names and a parenthesis. */
function unwrap(text: string, names: readonly string[]): { name: string; inner: string } | undefined {
  const [head, name = ''] = /^(\w+|-)\s*\(/.exec(text) ?? [];
  if (!head || !names.includes(name)) return undefined;
  let depth = 0;
  const closer = [...text.matchAll(PARENTHESES)].find(
    ([found]) => (depth += found === '(' ? 1 : found === ')' ? -1 : 0) === 0,
  );
  if (!closer) throw new SourceError(`a closing parenthesis is missing in ${quoted(text)}`);
  const after = text.slice(closer.index + 1).trim();
  if (after)
    throw new SourceError(`${quoted(after)} cannot follow ${name}(…); put it inside the parentheses`);
  return { name, inner: text.slice(head.length, closer.index).trim() };
}

function link(unit: Unit, { text, isNegated, words, byte }: Modified): Linked {
  const value = unit.evaluate(text);
  if (words === 'stub') unit.stubTargets.push({ value, line: unit.line });
  return (linker) => {
    let number = words === 'stub' ? linker.nearAddressOf(value) : linker.valueOf(value);
    if (words && number % 2n !== 0n && isAddress(resolve(value)))
      throw new SourceError(`the odd address ${number} is that of no word`);
    if (isNegated) number = -number;
    if (words) number >>= 1n;
    return byte === undefined ? number : (number >> BigInt(8 * byte)) & 0xffn;
  };
}

/** The constant of `ldi` and its relatives, as in `lo8(-(pm(label)))`. */
export function immediateOperand(unit: Unit, text: string): Linked {
  const outer = unwrap(text, [...Object.keys(BYTES), 'pm_lo8', 'pm_hi8', 'pm_hh8']);
  if (!outer) return link(unit, { text });
  const byte = BYTES[outer.name.replace('pm_', '')];
  const negated = unwrap(outer.inner, ['-']);
  const inner = negated?.inner ?? outer.inner;
  const inWords = unwrap(inner, ['lo8', 'hi8', 'hh8'].includes(outer.name) ? ['pm', 'gs'] : []);
  const hasStub = inWords?.name === 'gs' && byte < 2 && !negated;
  const words = hasStub ? 'stub' : inWords || outer.name.startsWith('pm_') ? 'plain' : undefined;
  return link(unit, { text: inWords?.inner ?? inner, isNegated: negated !== undefined, words, byte });
}

/** An operand of `.byte` or `.word` that has a modifier; otherwise undefined. */
export function modifiedData(unit: Unit, text: string, size: number): Linked | undefined {
  const found = unwrap(text, size === 1 ? ['lo8', 'hi8', 'hh8', 'hlo8'] : size === 2 ? ['pm', 'gs'] : []);
  return (
    found &&
    link(
      unit,
      size === 1 ? { text: found.inner, byte: BYTES[found.name] } : { text: found.inner, words: 'stub' },
    )
  );
}
