/** Assembles and links GNU assembly for one of the chips. docs/assembler.md says what it takes. */
import { groupBy } from '../../lib/collections';
import type { ProgramParts } from '../formats/program';
import { type Chip, type ChipId, CHIPS, DEFAULT_CHIP } from '../isa/chips';
import { OtherChipError } from './architecture';
import { splitLines } from './comments';
import { runDirective } from './directives';
import { encode } from './encode';
import { Expander, statementLines } from './expander';
import { FileSet, type SourceFile } from './files';
import { link } from './linker/link';
import { syntaxHint } from './other-syntax';
import { Preprocessor } from './preprocessor/preprocess';
import { SourceError, type Problem, Problems, quoted, FatalSourceError } from './problems';
import type { Statement } from './statements';
import { Unit } from './unit';

/** The result of assembling: a program, or else its errors in the order of their lines. */
export type Assembled =
  { parts: ProgramParts; problems?: undefined } | { parts?: undefined; problems: Problem[] };

export interface AssemblerOptions {
  /** The default is the chip that `.arch` names, or else the ATmega128. */
  chip?: ChipId;
  /** Macros as they would follow `-D`: `NAME` or `NAME=VALUE`. */
  defines?: readonly string[];
  /** The names of the files that are assembled one by one and then linked. The default is the first file. */
  units?: readonly string[];
  /** The folders in which included files are looked for, as they appear in the files' names. */
  includeFolders?: readonly string[];
}

function assembleStatement(unit: Unit, { name, rest }: Statement): void {
  if (name === '') throw new SourceError(`a statement cannot start with ${quoted(rest)}`);
  if (/^[.=]/.test(name)) runDirective(unit, name.toLowerCase(), rest);
  else encode(unit, name.toLowerCase(), rest);
}

function assembleFor(
  chip: Chip,
  files: readonly SourceFile[],
  { units: names = [files[0].name], defines = [], includeFolders = [] }: AssemblerOptions,
  problems: Problems,
): ProgramParts | undefined {
  const fileSet = new FileSet(files, includeFolders);
  const sources = names.map((name) =>
    statementLines(new Preprocessor(fileSet, chip, defines, problems).readUnit(fileSet.named(name))),
  );
  if (problems.found.length > 0) return undefined; // all that uses a lost #define would be reported too
  const used = { flash: 0, ram: 0 };
  const units = sources.map((lines) => {
    const unit = new Unit(chip, problems, used);
    new Expander(fileSet, unit, problems, (statement) => assembleStatement(unit, statement)).run(lines);
    unit.close();
    return unit;
  });
  return link(units, problems);
}

function withSyntaxHints(problems: readonly Problem[], files: readonly SourceFile[]): Problem[] {
  return [...groupBy(problems, ({ file }) => file)].flatMap(([name, inFile]) => {
    const lines = splitLines(files.find((file) => file.name === name)?.text ?? '');
    return inFile.map((problem) => ({
      ...problem,
      message: problem.message + syntaxHint(lines[problem.line - 1] ?? ''),
    }));
  });
}

/** @param files those to assemble, and any that they include */
export function assemble(files: readonly SourceFile[], options: AssemblerOptions = {}): Assembled {
  const problems = new Problems();
  let parts: ProgramParts | undefined;
  try {
    problems.at({ file: files[0].name, line: 1 }, () => {
      parts = assembleFor(CHIPS[options.chip ?? DEFAULT_CHIP.id], files, options, problems);
    });
  } catch (error) {
    if (!(error instanceof FatalSourceError)) throw error;
  }
  if (parts && problems.found.length === 0) return { parts };
  const named = problems.errors.find((error) => error instanceof OtherChipError);
  if (named && !options.chip) return assemble(files, { ...options, chip: named.chip.id });
  const sorted = problems.found.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
  return { problems: withSyntaxHints(sorted, files) };
}
