/** The C preprocessor, as avr-gcc runs it on a `.S` file. */
import type { Chip } from '../../isa/chips';
import { logicalLines } from '../comments';
import { Conditions } from '../conditions';
import { type FileSet, type Inclusion, inclusionIn, missingFile, type SourceFile } from '../files';
import { checkDepth, type Line, SourceError, type Problems, quoted, FatalSourceError } from '../problems';
import { withoutComment } from '../statements';
import { conditionHolds } from './condition';
import { Defines, UnclosedArguments } from './defines';
import { builtInHeader, IO_HEADER_NAME, UNSUPPORTED_IN_IO_HEADER } from './io-header';
import { predefinedFor, UNSUPPORTED_PREDEFINED } from './predefined';

const DIRECTIVE = /^\s*#\s*(\w*)\s*(.*)$/s;
const MAX_LINES_OF_A_USE = 50;

/** Turns what follows `-D` into what would follow `#define`. */
function defineOf(given: string): string {
  if (!/^[A-Za-z_]\w*(\([\w\s,.]*\))?(=.*)?$/.test(given))
    throw new SourceError(`the macro ${quoted(given)} must be given as NAME or NAME=VALUE`);
  return given.includes('=') ? given.replace('=', ' ') : `${given} 1`;
}

export class Preprocessor {
  private readonly defines: Defines;
  private readonly once = new Set<string>();
  /** The line that is being read, as `__LINE__` and `__FILE__` give it, and how deeply its file is included. */
  private place = { file: '', line: 1, depth: 0 };
  private counter = 0;

  /** @param given the macros of `-D` */
  constructor(
    private readonly files: FileSet,
    private readonly chip: Chip,
    given: readonly string[],
    private readonly problems: Problems,
  ) {
    const defines = (this.defines = new Defines(problems));
    for (const define of [...predefinedFor(chip), ...given.map(defineOf)]) defines.add(define);
    defines.refuse(UNSUPPORTED_PREDEFINED);
    defines.addComputed('__LINE__', () => `${this.place.line}`);
    defines.addComputed('__FILE__', () => JSON.stringify(this.place.file));
    defines.addComputed('__INCLUDE_LEVEL__', () => `${this.place.depth}`);
    defines.addComputed('__COUNTER__', () => `${this.counter++}`);
    defines.addComputed('__has_include', () => '__has_include');
  }

  /** The lines of a file and of all that it includes, with their macros expanded. */
  readUnit(file: SourceFile): Line[] {
    const output: Line[] = [];
    this.defines.addComputed('__BASE_FILE__', () => JSON.stringify(file.name));
    this.read(file, output, 0);
    return output;
  }

  private read({ name, text }: SourceFile, output: Line[], depth: number): void {
    const conditions = new Conditions('#', this.problems);
    const rest = logicalLines(name, text, this.problems).reverse();
    let renumbered = 0;
    for (let next = rest.pop(); next; next = rest.pop()) {
      const line = next;
      this.place = { file: name, line: line.line + renumbered, depth };
      this.problems.at(line, () => {
        const [, directive, operand] = DIRECTIVE.exec(line.text) ?? [];
        if (directive === undefined) {
          if (conditions.isActive) output.push({ ...line, text: this.expanded(line, rest) });
        } else if (/^if(n?def)?$/.test(directive))
          conditions.open(line, () => this.holds(directive, operand));
        else if (directive === 'elif') conditions.orElse(() => this.holds('if', operand));
        else if (directive === 'else') conditions.orElse();
        else if (directive === 'endif') conditions.close();
        else if (!conditions.isActive) return;
        else if (directive === 'include') this.include(operand, output, depth + 1);
        else if (directive === 'line' && /^\d/.test(operand))
          renumbered = parseInt(operand, 10) - line.line - 1;
        else this.runDirective(directive, operand.trim(), name);
      });
    }
    conditions.finish();
  }

  private expanded(line: Line, rest: Line[]): string {
    let text = withoutComment(line.text);
    for (let joined = 0; ; joined++) {
      try {
        return this.defines.expand(text);
      } catch (error) {
        const next = error instanceof UnclosedArguments && joined < MAX_LINES_OF_A_USE && rest.pop();
        if (!next) throw error;
        text += ` ${withoutComment(next.text)}`;
      }
    }
  }

  private holds(directive: string, operand: string): boolean {
    if (directive !== 'if') {
      const name = /^[A-Za-z_]\w*/.exec(operand)?.[0];
      if (!name) throw new SourceError(`#${directive} needs a name`);
      return this.defines.has(name) === (directive === 'ifdef');
    }
    const withFiles = operand.replace(/\b__has_include\s*\(\s*(["<][^)]*)\)/g, (_, name: string) =>
      this.find(this.inclusionOf(name)) ? '1' : '0',
    );
    return conditionHolds(this.defines.expandCondition(withFiles));
  }

  private inclusionOf(operand: string): Inclusion {
    const inclusion = inclusionIn(operand) ?? inclusionIn(this.defines.expand(operand).trim());
    if (!inclusion) throw new SourceError('#include needs a name in quotes or angle brackets');
    return inclusion;
  }

  /** Throws for a header that avr-gcc has and this assembler lacks. */
  private find(inclusion: Inclusion): SourceFile | undefined {
    const { name, isAngled } = inclusion;
    const file = this.files.find(this.place.file, inclusion, builtInHeader(name, this.chip));
    if (!file && isAngled && /^(avr|util|compat|sys)\/|^(std\w+|inttypes|string|limits)\.h$/.test(name))
      throw new SourceError(
        `<${name}> is not supported; the header of the system here is <${IO_HEADER_NAME}>`,
      );
    return file;
  }

  private include(operand: string, output: Line[], depth: number): void {
    checkDepth(depth, 'files are included');
    const inclusion = this.inclusionOf(operand);
    const file = this.find(inclusion);
    if (!file) throw missingFile(inclusion.name);
    this.problems.spend('statements', 10);
    if (this.once.has(file.name)) return;
    this.problems.spend('characters', file.text.length);
    this.read(file, output, depth);
    if (file !== builtInHeader(IO_HEADER_NAME, this.chip)) return;
    this.defines.refuse(UNSUPPORTED_IN_IO_HEADER);
    this.once.add(file.name);
  }

  /** Runs a directive other than a conditional or `#include`. An unknown word after `#` starts a comment. */
  private runDirective(directive: string, operand: string, file: string): void {
    if (directive === 'define') this.defines.add(operand);
    else if (directive === 'undef') this.defines.remove(operand.split(/\W/)[0]);
    else if (directive === 'error') throw new FatalSourceError(`#error ${quoted(operand)}`);
    else if (directive === 'pragma' && operand === 'once') this.once.add(file);
    else if (
      ['include_next', 'import', 'elifdef', 'elifndef'].includes(directive) ||
      /^p\w+_macro/.test(operand)
    )
      throw new SourceError(`#${directive} ${operand.split(/\W/)[0]} is not supported`);
  }
}
