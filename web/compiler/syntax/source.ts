/** The text of a program, made ready for the parser. */
import type { SyntaxNode } from '@lezer/common';
import { splitLines } from '../../avr/assembler/comments';
import { lastAtOrBefore } from '../../lib/collections';
import { count } from '../../lib/format';
import { LIMITS, ProgramError } from '../error';
import { withoutDatabaseSyntax } from './database-entry';
import type { Position } from './tree';

const TAB_STOP = 8;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Formulas that are pasted from a paper or a web page bring its typography along. */
const plainLine = (line: string): string =>
  line
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[−–]/g, '-')
    .replace(/[·⋅×∗]/g, '*')
    .replace(/[⁰¹²³⁴-⁹]+/g, (raised) => `**${[...raised].map((one) => SUPERSCRIPTS.indexOf(one)).join('')}`)
    .replace(/^[ \t]+/, (blank) =>
      ' '.repeat([...blank].reduce((at, one) => at + (one === ' ' ? 1 : TAB_STOP - (at % TAB_STOP)), 0)),
    );

const isCode = (line: string): boolean => /^\s*[^\s#]/.test(line);
const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Indentation means nothing in a text without blocks. Otherwise only what all lines share is removed. */
function dedented(lines: string[]): string[] {
  const code = lines.filter(isCode);
  const hasBlocks = code.some((line) => line.split('#')[0].includes(':'));
  const shared = code.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return lines.map((line) => (hasBlocks && isCode(line) ? line.slice(shared) : line.trimStart()));
}

export class Source {
  readonly text: string;
  private readonly lineStarts: number[] = [];

  constructor(written: string) {
    if (written.length > LIMITS.characters)
      throw new ProgramError(1, `the program has more than ${count(LIMITS.characters)} characters`);
    const lines = dedented(withoutDatabaseSyntax(splitLines(written).map(plainLine)));
    let offset = 0;
    for (const { length } of lines) this.lineStarts.push((offset += length + 1) - length - 1);
    this.text = `${lines.join('\n')}\n`;
  }

  lineAt(offset: number): number {
    return lastAtOrBefore(this.lineStarts, offset, (start) => start) + 1;
  }

  /** The text of a line, without its comment. */
  codeOf(line: number): string {
    const start = this.lineStarts[line - 1];
    return this.text.slice(start, this.text.indexOf('\n', start)).split('#')[0].trim();
  }

  indentOfLine(line: number): number {
    return this.text.slice(this.lineStarts[line - 1]).search(/[^ ]/);
  }

  /** How far a node is indented, if it is the first on its line. */
  indentOf({ from }: SyntaxNode): number | undefined {
    const before = this.text.slice(this.lineStarts[this.lineAt(from) - 1], from);
    return before.trim() === '' ? before.length : undefined;
  }

  textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  positionOf({ from }: SyntaxNode): Position {
    return { line: this.lineAt(from), offset: from };
  }

  error({ from }: SyntaxNode, message: string): ProgramError {
    return new ProgramError(this.lineAt(from), message);
  }
}

export function childNodes(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (child.name !== 'Comment') children.push(child);
  return children;
}
