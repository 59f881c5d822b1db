/** The macros of the C preprocessor. */
import { QUOTED } from '../comments';
import { checkDepth, SourceError, type Problems, quoted } from '../problems';

interface Token {
  text: string;
  /** The hide set: the macros whose expansion produced this token, and which must not expand it again. */
  from: readonly string[];
}

interface Define {
  parameters?: string[];
  /** The last parameter takes all arguments that are left. */
  takesRest: boolean;
  body: string[];
  /** Gives the body of a macro such as `__LINE__`, which differs from use to use. */
  compute?: () => string;
}

/** A macro's argument list is not closed on this line, so it may continue on the next. */
export class UnclosedArguments extends SourceError {}

/** As in C, a number goes on through a sign after `e` or `p`, so `0x1e+N` is one token. */
const TOKEN = new RegExp(`${QUOTED.source}|[A-Za-z_]\\w*|\\.?\\d(?:[eEpP][+-]|[\\w.])*|##|\\s+|[^]`, 'g');
const NAME = /[A-Za-z_]\w*/g;
/** What each token costs against the limit on expanded characters, besides its length. */
const TOKEN_COST = 12;

const split = (text: string): string[] => text.match(TOKEN) ?? [];
const tokensOf = (text: string): Token[] => split(text).map((part) => ({ text: part, from: [] }));
const isSpace = (token?: Token): boolean => token?.text.trim() === '';

/** Joins tokens, with a space between two words that only expansion has brought together. */
const textOf = (tokens: Token[]): string =>
  tokens
    .map(({ text }, i) =>
      /^\w/.test(text) && /\w/.test(tokens[i - 1]?.text.at(-1) ?? '') ? ` ${text}` : text,
    )
    .join('');

const trimmed = (tokens: Token[]): Token[] =>
  tokens.slice(
    tokens.findIndex((token) => !isSpace(token)),
    tokens.findLastIndex((token) => !isSpace(token)) + 1,
  );

export class Defines {
  private readonly all = new Map<string, Define>();
  private readonly refused: RegExp[] = [];
  private readonly removed = new Set<string>();

  constructor(private readonly problems: Problems) {}

  has(name: string): boolean {
    if (this.all.has(name)) return true;
    if (this.refused.some((names) => names.test(name)) && !this.removed.has(name))
      throw new SourceError(`avr-gcc’s macro ${name} is not supported`);
    return false;
  }

  /** avr-gcc has macros with these names, and this assembler has not. To test for one is then an error. */
  refuse(names: RegExp): void {
    this.refused.push(names);
  }

  addComputed(name: string, compute: () => string): void {
    this.all.set(name, { takesRest: false, body: [], compute });
  }

  remove(name: string): void {
    this.all.delete(name);
    this.removed.add(name);
  }

  /** @param text all that follows `#define` */
  add(text: string): void {
    const [head, name, list] = /^([A-Za-z_]\w*)(?:\(([^)]*)\)|(?![\w(]))/.exec(text) ?? [];
    if (!head || !name) throw new SourceError('#define needs a name, as in "#define sum r16"');
    const names = list?.split(',').map((parameter) => parameter.trim());
    const parameters = names?.filter(Boolean).map((one) => one.replace(/\s*\.\.\.$/, '') || '__VA_ARGS__');
    const bad = parameters?.find((parameter) => !/^[A-Za-z_]\w*$/.test(parameter));
    if (bad) throw new SourceError(`${quoted(bad)} cannot be the name of a parameter`);
    const body = split(text.slice(head.length).trim()).filter(
      (part, i, parts) => part.trim() || (parts[i - 1] !== '##' && parts[i + 1] !== '##'),
    );
    this.all.set(name, { parameters, takesRest: names?.at(-1)?.endsWith('...') ?? false, body });
  }

  expand(text: string): string {
    const usesOne = text.match(NAME)?.some((name) => this.all.has(name));
    return usesOne ? textOf(this.expanded(tokensOf(text), 0)) : text;
  }

  /** Expands the condition of `#if`, and replaces each `defined NAME` by 0 or 1. */
  expandCondition(text: string): string {
    const tokens = this.expanded(tokensOf(text), 0, true);
    for (const token of tokens) this.has(token.text); // a refused name must not count as 0
    return textOf(tokens);
  }

  private expanded(tokens: Token[], depth: number, isCondition = false): Token[] {
    this.problems.spend('characters', TOKEN_COST * tokens.length);
    const done: Token[] = [];
    const rest = tokens.toReversed();
    for (let token = rest.pop(); token; token = rest.pop()) {
      if (isCondition && token.text === 'defined') {
        done.push({ text: this.has(testedName(rest)) ? '1' : '0', from: [] });
        continue;
      }
      const define = token.from.includes(token.text) ? undefined : this.all.get(token.text);
      if (!define || (define.parameters && rest.findLast((next) => !isSpace(next))?.text !== '(')) {
        done.push(token);
        continue;
      }
      const from = [...token.from, token.text];
      checkDepth(from.length + depth, 'macros of #define are nested');
      const args = define.parameters ? argumentsOf(token.text, define, rest) : [];
      for (const { text, from: hidden } of this.bodyOf(define, args, depth).reverse()) {
        this.problems.spend('characters', TOKEN_COST + text.length + from.length);
        rest.push({ text, from: hidden.length > 0 ? [...new Set([...hidden, ...from])] : from });
      }
    }
    return done;
  }

  private bodyOf(
    { parameters = [], takesRest, body, compute }: Define,
    args: Token[][],
    depth: number,
  ): Token[] {
    if (compute) return tokensOf(compute());
    let result: Token[] = [];
    for (const [i, text] of body.entries()) {
      const argumentAt = (at: number): Token[] | undefined => args[parameters.indexOf(body[at])];
      if (text === '##' || (text === '#' && argumentAt(i + 1))) continue;
      const argument = argumentAt(i);
      const isPasted = body[i - 1] === '##';
      let replacement = argument ?? [{ text, from: [] }];
      if (argument && body[i - 1] === '#') replacement = tokensOf(JSON.stringify(textOf(argument)));
      else if (argument && !isPasted && body[i + 1] !== '##')
        replacement = this.expanded(argument, depth + 1);
      // `, ## __VA_ARGS__` pastes nothing, but drops the comma if there are no more arguments.
      const followsComma = isPasted && takesRest && text === parameters.at(-1) && body[i - 2] === ',';
      if (followsComma && replacement.length === 0) result.pop();
      const isJoined = isPasted && !followsComma && replacement.length > 0 && argumentAt(i - 2)?.length !== 0;
      if (isJoined)
        replacement = [
          ...tokensOf((result.pop()?.text ?? '') + replacement[0].text),
          ...replacement.slice(1),
        ];
      this.problems.spend('characters', replacement.length + (isJoined ? replacement[0].text.length : 0));
      if (replacement.length === 1) result.push(replacement[0]);
      else result = result.concat(replacement);
    }
    return result;
  }
}

/** Takes the operand of `defined` off the end of `rest`, which is in reverse order. */
function testedName(rest: Token[]): string {
  const next = (): string => {
    while (isSpace(rest.at(-1))) rest.pop();
    return rest.pop()?.text ?? '';
  };
  const first = next();
  const name = first === '(' ? next() : first;
  if (!/^[A-Za-z_]/.test(name) || (first === '(' && next() !== ')'))
    throw new SourceError('defined needs a name, as in "defined(N)"');
  return name;
}

/** Takes the list in parentheses off the end of `rest`, which is in reverse order. */
function argumentsOf(name: string, { parameters = [], takesRest }: Define, rest: Token[]): Token[][] {
  while (isSpace(rest.at(-1))) rest.pop();
  rest.pop();
  const args: Token[][] = [[]];
  for (let depth = 0; ;) {
    const token = rest.pop();
    if (!token) throw new UnclosedArguments(`the arguments of ${name} have no closing parenthesis`);
    if (token.text === ')' && depth-- === 0) break;
    if (token.text === '(') depth++;
    if (token.text === ',' && depth === 0 && !(takesRest && args.length === parameters.length)) args.push([]);
    else args[args.length - 1].push(token);
  }
  if (takesRest && args.length === parameters.length - 1) args.push([]);
  const given = parameters.length === 0 && args.length === 1 && args[0].every(isSpace) ? 0 : args.length;
  if (given !== parameters.length)
    throw new SourceError(`${name} takes ${parameters.length} arguments, and is given ${given}`);
  return args.map(trimmed);
}
