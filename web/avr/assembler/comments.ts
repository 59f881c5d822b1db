/** Splits a file into logical lines, as the C preprocessor does: continued lines are joined, and comments removed. */
import { type Line, type Problems, FatalSourceError } from './problems';

/** A quote that is never closed runs to the end of its line, as an apostrophe in a comment does. */
export const QUOTED = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?/;

const COMMENT_OR_QUOTED = new RegExp(`${QUOTED.source}|//|/\\*`, 'g');

/** No real source has a longer line, and one would overflow the stack of the regular expressions. */
const LONGEST_LINE = 100_000;

export const splitLines = (text: string, most?: number): string[] =>
  text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/, most);

/** Lines that end in a backslash are joined to the next. */
function* spliced(file: string, text: string): Generator<Line> {
  let open: Line | undefined;
  for (const [i, rawLine] of splitLines(text).entries()) {
    const trimmed = rawLine.trimEnd();
    const continues = trimmed.endsWith('\\');
    open ??= { file, line: i + 1, text: '' };
    open.text += continues ? trimmed.slice(0, -1) : trimmed;
    if (continues) continue;
    yield open;
    open = undefined;
  }
  if (open) yield open;
}

/** What is outside the comments of C, and whether the line ends inside one. */
function outsideComments(text: string, startsInside: boolean): [code: string, endsInside: boolean] {
  let [code, from] = ['', 0];
  for (let isInside = startsInside; ; isInside = true) {
    if (isInside) {
      from = text.indexOf('*/', from) + 2;
      if (from < 2) return [code, true];
    }
    COMMENT_OR_QUOTED.lastIndex = from;
    let found = COMMENT_OR_QUOTED.exec(text);
    while (found && !found[0].startsWith('/')) found = COMMENT_OR_QUOTED.exec(text);
    code += text.slice(from, found?.index);
    if (found?.[0] !== '/*') return [code, false];
    code += ' ';
    from = found.index + 2;
  }
}

/** The non-empty lines of a file, without C comments. A comment that spans lines joins them into one. */
export function logicalLines(file: string, text: string, problems: Problems): Line[] {
  const lines: Line[] = [];
  const stop = (line: Line, message: string): void =>
    problems.at(line, () => {
      throw new FatalSourceError(message);
    });
  let commentStart: Line | undefined;
  let open: Line | undefined;
  for (const line of spliced(file, text)) {
    if (line.text.length + (open?.text.length ?? 0) > LONGEST_LINE)
      stop(line, `this line is longer than ${LONGEST_LINE.toLocaleString('en-US')} characters`);
    const [code, isInside] = outsideComments(line.text, commentStart !== undefined);
    if (open) open.text += code;
    else if (code.trim()) lines.push((open = { ...line, text: code }));
    commentStart = isInside ? (commentStart ?? line) : undefined;
    if (!isInside) open = undefined;
  }
  if (commentStart) stop(commentStart, 'the comment that /* opens here is never closed');
  return lines;
}
