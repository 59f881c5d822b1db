/** Compiles expressions. */
import { quoted } from '../../avr/assembler/problems';
import { LIMITS } from '../error';
import { GREATEST_INTEGER, LEAST_INTEGER } from '../ir';
import type { Expression, ExpressionOf, Range } from '../syntax/tree';
import { compileArithmetic } from './arithmetic';
import { asInteger, asNumber } from './convert';
import { curveProperties } from './curve-constants';
import { loadEntry, makeList } from './lists';
import { applyOperator, compare, conditionOf } from './operators';
import type { Scope } from './scope';
import { describe, number, sizeOf, tuple, type Value } from './values';

/** The numbers from `start` in steps of `stride`, up to but not including `stop`. */
export interface Bounds {
  start: Value;
  stop: Value;
  stride: number;
}

export function boundsOf(scope: Scope, { args, isReversed }: Range): Bounds {
  const { b } = scope;
  const values = args.map((arg) => evaluate(scope, arg));
  const [start, stop, step = number(1)] = values.length === 1 ? [number(0), values[0]] : values;
  for (const bound of [start, stop]) asInteger(b, bound, 'the bound of a range');
  const stride = asNumber(b, step, 'the step of a range', LEAST_INTEGER, GREATEST_INTEGER);
  if (stride === 0) throw b.error('the step of a range cannot be 0');
  if (!isReversed) return { start, stop, stride };
  const sign = number(Math.sign(stride));
  const last = applyOperator(b, '-', stop, sign);
  const excess =
    Math.abs(stride) === 1 ? undefined : applyOperator(b, '%', applyOperator(b, '-', last, start), step);
  return {
    start: excess ? applyOperator(b, '-', last, excess) : last,
    stop: applyOperator(b, '-', start, sign),
    stride: -stride,
  };
}

/** Undefined if the range is not known while compiling. */
export const passesOf = ({ start, stop, stride }: Bounds): number | undefined =>
  start.kind === 'number' && stop.kind === 'number'
    ? Math.max(0, Math.ceil(Number(stop.value - start.value) / stride))
    : undefined;

/** A comprehension is written out, entry by entry. */
function comprehension(
  scope: Scope,
  { item, variable, range, offset }: ExpressionOf<'comprehension'>,
): Value {
  const { b } = scope;
  const bounds = boundsOf(scope, range);
  const length = passesOf(bounds);
  if (length === undefined) throw b.error('a list has a fixed length, so this range must be constant');
  b.spend(length);
  const outer = scope.variables;
  const items = Array.from({ length }, (_, i) => {
    scope.variables = new Map(outer).set(
      variable,
      applyOperator(b, '+', bounds.start, number(i * bounds.stride)),
    );
    return evaluate(scope, item);
  });
  scope.variables = outer;
  return makeList(scope, offset, items);
}

function indexed(scope: Scope, of: Value, index: Value): Value {
  const { b } = scope;
  if (of.kind === 'list') return loadEntry(scope, of, index);
  if (of.kind !== 'tuple')
    throw b.error(
      `${describe(of)} has no entries${of.kind === 'scalar' ? '; write bit(k, i) for its bit i' : ''}`,
    );
  if (index.kind !== 'number')
    throw b.error('the index of a tuple must be a constant; use a list, or select');
  return of.items.at(
    asNumber(b, index, 'the index of this tuple', -of.items.length, of.items.length - 1),
  ) as Value;
}

/** As in Python, the right operand is worked out only if it decides, and that takes a branch. */
function shortCircuit(scope: Scope, { type, left, right, offset }: ExpressionOf<'and' | 'or'>): Value {
  const name = `the result of "${type}" at ${offset}`;
  const first = evaluate(scope, left);
  const give = (value: Value): void => void scope.variables.set(name, value);
  const [goOn, stop] = [(): void => give(evaluate(scope, right)), (): void => give(first)];
  scope.branch(conditionOf(scope.b, first), type === 'and' ? goOn : stop, type === 'and' ? stop : goOn);
  const result = scope.variables.get(name) as Value;
  scope.variables.delete(name);
  return scope.usable(result, `the result of "${type}"`);
}

function property({ b }: Scope, name: string): Value {
  const properties = curveProperties(b.target.curve);
  const value = properties.get(name);
  if (value) return value;
  throw b.error(
    name === 'a24'
      ? `only a Montgomery curve has an a24, and ${b.target.curve.title} is none`
      : `the curve has no ${quoted(name)}; it has ${[...properties.keys()].join(', ')}`,
  );
}

/** The result is unusable if the function returns nothing. */
export const evaluateCall = (scope: Scope, call: ExpressionOf<'call'>): Value =>
  scope.program.call(
    scope,
    call,
    call.args.map((arg) => evaluate(scope, arg)),
  );

export function evaluate(scope: Scope, expression: Expression): Value {
  const { b } = scope;
  const inner = (one: Expression): Value => b.nested(() => evaluate(scope, one));
  b.spend();
  switch (expression.type) {
    case 'number':
      return number(expression.value);
    case 'name':
      return scope.read(expression.name);
    case 'property':
      return property(scope, expression.name);
    case 'tuple': {
      const value = tuple(expression.items.map(inner));
      if (sizeOf(value) > LIMITS.tupleValues)
        throw b.error(`a tuple can hold at most ${LIMITS.tupleValues} values`);
      return value;
    }
    case 'list': {
      const { items, repeat, offset } = expression;
      const values = items.map(inner);
      const times = repeat && asNumber(b, inner(repeat), 'the length of a list', 1, LIMITS.listEntries);
      return makeList(scope, offset, values, times);
    }
    case 'comprehension':
      return comprehension(scope, expression);
    case 'index':
      return indexed(scope, inner(expression.of), inner(expression.index));
    case 'call':
      return scope.usable(evaluateCall(scope, expression), `what ${expression.name} returns`);
    case 'arithmetic':
      return compileArithmetic(b, expression.tokens, inner);
    case 'comparison':
      return compare(b, expression.operator, inner(expression.left), inner(expression.right));
    case 'and':
    case 'or':
      return shortCircuit(scope, expression);
    case 'not': {
      const operand = inner(expression.operand);
      conditionOf(b, operand);
      return compare(b, '==', operand, number(0));
    }
  }
}
