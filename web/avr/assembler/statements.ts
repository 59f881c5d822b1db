/** Splits a line of assembly into statements, labels and operands. */
import { CHARACTER, ESCAPES } from './expression';
import { SourceError, quoted } from './problems';

const STRING = /"(?:\\.|[^"\\])*"/;
export const LITERAL = `${STRING.source}|${CHARACTER.source}`;

const SEPARATORS = new RegExp(`${LITERAL}|[;$]`, 'g');
const COMMAS = new RegExp(`${LITERAL}|[(),]`, 'g');
const IN_WORD = String.raw`[\w."'\\]`;
const SPACES = new RegExp(`${LITERAL}|(?<=${IN_WORD})(\\s+)(?=${IN_WORD})|(\\s+)`, 'g');

const SYMBOL = /^[A-Za-z_.][\w.]*$/;

export function withoutComment(text: string): string {
  const semicolon = text.indexOf(';');
  if (semicolon < 0) return text;
  const code = text.slice(0, semicolon);
  if (!/["']/.test(code)) return code;
  return text.slice(0, [...text.matchAll(SEPARATORS)].find(([found]) => found === ';')?.index);
}

const cutAt = (text: string, places: number[]): string[] =>
  [-1, ...places].map((place, i) => text.slice(place + 1, places[i]).trim());

/** `;` starts a comment, and `$` another statement. */
export function statementsOf(line: string): string[] {
  const code = withoutComment(line);
  if (!code.includes('$')) return [code.trim()];
  return cutAt(
    code,
    [...code.matchAll(SEPARATORS)].filter(([found]) => found === '$').map(({ index }) => index),
  );
}

export interface Statement {
  labels: string[];
  /** The mnemonic, directive or macro, as it is written; or `=` or `==`. */
  name: string;
  rest: string;
}

export function parseStatement(text: string): Statement {
  const labels: string[] = [];
  const label = /([\w.\\@()]+)\s*:\s*/y;
  let start = 0;
  for (let found = label.exec(text); found; found = label.exec(text)) {
    labels.push(found[1]);
    start = label.lastIndex;
  }
  const [head, name] = /^([\w.]*)\s*/.exec(text.slice(start)) as string[];
  const rest = text.slice(start + head.length);
  const sign = name && /^==?/.exec(rest)?.[0];
  if (sign) return { labels, name: sign, rest: `${name},${rest.slice(sign.length)}` };
  // After a label, `#` starts a comment as it does at the start of a line.
  return { labels, name, rest: name === '' && rest.startsWith('#') ? '' : rest };
}

/** Cuts at each comma that is outside parentheses and quotes. */
export function operandsIn(text: string): string[] {
  if (text === '') return [];
  const commas: number[] = [];
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(COMMAS)) {
    depth += found === '(' ? 1 : found === ')' ? -1 : 0;
    if (found === ',' && depth <= 0) commas.push(index);
  }
  return cutAt(text, commas);
}

export const isString = (text: string): boolean => text.match(STRING)?.[0] === text;

/** Splits an operand such as `"a" "b"` into its strings. Any other operand is left whole. */
export function stringsIn(text: string): string[] {
  const strings = new RegExp(STRING, 'g');
  return text.replace(strings, '').trim() === '' ? (text.match(strings) ?? [text]) : [text];
}

/** Removes the white space that the GNU assembler drops, which is all but one space between two words. */
export const squeeze = (text: string): string =>
  text.trim().replace(SPACES, (all, between?: string, other?: string) => (between ? ' ' : other ? '' : all));

/** The bytes of a string in quotes, as UTF-8. */
export function bytesOfString(text: string): number[] {
  if (!isString(text)) throw new SourceError(`${quoted(text)} is not a string in double quotes`);
  const parts = text.slice(1, -1).matchAll(/\\(\d{1,3})|\\[xX]([\da-fA-F]+)|\\(.)|[^\\]+/g);
  return [...parts].flatMap(([all, octal, hex, escaped]) => {
    if (/[89]/.test(octal ?? '') || /[^bfnrt"'\\]/.test(escaped ?? ''))
      throw new SourceError(`the escape ${all} is not supported`);
    if (octal ?? hex) return [(octal ? parseInt(octal, 8) : parseInt(hex.slice(-2), 16)) & 0xff];
    return [...new TextEncoder().encode(escaped ? (ESCAPES[escaped] ?? escaped) : all)];
  });
}

export function symbolIn(text: string | undefined): string {
  if (!text || !SYMBOL.test(text))
    throw new SourceError(text ? `${quoted(text)} cannot be the name of a symbol` : 'a name is missing');
  return text;
}
