/** The arguments of the assembler's own macros. */
import { type Line, SourceError, quoted } from './problems';
import { isString, LITERAL, squeeze, symbolIn } from './statements';

interface Parameter {
  name: string;
  /** `req` means that the argument is required, and `vararg` that it takes all remaining arguments. */
  qualifier?: string;
  otherwise: string;
}

export interface Macro {
  name: string;
  parameters: Parameter[];
  body: Line[];
}

const PIECE = new RegExp(`${LITERAL}|\\s+|[\\w.]+|[^]`, 'g');
const isWord = (piece = ''): boolean => /^[\w."'\\]/.test(piece);

/** Commas separate arguments, and so does a space between two words: `1 + 2 r3` is two arguments. */
function splitArguments(text: string): { text: string; rest(): string }[] {
  const pieces = (text.match(PIECE) ?? [])
    .map((piece) => piece.trim() || ' ')
    .filter((piece, i, all) => piece !== ' ' || (isWord(all[i - 1]) && isWord(all[i + 1])));
  const starts = pieces.length > 0 ? [0] : [];
  let depth = 0;
  pieces.forEach((piece, i) => {
    depth += piece === '(' ? 1 : piece === ')' ? -1 : 0;
    if (piece === ',' || (piece === ' ' && depth <= 0)) starts.push(i + 1);
  });
  if (starts.at(-1) === pieces.length) starts.pop();
  const end = pieces.length + Number(pieces.at(-1) !== ',');
  return starts.map((start, i) => ({
    text: pieces.slice(start, (starts[i + 1] ?? end) - 1).join(''),
    rest: () => pieces.slice(start).join(''),
  }));
}

const unquoted = (text: string): string => (isString(text) ? text.slice(1, -1) : text);

export const argumentsIn = (text: string): string[] => splitArguments(text).map((one) => unquoted(one.text));

/** @param head all that follows `.macro` */
export function defineMacro(head: string, body: Line[]): Macro {
  const [name, ...list] = splitArguments(head).map(({ text }) => text);
  const parameters = list.map((text): Parameter => {
    const [, parameterName, qualifier, otherwise = ''] =
      /^([\w.]+)(?::(req|vararg))?(?:=(.*))?$/.exec(text) ?? [];
    if (!parameterName) throw new SourceError(`${quoted(text)} cannot be a parameter`);
    return { name: parameterName, qualifier, otherwise: unquoted(otherwise) };
  });
  if (new Set(parameters.map((one) => one.name)).size < parameters.length)
    throw new SourceError('two parameters have the same name');
  return { name: symbolIn(name), parameters, body };
}

/** The text for each parameter, from all that follows the macro's name. */
export function bind({ name, parameters }: Macro, text: string): Map<string, string> {
  const given = new Map<string, string>();
  let hadKeyword = false;
  for (const [i, argument] of splitArguments(text).entries()) {
    const [, keyword, value] = /^([\w.]+)=(?!=)(.*)$/.exec(argument.text) ?? [];
    if (!keyword && hadKeyword) throw new SourceError('an argument without a name follows one with a name');
    hadKeyword = Boolean(keyword);
    const parameter = keyword ? parameters.find((one) => one.name === keyword) : parameters.at(i);
    if (!parameter)
      throw new SourceError(
        `${name} has ${keyword ? `no parameter ${keyword}` : `only ${parameters.length} parameters`}`,
      );
    const takesRest = !keyword && parameter.qualifier === 'vararg';
    given.set(parameter.name, takesRest ? argument.rest() : unquoted(value ?? argument.text));
    if (takesRest) break;
  }
  return new Map(
    parameters.map(({ name: parameterName, qualifier, otherwise }) => {
      if (qualifier === 'req' && !given.get(parameterName))
        throw new SourceError(`${name} needs its argument ${parameterName}`);
      return [parameterName, given.get(parameterName) || otherwise];
    }),
  );
}

/** `\(text)`, `\@` and `\name`; or `&name`, with an optional `&` after it. */
const REFERENCE = /\\\(([^)]*)\)|\\(@|[A-Za-z_.][\w.]*)|&&|&([A-Za-z_.][\w.]*)&?/g;

/** Replaces each reference to a parameter. `spend` is told each length before the text is built. */
export function substitute(
  text: string,
  values: Map<string, string>,
  spend: (length: number) => void,
): string {
  // White space in the operands does not count, so even `7 & n` pastes the argument for n to the 7.
  const [head] = /^(?:\S+:\s+)*\S*\s?/.exec(text) as string[];
  const body = text.includes('&') ? head + squeeze(text.slice(head.length)) : text;
  return body.replace(REFERENCE, (all, literal?: string, name?: string, pasted?: string) => {
    const value = literal ?? values.get(name ?? pasted ?? '') ?? all;
    spend(value.length);
    return value;
  });
}
