import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatNumber,
  NotationError,
  NUMBER_NOTATIONS,
  parseNumber,
} from '../../web/catalog/notation/numbers';
import { SEED } from '../support/kernels/operands';

test.each([
  'abcd0123',
  '0xABCD0123',
  '0XaBcD0123',
  '  abcd 0123\n',
  'ab:cd:01:23',
  '    00:ab:cd:\r\n    01:23',
  '00abcd0123',
  '0xab 0xcd 0x01 0x23',
  'abcd\u00a00123',
])('%j is read as hex', (text) => {
  expect(parseNumber(text)).toBe(0xabcd0123n);
});

test('the notation decides what the digits mean', () => {
  expect(parseNumber('0102', 'hex')).toBe(0x0102n);
  expect(parseNumber('01 02', 'little-endian')).toBe(0x0201n);
  expect(parseNumber('0 102', 'decimal')).toBe(102n);
});

test.each([
  ['', 'hex', 'has no digits'],
  ['0x', 'hex', 'has no digits'],
  ['12g4', 'hex', 'contains "g", which is not a hex digit'],
  ['-5', 'hex', 'contains "-"'],
  ['120x34', 'hex', 'contains "x"'],
  ['1:2:ff', 'hex', 'has a byte with only one digit'],
  ['1.5', 'decimal', 'contains ".", which is not a decimal digit'],
  ['0x10', 'decimal', 'switch to hex'],
  ['123', 'little-endian', 'odd number of digits'],
  ['1'.repeat(20_001), 'hex', 'is longer than'],
])('refusal %#: its message names the cause', (text, notation, message) => {
  expect(() => parseNumber(text, notation)).toThrow(message);
});

test('what is formatted reads back', () => {
  const property = fc.property(
    fc.bigInt(0n, 2n ** 256n - 1n),
    fc.constantFrom(...Object.keys(NUMBER_NOTATIONS)),
    (value, notation) => {
      expect(parseNumber(formatNumber(value, 32, notation), notation)).toBe(value);
    },
  );
  fc.assert(property, { seed: SEED });
});

test('any text gives a number or a notation error', () => {
  const outcome = (text, notation) => {
    try {
      return typeof parseNumber(text, notation);
    } catch (error) {
      return error instanceof NotationError ? 'refused' : error;
    }
  };
  const texts = fc.string({ unit: fc.constantFrom(...'0019afxX :\n-.é😀') });
  const property = fc.property(texts, fc.constantFrom(...Object.keys(NUMBER_NOTATIONS)), (text, notation) => {
    expect(['bigint', 'refused']).toContain(outcome(text, notation));
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});
