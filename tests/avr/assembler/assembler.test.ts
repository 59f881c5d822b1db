import { describe, expect, test } from 'vitest';
import { assemble } from '../../../web/avr/assembler/assemble';
import { REFUSED, SAMPLES } from '../../support/avr/assembly-samples';
import { assembled, hexOf } from '../../support/lab';

const r = String.raw;

test.each(SAMPLES)('the assembler takes %s', (_, text, bytes) => {
  expect(hexOf(text)).toBe(bytes);
});

test.each([
  // avr8js's own assembler misreads each of these without a word.
  ['ldi r16, 1+2', '03e0'],
  ['ldi r16, 0b101', '05e0'],
  ['ldd r0, Y+0x10', '0888'],
  ['1: rjmp 1b', 'ffcf'],
])('%s is read whole', (text, bytes) => {
  expect(hexOf(text)).toBe(bytes);
});

test.each([
  ['ldd r0, Y+64', 'the displacement must be from 0 to 63, not 64'],
  ['mov r100, r1', 'mov needs a register from r0 to r31, not r100'],
  ['movw r1, r3', 'movw needs an even register from r0 to r30, not r1'],
  ['ldi r15, 1', 'ldi needs a register from r16 to r31, not r15'],
  ['mulsu r24, r16', 'from r16 to r23'],
  ['adiw r22, 1', 'from r24 to r30'],
  ['adiw r25:r24, 1', 'a pair is written as its lower register'],
  ['ldi r16, 256', 'the constant must be from -256 to 255, not 256'],
  ['ldi r16, r17', 'a number is needed here, not the register r17'],
  ['ldi r16, 1 2', '"2" is not expected'],
  ['ldi r16, (1', 'a closing parenthesis is missing'],
  ['ldi r16, 1 +', 'a value is missing'],
  ['ldi r16, 09', 'a leading 0 means octal'],
  ['ldi r16, 0ffh', 'is not a number'],
  ['ldi r16, low(1)', 'low() is not defined'],
  ['ldi r16, 1/0', 'division by zero'],
  ['ldi r16, 1<<64', 'a shift is by 0 to 63 places'],
  ['in r0, 0x5d', 'the I/O address must be from 0 to 63'],
  ['ld r0, Y+1', 'Y+q and Z+q need ldd'],
  ['ldd r0, X+1', 'write it as "ldd Rd, Y+q", "ldd Rd, Z+q"'],
  ['add r1', 'write it as "add Rd, Rr"'],
  ['clr r1, r2', 'write it as "clr Rd"'],
  ['addd r1, r2', '"addd" is no instruction'],
  ['eicall', 'the ATmega128 has no eicall'],
  ['mov sum, r1', '"sum" is not a register'],
  ['.set t, r16 $ mov t, r1', 'a register is given a name by #define'],
  ['call nowhere', 'nowhere is not defined'],
  ['rjmp 1f', 'there is no label 1 below'],
  ['rjmp 1b', 'there is no label 1 above'],
  ['a: a: nop', 'a is defined already'],
  ['rjmp .+1', 'odd address'],
  ['brne .+128', 'the target is 64 words away, and brne reaches 63'],
  ['.byte 1 $ nop', 'this is at an odd address'],
  ['.byte 256', '256 does not fit in 8 bits'],
  ['.data $ nop', 'code belongs in .text'],
  ['.section .bss $ .byte 1', 'nothing but zeros'],
  ['.rept n $ .endr', 'n is not defined above'],
  ['.set a, b $ .set b, a $ .byte a', 'defined by itself'],
  ['.org 4 $ .org 2', 'cannot go backwards'],
  ['.error "too long"', 'too long'],
  ['#error too long', 'too long'],
  ['.if 1', 'this .if has no .endif'],
  ['#endif', '#endif has no #if before it'],
  ['.macro m', 'this .macro has no .endm'],
  ['.endr', '.endr has no .rept or .irp before it'],
  ['/* never', 'is never closed'],
  ['#include "parts.h"', 'the file "parts.h" is missing'],
  ['→ nop', 'a statement cannot start with "→ nop"'],
  // What it does not support, it names.
  ['.byte 1 ! !2', 'the operator !! is not supported'],
  ['.altmacro', 'the directive .altmacro is not supported'],
  ['.incbin "x"', 'the directive .incbin is not supported'],
  ['.def sum = r16', 'write "#define name r16"'],
  ['.text 1', 'numbered subsections are not supported'],
  ['.section .eeprom', 'the section ".eeprom" is not supported'],
  ['#if __FLT_DIG__\n#endif', 'avr-gcc’s macro __FLT_DIG__ is not supported'],
  ['.arch atmega8', '"atmega8", which is not simulated'],
  // avr-gcc takes these, and gets their values wrong unless the section starts at 0.
  ['f: ldi r16, lo8(-f)', 'write lo8(-(label))'],
  ['f: .word v - f $ .data $ v:', 'subtract labels of one section'],
  // Other assemblers' syntax is named.
  ['RSEG CODE', 'this is IAR syntax, and only GNU’s is taken: write ".text"'],
  ['mac MACRO a, b', 'IAR syntax'],
  ['#include <ioavr.h>', 'IAR syntax'],
  ['.equ N = 4', 'Atmel’s avrasm2, and only GNU’s is taken: write ".equ name, value"'],
  ['.include "m128def.inc"', 'avrasm2'],
  ['#include <stdint.h>', '<stdint.h> is not supported'],
])('%s is refused at its line: %s', (text, message) => {
  const { problems } = assembled(`; one\r\n\n${text}`);
  expect(problems).toMatchObject([{ file: 'a.S', line: 3, message: expect.stringContaining(message) }]);
});

test.each(REFUSED)('%j is refused, as by avr-gcc: %s', (text, message) => {
  expect(hexOf(text)).toContain(message);
});

test('every wrong line is reported, in order', () => {
  expect(
    hexOf('call later\nnop\nldi r1, 1\nfoo')
      .split('\n')
      .map((line) => line[0]),
  ).toEqual(['1', '3', '4']);
});

test('a mistake in a macro is shown where the macro is used, and names the line inside it', () => {
  expect(hexOf('.macro set to\nldi \\to, 1\n.endm\nset r16\nset r2')).toMatch(
    /^5: ldi needs .* \(in set, line 2\)$/,
  );
});

test('each instruction leads to its line: that of the use of a macro, and that within a repetition', () => {
  const { lines } = assembled(
    '.macro two\nnop\nnop\n.endm\ntwo\n.rept 2\nlds r0, 0x100\n.endr\n.word 0',
  ).parts;
  expect([...lines.values()].map(({ line }) => line)).toEqual([5, 5, 7, 7, 7, 7]);
});

test('an included file is found by its path or its name, and has its own lines', () => {
  const files = [
    { name: 'names.h', text: '#pragma once\n#define SUM r16' },
    { name: 'parts/m.inc', text: '.macro up\ninc r3\n.endm\ndec r' },
  ];
  const text = '#include "../inc/names.h"\n#include "names.h"\n.include "parts/m.inc"\ninc SUM\nup';
  expect(assembled(text, ...files).problems).toMatchObject([{ file: 'parts/m.inc', line: 4 }]);
  expect(hexOf(text, files[0], { ...files[1], text: files[1].text + 2 })).toBe(
    hexOf('dec r2\ninc r16\ninc r3'),
  );
});

test('initialised data is in RAM, and variables have their names', () => {
  const { initialRam, objects } = assembled('.data\nt: .byte 7, 8, 9\n.lcomm s, 4\n.lcomm s, 2').parts;
  expect([...initialRam]).toEqual([7, 8, 9, 0, 0, 0, 0, 0]);
  expect(objects).toEqual([
    { name: 't', address: 0x100, size: 3 },
    { name: 's', address: 0x104, size: 4 },
  ]);
});

const doubling = (first, next) => [first, ...Array.from({ length: 60 }, (_, i) => next(i))].join('\n');

describe('past a limit it stops', () => {
  test.each([
    ['a repetition', '.rept 1000000000\n.endr', '400,000 statements'],
    ['repetitions within each other', '.rept 1000\n.rept 1000\n.endr\n.endr', '400,000 statements'],
    ['a macro that uses itself', '.macro m\nm\n.endm\nm', 'more than 100 deep'],
    [
      'a macro that doubles its argument',
      r`.macro m x` + '\n' + r`m \x\()\x` + '\n.endm\nm a',
      '16,000,000 characters',
    ],
    [
      '#defines that double',
      `${doubling('#define A0 1', (i) => `#define A${i + 1} A${i}+A${i}`)}\n.byte A60`,
      '16,000,000 characters',
    ],
    [
      'symbols that double',
      `${doubling('.set a0, last', (i) => `.set a${i + 1}, a${i}*a${i}`)}\nlast = 1`,
      '16,000,000 characters',
    ],
    ['a symbol of .eqv that uses itself', '.eqv a, a\n.byte a', 'more than 100 deep'],
    ['a file that includes itself', '#include "a.S"', 'more than 100 deep'],
    ['too much code', '.rept 65537\nnop\n.endr', 'larger than the ATmega128’s 128 KB of flash'],
    ['a large gap', '.space 0x7fffffffffff', 'larger than the ATmega128’s 128 KB of flash'],
    ['too much data', '.comm big, 4097', 'larger than the ATmega128’s 4 KB of RAM'],
    ['a line without end', `.byte ${'('.repeat(200_000)}`, 'longer than 100,000 characters'],
    ['parentheses without end', `.byte ${'('.repeat(5000)}`, '900 parts at most'],
  ])('%s', (_, text, message) => {
    expect(hexOf(text)).toContain(message);
  });

  test('after 50 problems', () => {
    expect(assembled('foo\n'.repeat(1000)).problems).toHaveLength(50);
  });
});

test('50,000 lines are within the limits, with a #define on each', () => {
  const { parts } = assembled(`#define SUM r16\n${'    adc SUM, r1 ; a comment\n'.repeat(50_000)}`);
  expect(parts.flashBytes).toBe(100_000);
});

test('an instruction that was assembled before still follows its symbols, its address and its section', () => {
  const withSymbols = (value) => hexOf(`X = ${value}\nr5 = ${value}\nldi r16, X\ncbr r16, X\nldd r0, Y+r5`);
  expect([1, 2].map(withSymbols)).toEqual(['01e00e7f0980', '02e00d7f0a80']);
  expect(['', 'nop\n'].map((before) => hexOf(`${before}rjmp 0`))).toEqual(['ffcf', '0000fecf']);
  expect(hexOf('mov r1, r2')).toBe('122c');
  expect(assemble([{ name: 'a.S', text: '.data\nmov r1, r2' }]).problems[0].message).toContain(
    'belongs in .text',
  );
});
