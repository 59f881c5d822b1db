/** Python's operators on small integers, and on numbers that are known while compiling. */
import { abs, bitLength, mod } from '../../lib/bigint';
import { LIMITS } from '../error';
import { constant, type IntegerOperator, type Place } from '../ir';
import type { Builder } from './builder';
import { asInteger, asNumber } from './convert';
import { isBit, isLiteral, type Leaf, number, type NumberValue, type Value } from './values';

export const GREATEST_SHIFT = 15;

const FOLDS: Record<string, (a: bigint, b: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '//': (a, b) => (a - mod(a, b)) / b,
  '%': mod,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};

export function folded(b: Builder, operator: string, x: NumberValue, y: NumberValue): NumberValue {
  const [left, right] = [x.value, y.value];
  if (right === 0n && /^(\/\/|%)$/.test(operator)) throw b.error('this divides by 0');
  if (right < 0n && /^(<<|>>)$/.test(operator)) throw b.error('a shift count cannot be negative');
  const tooLarge = b.error(`this number has more than ${LIMITS.constantBits} bits`);
  if (/^(\*\*|<<)$/.test(operator) && right > LIMITS.constantBits) throw tooLarge;
  const value = FOLDS[operator](left, right);
  if (bitLength(abs(value)) > LIMITS.constantBits) throw tooLarge;
  // The order's low bits, as in "curve.n & 15", are a small integer again.
  const isScalar = (x.isScalar || y.isScalar) && value >= 0n && !/^[&%]$/.test(operator);
  return { kind: 'number', value, isScalar };
}

export const integerStep = (
  b: Builder,
  operator: IntegerOperator,
  x: Place,
  y?: Place,
  mayOverflow = false,
): Place => b.compute({ op: 'integer', operator, mayOverflow }, 'integer', y ? [x, y] : [x]);

function powerOfTwo(b: Builder, exponent: Place): Place {
  b.check(exponent, 0, GREATEST_SHIFT, `a shift count must be from 0 to ${GREATEST_SHIFT}`);
  return exponent.type === 'constant'
    ? constant('integer', 1n << exponent.value)
    : integerStep(b, 'power of 2', exponent);
}

/** The exponent, if the place is a constant power of 2. */
const exponentOf = (place: Place): number | undefined =>
  place.type === 'constant' && /^10*$/.test(place.value.toString(2)) ? bitLength(place.value) - 1 : undefined;

function quotient(b: Builder, x: Place, y: Place): Place {
  const exponent = exponentOf(y);
  if (exponent !== undefined) return integerStep(b, '>>', x, constant('integer', exponent));
  const isZero =
    y.type === 'constant'
      ? constant('integer', Number(y.value === 0n))
      : integerStep(b, '==', y, constant('integer', 0));
  b.check(isZero, 0, 0, 'this divides by 0');
  return integerStep(b, '//', x, y, true);
}

function computed(b: Builder, operator: string, x: Place, y: Place): Place {
  switch (operator) {
    case '+':
    case '-':
    case '*':
      return integerStep(b, operator, x, y, true);
    case '//':
      return quotient(b, x, y);
    case '%':
      return y.type === 'constant' && exponentOf(y) !== undefined
        ? integerStep(b, '&', x, constant('integer', y.value - 1n))
        : integerStep(b, '-', x, integerStep(b, '*', quotient(b, x, y), y));
    case '<<':
      return integerStep(b, '*', x, powerOfTwo(b, y), true);
    case '>>':
      return y.type === 'constant' && y.value > GREATEST_SHIFT
        ? integerStep(b, '>>', x, constant('integer', GREATEST_SHIFT + 1))
        : quotient(b, x, powerOfTwo(b, y));
    default:
      return integerStep(b, operator as '&' | '|' | '^', x, y);
  }
}

function integerPower(b: Builder, x: Value, y: Value): Value {
  if (x.kind === 'number' && x.value === 2n) return integerOperation(b, '<<', number(1), y);
  let result: Value = number(1);
  for (let i = asNumber(b, y, 'the exponent of a small integer', 0, GREATEST_SHIFT); i > 0; i--)
    result = integerOperation(b, '*', result, x);
  return result;
}

/** At least one operand is not known while compiling. */
export function integerOperation(b: Builder, operator: string, x: Value, y: Value): Value {
  if (operator === '**') return integerPower(b, x, y);
  const [left, right] = [x, y].map((value) => asInteger(b, value, `an operand of "${operator}"`));
  const isComplement = operator === '-' && x.kind === 'number' && x.value === 1n && isBit(y);
  const givesBit = operator === '&' ? isBit(x) || isBit(y) : /^[|^*]$/.test(operator) && isBit(x) && isBit(y);
  const result: Leaf = {
    kind: 'integer',
    place: computed(b, operator, left, right),
    isBit: givesBit || isComplement,
    isLiteral: isLiteral(x) && isLiteral(y),
  };
  return result;
}
