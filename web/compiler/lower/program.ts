/** Compiles the functions of a program, each once for every set of argument types that it is called with. */
import { quoted } from '../../avr/assembler/problems';
import { BUILTINS, isBuiltin } from '../builtins';
import { ProgramError } from '../error';
import { type Cell, cell, emptyRoutine, pointer, type Routine, through } from '../ir';
import {
  assignedNames,
  type Definition,
  descendantsOf,
  type ExpressionOf,
  type Module,
} from '../syntax/tree';
import { Builder, type Target } from './builder';
import { callBuiltin, checkArgumentCount } from './builtins';
import { placesAs } from './convert';
import { formulaConstants } from './curve-constants';
import { type ProgramScope, Scope } from './scope';
import { compileBlock, returnValue } from './statements';
import { isBit, join, keyOf, leavesOf, partsOf, type Type, type Value, valueOf } from './values';

/** Calls may be nested so deep. */
const MAX_CALL_DEPTH = 16;

const INSTEAD: Record<string, string> = {
  print: 'the debugger shows every variable',
  pow: 'write "x ** 3"',
  inv: 'write "1 / x"',
  inverse: 'write "1 / x"',
  abs: 'write "select(d < 0, -d, d)"',
  min: 'write "select(u < v, u, v)"',
  max: 'write "select(u < v, v, u)"',
};

interface Specialisation {
  routine: Routine;
  parameters: Type[];
  result: Type;
}

/** A literal 0 or 1 among the arguments is most often a coordinate, as in (x, y, 1). */
const withElementsForBits = (type: Type): Type =>
  type.kind === 'tuple'
    ? { kind: 'tuple', items: type.items.map(withElementsForBits) }
    : type.kind === 'number' && isBit(type)
      ? { kind: 'element' }
      : type;

/** One pass over a program. */
export class Pass implements ProgramScope {
  globals: ReadonlyMap<string, Value>;
  readonly functionNames: string[];
  /** No type has been widened in this pass, so its code is right. */
  isSettled = true;
  private readonly specialisations = new Map<string, Specialisation | ProgramError>();
  private readonly calling: string[] = [];
  private readonly listMakers = new Map<string, boolean>();

  /** @param types what the earlier passes have found */
  constructor(
    private readonly module: Module,
    readonly target: Target,
    private readonly types: Map<string, Type>,
  ) {
    this.functionNames = module.definitions.map(({ name }) => name);
    this.globals = formulaConstants(target.curve);
  }

  widen(key: string, type: Type): Type {
    const known = this.types.get(key);
    const joined = known ? join(known, type) : type;
    if (known && keyOf(known) !== keyOf(joined)) this.isSettled = false;
    this.types.set(key, joined);
    return joined;
  }

  /** Works out the constants that are assigned outside the functions. */
  foldGlobals(): void {
    const b = new Builder(this.target, true);
    const scope = new Scope(this, b, emptyRoutine(''), '', '', new Set());
    for (const statement of this.module.statements) {
      b.line = statement.line;
      if (statement.type === 'assign') compileBlock(scope, [statement]);
      if (statement.type !== 'assign' || b.block.length > 0)
        throw b.error('outside the functions, a line can only assign a constant; move this one into a def');
    }
    this.globals = new Map([...this.globals, ...scope.variables]);
  }

  /** Compiles a function's body into the builder, and returns its result. */
  compileBody(
    b: Builder,
    routine: Routine,
    definition: Definition,
    args: Value[],
    path: string,
    key = path,
  ): Value {
    const { name, parameters, body, line } = definition;
    const scope = new Scope(this, b, routine, key, path, new Set([...parameters, ...assignedNames(body)]));
    b.line = line;
    parameters.forEach((parameter, i) => scope.bind(parameter, args[i]));
    this.calling.push(name);
    try {
      compileBlock(scope, body);
    } finally {
      this.calling.pop();
    }
    if (!scope.hasReturned) returnValue(scope);
    routine.body = b.block;
    return scope.result as Value;
  }

  private definitionOf(name: string): Definition | undefined {
    return this.module.definitions.find((definition) => definition.name === name);
  }

  /** Whether a function, or one that it calls, makes a list. */
  private makesList({ name, body }: Definition): boolean {
    if (!this.listMakers.has(name)) {
      this.listMakers.set(name, false);
      const makes = descendantsOf(body).some((node) => {
        const callee = node.type === 'call' && this.definitionOf(node.name);
        return node.type === 'list' || node.type === 'comprehension' || (callee && this.makesList(callee));
      });
      this.listMakers.set(name, makes);
    }
    return this.listMakers.get(name) as boolean;
  }

  private compileFunction(definition: Definition, types: Type[], path: string, key: string): Specialisation {
    const routine = emptyRoutine(definition.name, definition.line);
    const args = types.map((type, i) =>
      valueOf(type, (kind) => {
        routine.parameters.push(pointer(definition.parameters[i], routine));
        return through(kind, routine.parameters[routine.parameters.length - 1]);
      }),
    );
    const result = this.compileBody(new Builder(this.target), routine, definition, args, path, key);
    routine.results = leavesOf(result).map(({ place }) => place as Cell);
    for (const one of routine.results) {
      one.home = through(one.kind, pointer('result', routine));
      routine.resultPointers.push(one.home.storage);
    }
    return { routine, parameters: types, result };
  }

  /** A function that makes a list gets a copy for each call, so that two calls never share their list. */
  private specialise(definition: Definition, types: Type[], path: string): Specialisation | ProgramError {
    const key = `${this.makesList(definition) ? path : definition.name}(${types.map(keyOf).join()})`;
    let known = this.specialisations.get(key);
    try {
      known ??= this.compileFunction(definition, types, path, key);
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      known = error;
    }
    this.specialisations.set(key, known);
    return known;
  }

  /** Literal bits are passed as elements if that changes nothing else, so that a formula costs the same in every call. */
  private specialisationFor(definition: Definition, args: Value[], path: string): Specialisation {
    const exact = this.specialise(definition, args, path);
    const hasList = this.makesList(definition) || args.flatMap(partsOf).some(({ kind }) => kind === 'list');
    const general = hasList ? exact : this.specialise(definition, args.map(withElementsForBits), path);
    if (exact instanceof ProgramError) {
      if (general instanceof ProgramError) throw exact;
      return general;
    }
    return general instanceof ProgramError || keyOf(general.result) !== keyOf(exact.result) ? exact : general;
  }

  call(scope: Scope, { name, offset }: ExpressionOf<'call'>, args: Value[]): Value {
    const { b } = scope;
    const definition = this.definitionOf(name);
    if (scope.locals.has(name) && (scope.variables.has(name) || !definition))
      throw b.error(
        `${quoted(name)} is a variable here, so it cannot be called; rename it, or write "*" for a product`,
      );
    if (!definition) {
      if (isBuiltin(name)) return callBuiltin(scope, name, args);
      if (Object.hasOwn(BUILTINS, name))
        throw b.error(
          name.includes('.')
            ? `${name} is a constant; leave out the brackets`
            : `${name} belongs in a for loop`,
        );
      throw b.error(
        `there is no function called ${quoted(name)}${Object.hasOwn(INSTEAD, name) ? `; ${INSTEAD[name]}` : ''}`,
      );
    }
    if (b.isFolding) throw b.error('a function can only be called from another function');
    if (this.calling.includes(name))
      throw b.error(`${name} calls itself, and recursion is not part of curve programs`);
    if (this.calling.length >= MAX_CALL_DEPTH)
      throw b.error(`calls are nested more than ${MAX_CALL_DEPTH} deep`);
    checkArgumentCount(scope, name, definition.parameters, args);

    const { routine, parameters, result } = this.specialisationFor(
      definition,
      args,
      `${scope.path} ${offset}`,
    );
    const operands = args.flatMap((arg, i) => placesAs(b, arg, parameters[i]));
    const value = valueOf(result, cell);
    b.add(
      { op: 'call', routine },
      leavesOf(value).map(({ place }) => place),
      operands,
    );
    return value;
  }
}
