/** Chooses what an operator does from the types of its operands. */
import { bitLength } from '../../lib/bigint';
import { constant, type Place } from '../ir';
import type { Builder } from './builder';
import { asElement, asInteger, asScalar } from './convert';
import {
  areEqual,
  elementConstant,
  fieldStep,
  inverseOf,
  multiplied,
  negated,
  raised,
  scaled,
} from './elements';
import { folded, GREATEST_SHIFT, integerOperation, integerStep } from './integers';
import { describe, isLiteral, isSmall, type Leaf, leaf, number, type Value } from './values';

const operandOf = (operator: string): string => `an operand of "${operator}"`;

export const bit = (place: Place): Leaf => ({ kind: 'integer', place, isBit: true });

function elementOperation(b: Builder, operator: string, x: Value, y: Value): Place {
  const element = (value: Value): Place => asElement(b, value, operandOf(operator));
  switch (operator) {
    case '+':
    case '-':
      return fieldStep(b, operator === '+' ? 'add' : 'sub', element(x), element(y));
    case '*':
      if (x.kind === 'number') return scaled(b, x.value, element(y));
      return y.kind === 'number' ? scaled(b, y.value, element(x)) : multiplied(b, element(x), element(y));
    case '/':
      if (y.kind !== 'number') return elementOperation(b, '*', x, leaf(fieldStep(b, 'inv', element(y))));
      if (x.kind === 'number') return elementConstant(b, x.value * inverseOf(b, y.value));
      return fieldStep(b, 'mul', element(x), elementConstant(b, inverseOf(b, y.value)));
    case '**':
      if (y.kind !== 'number') throw b.error(`an exponent must be a constant, and this is ${describe(y)}`);
      return raised(b, element(x), y.value);
    default: {
      const hint = { '%': '; it is always taken modulo p', '//': '; divide with "/"' }[operator] ?? '';
      throw b.error(`"${operator}" does not apply to a field element${hint}`);
    }
  }
}

function bytesOf({ target }: Builder, value: Value): number {
  if (value.kind === 'number') return Math.ceil(bitLength(value.value) / 8);
  return value.kind === 'integer' ? 2 : (value.kind === 'scalar' && value.bytes) || target.sizes.scalar;
}

function scalarOperation(b: Builder, operator: string, x: Value, y: Value): Place {
  if (operator !== '+' && operator !== '-' && operator !== '*')
    throw b.error(`"${operator}" does not apply to a scalar; read its bits with bit(k, i) or bits(k, i, w)`);
  if (operator !== '*' && y.kind === 'number' && y.value < 0n)
    return scalarOperation(b, operator === '+' ? '-' : '+', x, number(-y.value));
  const [long, short] = operator === '*' && bytesOf(b, x) < bytesOf(b, y) ? [y, x] : [x, y];
  const operands = [long, short].map((value) => asScalar(b, value, operandOf(operator)));
  return b.compute({ op: 'scalar', operator, bytes: bytesOf(b, short) }, 'scalar', operands);
}

/** In which arithmetic two values meet. */
function arithmeticOf(b: Builder, operator: string, x: Value, y: Value): 'element' | 'scalar' | 'integer' {
  const kinds = [x.kind, y.kind];
  const odd = [x, y].find(({ kind }) => kind === 'tuple' || kind === 'list');
  if (odd) {
    const hint =
      odd.kind === 'list' ? 'make a list as in "[0] * 8"' : 'a point needs a formula for each coordinate';
    throw b.error(`"${operator}" does not apply to ${describe(odd)}; ${hint}`);
  }
  if (kinds.includes('element') && kinds.includes('scalar'))
    throw b.error(`"${operator}" cannot combine a scalar with a field element`);
  if (kinds.includes('element')) return 'element';
  const isScalar = [x, y].some(
    (value) => value.kind === 'scalar' || (value.kind === 'number' && value.isScalar),
  );
  if (isScalar) return 'scalar';
  // No small integer could hold the result, so a large number makes an element of one.
  const isLarge = (value: Value): boolean =>
    value.kind === 'number' &&
    (operator === '**' ? value === y && value.value > GREATEST_SHIFT : !isSmall(value.value));
  return kinds.includes('integer') && /^([-+*]|\*\*|[=!]=)$/.test(operator) && [x, y].some(isLarge)
    ? 'element'
    : 'integer';
}

export function applyOperator(b: Builder, operator: string, x: Value, y: Value): Value {
  const arithmetic = arithmeticOf(b, operator, x, y);
  const isInverse = operator === '/' || (operator === '**' && y.kind === 'number' && y.value < 0n);
  if (arithmetic === 'element' || (isInverse && isLiteral(x) && isLiteral(y)))
    return leaf(elementOperation(b, operator, x, y));
  if (x.kind === 'number' && y.kind === 'number') return folded(b, operator, x, y);
  if (arithmetic === 'scalar') return leaf(scalarOperation(b, operator, x, y));
  if (isInverse) throw b.error('divide small integers with "//"; "/" is for field elements');
  return integerOperation(b, operator, x, y);
}

export function applySign(b: Builder, sign: string, x: Value): Value {
  if (x.kind === 'element' && sign !== '~') return sign === '-' ? leaf(negated(b, x.place)) : x;
  if (x.kind === 'scalar' && sign === '-') throw b.error('a scalar cannot be negative; write "curve.n - k"');
  if (sign === '~' && x.kind !== 'number') asInteger(b, x, operandOf(sign));
  return applyOperator(b, sign === '+' ? '+' : '-', number(sign === '~' ? -1 : 0), x);
}

export const complement = (b: Builder, truth: Value): Value => applyOperator(b, '^', truth, number(1));

function isLess(b: Builder, operator: string, x: Value, y: Value): Value {
  const arithmetic = arithmeticOf(b, operator, x, y);
  if (arithmetic === 'element') throw b.error('field elements have no order; they can only be equal or not');
  if (x.kind === 'number' && y.kind === 'number') return number(Number(x.value < y.value));
  const [left, right] = [x, y].map((value) =>
    (arithmetic === 'scalar' ? asScalar : asInteger)(b, value, operandOf(operator)),
  );
  return bit(b.compute({ op: arithmetic, operator: '<' }, 'integer', [left, right]));
}

function isEqual(b: Builder, operator: string, x: Value, y: Value): Value {
  if (x.kind === 'tuple' || y.kind === 'tuple') {
    if (x.kind !== 'tuple' || y.kind !== 'tuple' || x.items.length !== y.items.length)
      throw b.error(`"${operator}" cannot compare ${describe(x)} with ${describe(y)}`);
    const truths = x.items.map((item, i) => isEqual(b, operator, item, y.items[i]));
    return truths.reduce((all, one) => applyOperator(b, '&', all, one), truths.pop() ?? number(1));
  }
  const arithmetic = arithmeticOf(b, operator, x, y);
  if (x.kind === 'number' && y.kind === 'number') return number(Number(x.value === y.value));
  if (arithmetic === 'scalar')
    return complement(b, applyOperator(b, '|', isLess(b, operator, x, y), isLess(b, operator, y, x)));
  const [left, right] = [x, y].map((value) =>
    (arithmetic === 'element' ? asElement : asInteger)(b, value, operandOf(operator)),
  );
  return bit(arithmetic === 'element' ? areEqual(b, left, right) : integerStep(b, '==', left, right));
}

/** No comparison branches. Each gives 0 or 1. */
export function compare(b: Builder, operator: string, x: Value, y: Value): Value {
  const truth = /^[=!]=$/.test(operator)
    ? isEqual(b, operator, x, y)
    : /^(<|>=)$/.test(operator)
      ? isLess(b, operator, x, y)
      : isLess(b, operator, y, x);
  return /^[!<>]=$/.test(operator) ? complement(b, truth) : truth;
}

/** The small integer that decides a branch. A constant gives 0 or 1. */
export const conditionOf = (b: Builder, value: Value): Place =>
  value.kind === 'number'
    ? constant('integer', Number(value.value !== 0n))
    : asInteger(b, value, 'a condition');
