/** What can be wrong with a source, and the limits that keep a bad one from taking long. */
import { isGarbled, NOT_UTF8 } from '../../lib/text';
import type { SourceLine } from '../formats/dwarf';

/** A line as it is read. One that a macro gave has the place of the macro's use. */
export interface Line extends SourceLine {
  text: string;
  /** As in `in mac, line 12`. */
  within?: string;
}

export interface Problem extends SourceLine {
  message: string;
}

/** A mistake in the line being read. The next line is read all the same. */
export class Mistake extends Error {}

/** A mistake after which nothing more can be read. */
export class Stop extends Mistake {}

const LIMITS = {
  /** Read in all, with each repetition and each use of a macro. The chip holds 65,536 instructions. */
  statements: 400_000,
  /** That macros of both kinds, and included files, may give. */
  characters: 16_000_000,
  /** Of macros, repetitions and included files within each other. */
  depth: 100,
  problems: 50,
};

/** Users' text in a message, without the control characters that a terminal would obey. */
export const quoted = (text: string): string =>
  `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, ' ')}"`;

/** Bytes that are not UTF-8 are harmless in a comment. In a name or a string they would change the program. */
export function checkDecoded(code: string): void {
  if (isGarbled(code)) throw new Mistake(`${quoted(code)} ${NOT_UTF8}`);
}

export function checkDepth(depth: number, what: string): void {
  if (depth > LIMITS.depth) throw new Stop(`${what} more than ${LIMITS.depth} deep; does one use itself?`);
}

export class Problems {
  readonly found: Problem[] = [];
  private readonly spent = { statements: 0, characters: 0 };

  /** Does the work of one line, and notes its mistake. */
  at(place: Omit<Line, 'text'>, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const { file, line, within } = place;
      const message = within ? `${error.message} (${within})` : error.message;
      const isNew = !this.found.some((old) => old.file === file && old.line === line);
      if (error.message && (isNew || error instanceof Stop)) this.found.push({ file, line, message });
      // Each line that this one lies within sees the stop pass, and has nothing to add.
      if (error instanceof Stop || this.found.length >= LIMITS.problems) throw new Stop('');
      this.spend('statements', 20); // throwing is slow
    }
  }

  spend(what: keyof Problems['spent'], amount: number): void {
    this.expect(what, amount);
    this.spent[what] += amount;
  }

  /** Stops at once if this much more would be too much. */
  expect(what: keyof Problems['spent'], amount: number): void {
    if (this.spent[what] + amount > LIMITS[what])
      throw new Stop(`the source expands to more than ${LIMITS[what].toLocaleString('en-US')} ${what}`);
  }
}
