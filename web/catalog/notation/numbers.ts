/** Numbers as people type and paste them. */
import { toHex } from '../../lib/bigint';

export const NUMBER_NOTATIONS = {
  hex: 'Hex, big-endian',
  'little-endian': 'Hex, little-endian',
  decimal: 'Decimal',
} as const;
export type NumberNotation = keyof typeof NUMBER_NOTATIONS;

/** A value cannot be read. The message continues a sentence that starts with the value's name. */
export class NotationError extends Error {}

/** Far more than any operand needs, with separators. */
const MAX_LENGTH = 20_000;

export function checkLength(text: string): void {
  if (text.length > MAX_LENGTH) throw new NotationError(`is longer than ${MAX_LENGTH} characters`);
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Rewrites the operators of a formula copied from a paper or from code as -, * and ^. */
export const normalizeOperators = (text: string): string =>
  text
    .replace(/[−–]/g, '-')
    .replaceAll('**', '^')
    .replace(/[·×]/g, '*')
    .replace(
      /[⁰¹²³⁴-⁹]+/g,
      (raised) => `^${[...raised].map((digit) => RAISED_DIGITS.indexOf(digit)).join('')}`,
    );

/** The digits alone: without spaces, line breaks, colons, or `0x` at the start of a group. */
export function digitsOf(text: string, notation: NumberNotation): string {
  checkLength(text);
  const isDecimal = notation === 'decimal';
  const groups = text.split(isDecimal ? /\s+/ : /[\s:]+/).filter(Boolean);
  const digits = isDecimal ? groups : groups.map((group) => group.replace(/^0x/i, ''));
  const all = digits.join('');

  const stray = (isDecimal ? /[^0-9]/u : /[^0-9a-f]/iu).exec(all)?.[0];
  if (stray) {
    const hint = isDecimal && /[a-fx:]/i.test(stray) ? '; switch to hex if the number is in hex' : '';
    throw new NotationError(
      `contains "${stray}", which is not a ${isDecimal ? 'decimal' : 'hex'} digit${hint}`,
    );
  }
  if (!all) throw new NotationError('has no digits');
  // In `1:2:ff` the short groups may or may not be bytes that lost a leading zero, so refuse to guess.
  const isByteList = !isDecimal && digits.length > 1 && digits.every((group) => group.length <= 2);
  if (isByteList && digits.slice(1).some((group) => group.length < 2)) {
    throw new NotationError('has a byte with only one digit; write each byte with two');
  }
  // In `0xffffffff 0x1` the short word may have lost its zeros. Only the first word can lose them harmlessly.
  const isWordList = groups.length > 1 && groups.every((group) => /^0x./i.test(group));
  const width = Math.max(...digits.map((group) => group.length));
  if (isWordList && digits.slice(1).some((group) => group.length < width))
    throw new NotationError('has words of unequal length, which is ambiguous; pad each with zeros');
  return all;
}

const reverseBytes = (digits: string): string => (digits.match(/../g) ?? []).reverse().join('');

export function parseNumber(text: string, notation: NumberNotation = 'hex'): bigint {
  const digits = digitsOf(text, notation);
  if (notation === 'decimal') return BigInt(digits);
  if (notation === 'hex') return BigInt(`0x${digits}`);
  if (digits.length % 2)
    throw new NotationError('has an odd number of digits, but little-endian needs whole bytes');
  return BigInt(`0x${reverseBytes(digits)}`);
}

export function formatNumber(value: bigint, size: number, notation: NumberNotation = 'hex'): string {
  if (notation === 'decimal') return value.toString();
  const digits = toHex(value, size);
  return notation === 'hex'
    ? digits
    : reverseBytes(digits.padStart(digits.length + (digits.length % 2), '0'));
}
