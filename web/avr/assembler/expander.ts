/** Decides which statements are assembled, and how often: conditions, repetitions, macros and `.include`. */
import { sum } from '../../lib/collections';
import { logicalLines } from './comments';
import { Conditions } from './conditions';
import { isIgnored } from './directives';
import { type FileSet, missingFile } from './files';
import { argumentsIn, bind, defineMacro, type Macro, substitute } from './macros';
import { checkDecoded, checkDepth, type Line, SourceError, type Problems } from './problems';
import {
  isString,
  operandsIn,
  parseStatement,
  squeeze,
  type Statement,
  statementsOf,
  symbolIn,
} from './statements';
import type { Unit } from './unit';

const SIGN_TESTS: Record<string, (value: bigint) => boolean> = {
  '.if': (value) => value !== 0n,
  '.ifne': (value) => value !== 0n,
  '.ifeq': (value) => value === 0n,
  '.ifgt': (value) => value > 0n,
  '.ifge': (value) => value >= 0n,
  '.iflt': (value) => value < 0n,
  '.ifle': (value) => value <= 0n,
};

const REPEATS = ['.rept', '.irp', '.irpc'];

/** Other spellings of the directives that are handled here. */
const SYNONYMS: Record<string, string | undefined> = {
  '.rep': '.rept',
  '.irep': '.irp',
  '.irepc': '.irpc',
  '.elsec': '.else',
  '.endc': '.endif',
};

function keywordOf({ name }: Statement): string {
  const keyword = name.toLowerCase();
  return (keyword.startsWith('.') && SYNONYMS[keyword]) || keyword;
}

/** Splits lines so that each statement is on a line of its own. */
export function statementLines(lines: readonly Line[]): Line[] {
  const split: Line[] = [];
  for (const { file, line, within, text: whole } of lines)
    for (const text of statementsOf(whole)) if (text) split.push({ file, line, within, text });
  return split;
}

/** Takes the lines up to the matching end off `rest`, which is in reverse order. */
function takeBody(rest: Line[], opener: string): Line[] {
  const [openers, end] = opener === '.macro' ? [[opener], '.endm'] : [REPEATS, '.endr'];
  const body: Line[] = [];
  for (let depth = 1, line = rest.pop(); line; line = rest.pop()) {
    const statement = parseStatement(line.text);
    const [{ labels }, name] = [statement, keywordOf(statement)];
    depth += openers.includes(name) ? 1 : name === end ? -1 : 0;
    if (depth === 0) return [...body, { ...line, text: labels.map((label) => `${label}:`).join('') }];
    body.push(line);
  }
  throw new SourceError(`this ${opener} has no ${end}`);
}

export class Expander {
  private readonly macros = new Map<string, Macro>();
  private uses = 0;
  private depth = 0;
  /** How many macros and repetitions are under way. */
  private expansions = 0;
  /** The directive that has ended the innermost macro or repetition, or the whole source early. */
  private leaving?: '.exitm' | '.end';

  constructor(
    private readonly files: FileSet,
    private readonly unit: Unit,
    private readonly problems: Problems,
    private readonly assemble: (statement: Statement) => void,
  ) {}

  run(lines: readonly Line[]): void {
    checkDepth(++this.depth, 'macros and repetitions are nested');
    const conditions = new Conditions('.', this.problems);
    const rest = lines.toReversed();
    for (let next = rest.pop(); next && !this.leaving; next = rest.pop()) {
      const line = (this.unit.line = next);
      this.problems.at(line, () => this.read(line, conditions, rest));
    }
    // Lines that are left unread have still cost their copying.
    this.problems.spend('characters', sum(rest.map(({ text }) => text.length)));
    if (!this.leaving) conditions.finish();
    this.depth--;
  }

  private read(line: Line, conditions: Conditions, following: Line[]): void {
    this.problems.spend('statements', 1);
    this.problems.spend('characters', line.text.length);
    const statement = parseStatement(line.text);
    const { labels, rest } = statement;
    const name = keywordOf(statement);
    if (conditions.isActive && !isIgnored(name)) checkDecoded(line.text);
    // A label before `.macro` is the macro's name.
    const macroName = name === '.macro' ? (labels.pop() ?? '') : '';
    if (conditions.isActive) for (const label of labels) this.unit.label(label);

    if (name.startsWith('.if')) conditions.open(line, () => this.holds(name, rest));
    else if (name === '.elseif') conditions.orElse(() => this.holds('.if', rest));
    else if (name === '.else') conditions.orElse();
    else if (name === '.endif') conditions.close();
    else if (!conditions.isActive) return;
    else if (name === '.macro')
      this.define(defineMacro(`${macroName} ${rest}`.trim(), takeBody(following, name)));
    else if (REPEATS.includes(name)) this.expand(() => this.repeat(name, rest, takeBody(following, name)));
    else if (name === '.endm' || name === '.endr' || (name === '.exitm' && this.expansions === 0))
      throw new SourceError(`${name} has no ${name === '.endr' ? '.rept or .irp' : '.macro'} before it`);
    else if (name === '.exitm' || name === '.end') this.leaving = name;
    else if (name === '.purgem') this.macros.delete(symbolIn(rest).toLowerCase());
    else if (name === '.include') this.include(line, rest);
    else if (this.macros.has(name)) this.use(this.macros.get(name) as Macro, rest, line);
    else if (name || rest) this.assemble(statement);
  }

  private holds(name: string, rest: string): boolean {
    if (name in SIGN_TESTS) return SIGN_TESTS[name](this.unit.constant(rest, 'a condition'));
    if (name === '.ifeqs' || name === '.ifnes') {
      const strings = operandsIn(rest);
      if (strings.length !== 2 || !strings.every(isString))
        throw new SourceError(`${name} compares two strings in double quotes`);
      return (strings[0] === strings[1]) === (name === '.ifeqs');
    }
    const [, negated, test] = /^\.if(n|not)?(def|b|c)$/.exec(name) ?? [];
    if (!test) throw new SourceError(`${name} is not supported`);
    const [first, ...others] = operandsIn(squeeze(rest));
    if (test === 'c' && others.length === 0)
      throw new SourceError(`${name} compares two texts, with a comma between`);
    const holds =
      test === 'def'
        ? this.unit.isDefined(symbolIn(rest))
        : test === 'b'
          ? rest === ''
          : first === others.join();
    return holds === !negated;
  }

  private define(macro: Macro): void {
    const key = macro.name.toLowerCase();
    if (this.macros.has(key)) throw new SourceError(`the macro ${macro.name} is defined already`);
    this.macros.set(key, macro);
  }

  private filled(body: Line[], values: Map<string, string>): Line[] {
    const spend = (length: number): void => this.problems.spend('characters', length);
    return statementLines(body.map((line) => ({ ...line, text: substitute(line.text, values, spend) })));
  }

  private use(macro: Macro, rest: string, { file, line }: Line): void {
    const values = bind(macro, rest).set('@', `${this.uses++}`);
    const body = this.filled(macro.body, values);
    const lines = body.map(({ text, line: macroLine }) => ({
      file,
      line,
      text,
      within: `in ${macro.name}, line ${macroLine}`,
    }));
    this.expand(() => this.run(lines));
  }

  /** Runs a macro or a whole repetition, which is as far as `.exitm` reaches. */
  private expand(work: () => void): void {
    this.expansions++;
    try {
      work();
    } finally {
      this.expansions--;
      if (this.leaving === '.exitm') this.leaving = undefined;
    }
  }

  private repeat(name: string, rest: string, body: Line[]): void {
    if (name === '.rept') {
      const times = Number(this.unit.constant(rest, 'the count'));
      if (times < 0) throw new SourceError(`the count is ${times}, which is negative`);
      this.problems.expect('statements', times * body.length);
      for (let i = 0; i < times && !this.leaving; i++) this.run(body);
      return;
    }
    const [, symbol, list = ''] = /^([\w.]*)\s*,?\s*(.*)$/.exec(rest) ?? [];
    const items =
      name === '.irp'
        ? argumentsIn(list)
        : [...(isString(list) ? list.slice(1, -1) : list.replace(/[\s"]/g, ''))];
    const uses = `${this.uses}`;
    for (const item of items.length > 0 ? items : ['']) {
      this.problems.spend('statements', 1);
      if (!this.leaving)
        this.run(
          this.filled(
            body,
            new Map([
              [symbolIn(symbol), item],
              ['@', uses],
            ]),
          ),
        );
    }
  }

  /** `.include` reads a file without passing it through the C preprocessor. */
  private include({ file: from }: Line, rest: string): void {
    const wanted = argumentsIn(rest).join();
    const file = this.files.find(from, { name: wanted, isAngled: false });
    if (!file) throw missingFile(wanted);
    const { name, text } = file;
    this.problems.spend('characters', text.length);
    const lines = logicalLines(name, text, this.problems).filter((line) => !line.text.trim().startsWith('#'));
    this.run(statementLines(lines));
  }
}
