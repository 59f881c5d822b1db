/** Assembles and links GNU assembly for one of the chips. docs/assembler.md says what it takes. */
import type { ProgramParts } from '../formats/program';
import { type ChipId, CHIPS, DEFAULT_CHIP } from '../isa/chips';
import { runDirective } from './directives';
import { encode } from './encode';
import { Expander, statementLines } from './expander';
import type { SourceFile } from './files';
import { link } from './link';
import { Preprocessor } from './preprocess';
import { SourceError, type Problem, Problems, quoted, FatalSourceError } from './problems';
import { operandsIn, type Statement } from './statements';
import { Unit } from './unit';

/** The result of assembling: a program, or else its errors in the order of their lines. */
export type Assembled =
  { parts: ProgramParts; problems?: undefined } | { parts?: undefined; problems: Problem[] };

export interface AssemblerOptions {
  /** The default is the ATmega128. */
  chip?: ChipId;
  /** Macros as they would follow `-D`: `NAME` or `NAME=VALUE`. */
  defines?: readonly string[];
}

function assembleStatement(unit: Unit, { name, rest }: Statement): void {
  if (name === '') throw new SourceError(`a statement cannot start with ${quoted(rest)}`);
  if (/^[.=]/.test(name)) runDirective(unit, name.toLowerCase(), rest);
  else encode(unit, name.toLowerCase(), operandsIn(rest));
}

/** @param files the one to assemble, and then any that it includes */
export function assemble(files: readonly SourceFile[], options: AssemblerOptions = {}): Assembled {
  const problems = new Problems();
  const unit = new Unit(CHIPS[options.chip ?? DEFAULT_CHIP.id], problems);
  let parts: ProgramParts | undefined;
  try {
    problems.at({ file: files[0].name, line: 1 }, () => {
      const lines = statementLines(new Preprocessor(files, options.defines ?? [], problems).read(files[0]));
      if (problems.found.length > 0) return; // all that uses a lost #define would be reported too
      new Expander(files, unit, problems, (statement) => assembleStatement(unit, statement)).run(lines);
      parts = link(unit, problems);
    });
  } catch (error) {
    if (!(error instanceof FatalSourceError)) throw error;
  }
  if (parts && problems.found.length === 0) return { parts };
  return { problems: problems.found.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line) };
}
