/** The variables of the function that is being compiled, and what it needs of the whole program. */
import { quoted } from '../../avr/assembler/problems';
import { BUILTINS } from '../builtins';
import { cell, constant, type Place, placesIn, type Routine, type Shown, type Step } from '../ir';
import type { ExpressionOf } from '../syntax/tree';
import type { Builder } from './builder';
import { moveAll } from './convert';
import { shownList } from './layout';
import { isLeaf, join, type Type, unusable, type Value, valueOf } from './values';

/** What every function of a program can reach. */
export interface ProgramScope {
  globals: ReadonlyMap<string, Value>;
  functionNames: readonly string[];
  call(scope: Scope, call: ExpressionOf<'call'>, args: Value[]): Value;
  /**
   * Types are found by passes over the program. This records that the thing with this key may hold a value of this
   * type, and returns the type that is known for it so far. A pass that changes a type is followed by another.
   */
  widen(key: string, type: Type): Type;
}

export const ENTRY_PATH = 'entry';

/** A branch goes through all variables, and so many of them take as long as compiling one step. */
const VARIABLES_PER_STEP = 10;

export type Variables = Map<string, Value>;

export class Scope {
  variables: Variables = new Map();
  /** Every path to here has returned. */
  hasReturned = false;
  /** Where a `return` puts its value. */
  result?: Value;

  /**
   * @param key names this copy of the function, alike in every pass
   * @param path the calls that lead here. Each path has lists of its own.
   * @param locals the names that hide global ones
   */
  constructor(
    readonly program: ProgramScope,
    readonly b: Builder,
    readonly routine: Routine,
    readonly key: string,
    readonly path: string,
    readonly locals: ReadonlySet<string>,
  ) {}

  get isEntry(): boolean {
    return this.path === ENTRY_PATH;
  }

  private shown(value: Value): Shown {
    if (value.kind === 'tuple') return { items: value.items.map((item) => this.shown(item)) };
    if (value.kind === 'list') return shownList(this.b.target, value);
    if (value.kind === 'number') return constant(value.isScalar ? 'scalar' : 'integer', value.value);
    return isLeaf(value) ? value.place : { items: [] };
  }

  /** Gives a variable its value, and tells the debugger. */
  bind(name: string, value: Value): void {
    this.variables.set(name, value);
    if (value.kind === 'list') value.storage.name ||= name;
    const shown = this.shown(value);
    nameParts(shown, name);
    if (this.b.isFolding) return;
    this.b.add({ op: 'bind', name, shown }, [], placesIn(shown));
  }

  /** Compiles a real branch. Afterwards each variable has one place, whichever side ran. */
  branch(condition: Place, ifTrue: () => void, ifFalse: () => void): void {
    if (condition.type === 'constant') return condition.value === 0n ? ifFalse() : ifTrue();
    const { b, variables: before } = this;
    const { line } = b;
    b.spend(before.size / VARIABLES_PER_STEP);
    const sides = [ifTrue, ifFalse].map((build) => {
      const block: Step[] = [];
      this.variables = new Map(before);
      this.hasReturned = false;
      b.within(block, build);
      return { block, variables: this.variables, hasReturned: this.hasReturned };
    });
    b.line = line;
    b.add({ op: 'if', body: sides[0].block, otherwise: sides[1].block }, [], [condition]);

    const open = sides.filter(({ hasReturned }) => !hasReturned);
    this.hasReturned = open.length === 0;
    this.variables = new Map(open.flatMap(({ variables }) => [...variables]));
    if (open.length < 2) return;
    const unset = unusable(`may have no value, depending on line ${line}; give it one before that line`);
    for (const name of this.variables.keys()) {
      const values = sides.map(({ variables }) => variables.get(name) ?? unset);
      if (values[0] === values[1]) continue;
      const merged = valueOf(join(values[0], values[1]), (kind) => cell(kind, name));
      sides.forEach(({ block }, i) => b.within(block, () => moveAll(b, [[merged, values[i]]])));
      this.variables.set(name, merged);
    }
  }

  /** @param subject what the reason is about, as in a variable's name */
  usable<T extends Type>(value: T, subject: string): T {
    if (value.kind === 'unusable') throw this.b.error(`${subject} ${value.reason}`);
    return value;
  }

  read(name: string): Value {
    const value =
      this.variables.get(name) ?? (this.locals.has(name) ? undefined : this.program.globals.get(name));
    if (value) return this.usable(value, quoted(name));
    throw this.b.error(`${quoted(name)} ${this.whyUnknown(name)}`);
  }

  private whyUnknown(name: string): string {
    if (this.locals.has(name)) return 'has no value yet; assign it before this line';
    if (this.program.functionNames.includes(name))
      return 'is a function; call it with its arguments in brackets';
    if (name === 'curve') return 'has no value by itself; write one of its constants, such as curve.a';
    if (Object.hasOwn(BUILTINS, `curve.${name}`))
      return `is not defined; the curve’s is called curve.${name}`;
    const known = [...this.variables.keys(), ...this.program.globals.keys()];
    const [, base = '', exponent] = /^(.+)([2-9])$/.exec(name) ?? [];
    if (known.includes(base))
      return `is not defined; if it is a power whose exponent was raised on the page, write "${base}^${exponent}"`;
    const similar = known.find((one) => one.toLowerCase() === name.toLowerCase());
    return `is not defined${similar ? `; there is ${quoted(similar)}, and capitals count` : ''}`;
  }
}

/** The listing's comments call a value by the first variable that held it. */
function nameParts(shown: Shown, name: string): void {
  if ('items' in shown) shown.items.forEach((item, i) => nameParts(item, `${name}[${i}]`));
  else if ('type' in shown) shown.name ??= name;
}
