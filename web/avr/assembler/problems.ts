/** Errors in assembly source, and the limits that keep a bad source from taking long. */
import { isGarbled, NOT_UTF8 } from '../../lib/text';
import type { SourceLine } from '../formats/dwarf';

/** A line of source. A line that a macro produced has the file and line of the macro's use. */
export interface Line extends SourceLine {
  text: string;
  /** Where in a macro the line comes from, as in `in mac, line 12`. */
  within?: string;
}

export interface Problem extends SourceLine {
  message: string;
}

/** An error in the current line. Assembly continues with the next line. */
export class SourceError extends Error {}

/** An error after which assembly cannot continue. */
export class FatalSourceError extends SourceError {}

const LIMITS = {
  /** The most statements read, counting each repetition and each use of a macro. The largest chip holds 131,072 instructions. */
  statements: 400_000,
  /** The most characters that macros of both kinds and included files may produce. */
  characters: 16_000_000,
  /** The deepest nesting of macros, repetitions and included files. */
  depth: 100,
  problems: 50,
};

/** Users' text in a message, without the control characters that a terminal would obey. */
export const quoted = (text: string): string =>
  `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, ' ')}"`;

/** Bytes that are not UTF-8 are harmless in a comment. In a name or a string they would change the program. */
export function checkDecoded(code: string): void {
  if (isGarbled(code)) throw new SourceError(`${quoted(code)} ${NOT_UTF8}`);
}

export function checkDepth(depth: number, what: string): void {
  if (depth > LIMITS.depth)
    throw new FatalSourceError(`${what} more than ${LIMITS.depth} deep; does one use itself?`);
}

export class Problems {
  readonly found: Problem[] = [];
  /** The errors behind the problems. */
  readonly errors: SourceError[] = [];
  private readonly spent = { statements: 0, characters: 0 };

  /** Does the work of one line, and records any error that it throws. */
  at(place: Omit<Line, 'text'>, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      const { file, line, within } = place;
      const message = within ? `${error.message} (${within})` : error.message;
      const isNew = !this.found.some((old) => old.file === file && old.line === line);
      if (error.message && (isNew || error instanceof FatalSourceError)) {
        this.found.push({ file, line, message });
        this.errors.push(error);
      }
      // A fatal error is rethrown without its message, so that the enclosing lines do not report it again.
      if (error instanceof FatalSourceError || this.found.length >= LIMITS.problems)
        throw new FatalSourceError('');
      this.spend('statements', 20); // throwing is slow
    }
  }

  spend(what: keyof Problems['spent'], amount: number): void {
    this.expect(what, amount);
    this.spent[what] += amount;
  }

  /** Throws a fatal error if spending this amount would pass the limit. */
  expect(what: keyof Problems['spent'], amount: number): void {
    if (this.spent[what] + amount > LIMITS[what])
      throw new FatalSourceError(
        `the source expands to more than ${LIMITS[what].toLocaleString('en-US')} ${what}`,
      );
  }
}
