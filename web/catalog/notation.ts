/** Numbers as people type and paste them. */
import { toHex } from './arithmetic';
import type { Point } from './curves';

export const NUMBER_NOTATIONS = {
  hex: 'Hex, big-endian',
  'little-endian': 'Hex, little-endian',
  decimal: 'Decimal',
} as const;
export type NumberNotation = keyof typeof NUMBER_NOTATIONS;

/** Its message continues a sentence that starts with the value's name. */
export class NotationError extends Error {}

/** Far more than any operand needs, with separators. */
const MAX_LENGTH = 20_000;

export function checkLength(text: string): void {
  if (text.length > MAX_LENGTH) throw new NotationError(`is longer than ${MAX_LENGTH} characters`);
}

/** The digits alone: without spaces, line breaks, colons, or `0x` at the start of a group. */
function digitsOf(text: string, notation: NumberNotation): string {
  checkLength(text);
  const isDecimal = notation === 'decimal';
  const groups = text.split(isDecimal ? /\s+/ : /[\s:]+/).filter(Boolean);
  const digits = isDecimal ? groups : groups.map((group) => group.replace(/^0x/i, ''));
  const all = digits.join('');

  const stray = (isDecimal ? /[^0-9]/u : /[^0-9a-f]/iu).exec(all)?.[0];
  if (stray) {
    const hint = isDecimal && /[a-fx:]/i.test(stray) ? '; switch to hex if that is what it is' : '';
    throw new NotationError(
      `contains "${stray}", which is not a ${isDecimal ? 'decimal' : 'hex'} digit${hint}`,
    );
  }
  if (!all) throw new NotationError('has no digits');
  // In `1:2:ff` or `0x1 0xff` the short groups may be bytes without their zero, or not: do not guess.
  const isByteList = !isDecimal && digits.length > 1 && digits.every((group) => group.length <= 2);
  if (isByteList && digits.slice(1).some((group) => group.length < 2)) {
    throw new NotationError('has a byte with only one digit; write each byte with two');
  }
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

/**
 * A point as 04‖x‖y (SEC 1, 2.3.3), which is big-endian whatever the notation. Undefined if the text
 * does not have a point's shape.
 */
export function parsePoint(text: string, size: number, notation: NumberNotation = 'hex'): Point | undefined {
  if (notation === 'decimal') return undefined;
  const digits = digitsOf(text.replace(/‖|\|\|/g, ' '), 'hex');
  const coordinate = `(.{${2 * size}})`;
  if (notation === 'hex' && new RegExp(`^0[23]${coordinate}$`).test(digits)) {
    throw new NotationError('looks like a compressed point; give it uncompressed, as 04, x and y');
  }
  // A DER bit string puts 00 in front.
  const match = new RegExp(`^(?:00)?04${coordinate}${coordinate}$`).exec(digits);
  return match ? { x: BigInt(`0x${match[1]}`), y: BigInt(`0x${match[2]}`) } : undefined;
}

export function formatNumber(value: bigint, size: number, notation: NumberNotation = 'hex'): string {
  if (notation === 'decimal') return value.toString();
  const digits = toHex(value, size);
  return notation === 'hex'
    ? digits
    : reverseBytes(digits.padStart(digits.length + (digits.length % 2), '0'));
}
