/** The C preprocessor, as avr-gcc runs it on a `.S` file. */
import { logicalLines } from './comments';
import { Conditions } from './conditions';
import { Defines, UnclosedArguments } from './defines';
import { C, evaluate } from './expression';
import { findInclude, type SourceFile } from './files';
import { IO_HEADER, PREDEFINED } from './headers';
import { checkDepth, type Line, SourceError, type Problems, quoted, FatalSourceError } from './problems';
import { withoutComment } from './statements';

const DIRECTIVE = /^\s*#\s*(\w*)\s*(.*)$/s;
const MAX_LINES_OF_A_USE = 50;

export class Preprocessor {
  private readonly defines: Defines;
  private readonly once = new Set<string>();

  constructor(
    private readonly files: readonly SourceFile[],
    given: readonly string[],
    private readonly problems: Problems,
  ) {
    this.defines = new Defines(problems);
    for (const define of PREDEFINED) this.defines.add(define);
    for (const define of given)
      this.defines.add(define.includes('=') ? define.replace('=', ' ') : `${define} 1`);
  }

  /** Preprocesses a file, and appends its lines to `output`. */
  read({ name, text }: SourceFile, output: Line[] = [], depth = 0): Line[] {
    const conditions = new Conditions('#', this.problems);
    const rest = logicalLines(name, text, this.problems).reverse();
    for (let next = rest.pop(); next; next = rest.pop()) {
      const line = next;
      this.problems.at(line, () => {
        const [, directive, operand] = DIRECTIVE.exec(line.text) ?? [];
        if (directive === undefined) {
          if (conditions.isActive) output.push({ ...line, text: this.expanded(line, rest) });
        } else if (/^if(n?def)?$/.test(directive))
          conditions.open(line, () => this.holds(directive, operand));
        else if (directive === 'elif') conditions.orElse(() => this.holds('if', operand));
        else if (directive === 'else') conditions.orElse();
        else if (directive === 'endif') conditions.close();
        else if (conditions.isActive && directive === 'include')
          this.include(line, operand, output, depth + 1);
        else if (conditions.isActive) this.runDirective(directive, operand.trim(), name);
      });
    }
    conditions.finish();
    return output;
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
    const known = operand.replace(
      /\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g,
      (_, enclosed?: string, bare?: string) => `${Number(this.defines.has(enclosed ?? bare ?? ''))}`,
    );
    const text = this.defines.expand(known);
    if (/\?|\d[uU]/.test(text)) throw new SourceError('?: and unsigned numbers are not supported in #if');
    return evaluate(text, () => 0n, C) !== 0n;
  }

  private include({ file: from }: Line, operand: string, output: Line[], depth: number): void {
    checkDepth(depth, 'files are included');
    const [, local, system] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(operand) ?? [];
    const name = local ?? system;
    if (!name) throw new SourceError('#include needs a name in quotes or angle brackets');
    if (system && system !== IO_HEADER.name)
      throw new SourceError(
        `<${system}> is not supported; the one header of the system here is <${IO_HEADER.name}>`,
      );
    const file = name === IO_HEADER.name ? IO_HEADER : findInclude(this.files, from, name);
    this.problems.spend('characters', file.text.length);
    this.problems.spend('statements', 10);
    if (!this.once.has(file.name)) this.read(file, output, depth);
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
