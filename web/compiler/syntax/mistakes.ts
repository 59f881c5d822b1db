/** Says in a beginner's words why a text is not Python. The parser only tells where it gave up. */
import type { Tree } from '@lezer/common';
import { quoted } from '../../avr/assembler/problems';
import { LIMITS, ProgramError, tooDeep } from '../error';
import type { Source } from './source';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** An open bracket swallows the lines after it, so the parser reports it far from its cause. */
function bracketMistake(source: Source): ProgramError | undefined {
  const open: { bracket: string; index: number }[] = [];
  for (const { 0: token, index } of source.text.matchAll(/#.*|"""[^]*?"""|'''[^]*?'''|[()[\]{}]/g)) {
    if (Object.hasOwn(CLOSERS, token)) open.push({ bracket: token, index });
    else if (token.length === 1 && token !== '#' && CLOSERS[open.pop()?.bracket ?? ''] !== token)
      return new ProgramError(source.lineAt(index), `this "${token}" has no opening bracket to match it`);
    if (open.length > LIMITS.depth) return tooDeep(source.lineAt(index));
  }
  const last = open.at(-1);
  return last && new ProgramError(source.lineAt(last.index), `this "${last.bracket}" is never closed`);
}

export const MISALIGNED = 'this line is not indented as far as the others of its block';

const HINTS: [pattern: RegExp, hint: string][] = [
  [/^else\s+if\b/, 'write "elif" for "else if"'],
  [/^(def|for|if|elif|else)\b[^:]*$/, 'this line needs a ":" at its end'],
  [/^(el)?if\b[^:]*[^=!<>:]=[^=]/, 'compare with "=="; a single "=" assigns'],
  [/^(elif|else)\b/, 'this must follow the block of an if, and be indented as far as that if'],
  [/&&|\|\|/, 'write "and" for "&&", and "or" for "||"'],
  [/\+\+$|--$/, 'there is no "++" or "--"; write "i += 1"'],
  [/^(\/\/|\/\*)/, 'a comment starts with "#"'],
  [
    /^(source|assume|compute|parameter)\s/,
    'inside a function, keep only the formula itself, as in "X3 = X1*X2"',
  ],
  [
    /=.*(\)\s*\d|\b\d+[A-Za-z(]|[\w)] +[\w(])/,
    'an operator is missing; write "*" for a product and "^" for a power, as in "2*X1*(Y1+Z1)^2"',
  ],
  [/[-+*/^=]$/, 'the line ends in the middle of a formula; put the formula in brackets to go on in the next'],
  [/:$/, 'the lines that belong to this one must follow it, indented further'],
];

function syntaxMistake(source: Source, offset: number): ProgramError {
  // The parser notices that something is missing only at the next token, which may be some lines on.
  const before = source.text.slice(0, offset).replace(/#.*/g, (comment) => ' '.repeat(comment.length));
  const lines = [source.lineAt(before.trimEnd().length), source.lineAt(offset)];
  const [previous, here] = lines.map((line) => source.codeOf(line));
  const isUnfinished = /^(def|for|if|elif|else)\b[^:]*$|[-+*/^=]$/.test(previous);
  const isEmptyBlock = previous.endsWith(':') && before.trimEnd().endsWith(':');
  const [line, code] = isUnfinished || isEmptyBlock || !here ? [lines[0], previous] : [lines[1], here];
  const [odd] = /[^\p{L}\p{N}_\s()[\]{}+\-*/%^&|~<>=!,.:;'"@\\]/u.exec(code) ?? [];
  const hint = odd
    ? `${quoted(odd)} has no meaning here`
    : HINTS.find(([pattern]) => pattern.test(code))?.[1];
  const isAtLineStart = line === lines[1] && lines[0] < line;
  if (!hint && isAtLineStart && source.indentOfLine(line) !== source.indentOfLine(lines[0]))
    return new ProgramError(line, MISALIGNED);
  return new ProgramError(line, hint ?? `${quoted(code)} cannot be read as Python`);
}

/** Throws for the first thing that is not Python, or is nested too deep to compile. */
export function checkSyntax(source: Source, parse: (text: string) => Tree): Tree {
  const brackets = bracketMistake(source);
  if (brackets) throw brackets;
  const tree = parse(source.text);
  const depths = [0];
  tree.iterate({
    enter({ type, name, from }) {
      if (type.isError) throw syntaxMistake(source, from);
      // What follows an elif lies within the else of the if before it.
      if (name === 'elif') depths[depths.length - 1]++;
      depths.push(depths[depths.length - 1] + 1);
      if (depths[depths.length - 1] > LIMITS.depth) throw tooDeep(source.lineAt(from));
    },
    leave: () => void depths.pop(),
  });
  return tree;
}
