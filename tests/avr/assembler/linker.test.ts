import { expect, test } from 'vitest';
import { assemble } from '../../../web/avr/assembler/assemble';
import { LINKED, unitFiles } from '../../support/avr/linking-samples';
import { bytesOf } from '../../support/lab';

function linked(texts, options) {
  const files = unitFiles(texts);
  return assemble(files, { units: files.map(({ name }) => name), ...options });
}

test.each(LINKED)('the linker takes %s', (_, chip, texts, bytes) => {
  expect(bytesOf(linked(texts, { chip }).parts)).toBe(bytes);
});

test.each([
  [['f: nop', '\ncall f'], 'b.S', 2, 'f is not defined here, and a.S does not make it .global'],
  [['\n.global f $ f: nop', '.global f $ f: ret'], 'b.S', 1, 'f is defined already, in a.S, line 2'],
  [['call __mulsi3', 'nop'], 'a.S', 1, 'link with avr-gcc'],
  [['#define N 1\n.macro m\n.endm', 'm'], 'b.S', 1, '"m" is no instruction'],
  [['.byte 1', 'ret'], 'b.S', 1, 'odd address'],
  [['.global a $ a = b $ .word a', '.global b $ b = a'], 'a.S', 1, 'defined by itself'],
  [['.word a $ .section .comment $ a:'], 'a.S', 1, 'the section .comment, which is not loaded'],
  [['.space 0x10002', '.space 0x10000'], 'b.S', 1, 'larger than the ATmega128’s 128 KB of flash'],
])('%j is refused in %s, line %i: %s', (texts, file, line, message) => {
  expect(linked(texts).problems).toEqual([{ file, line, message: expect.stringContaining(message) }]);
});

test('the names are those that count after linking, and each line belongs to its file', () => {
  const { functions, labels, globals, lines } = linked([
    '.weak f $ f: nop $ helper: nop',
    '.global f $ f: ret',
  ]).parts;
  expect({ functions, labels, globals }).toMatchObject({
    functions: [{ name: 'f', start: 2 }],
    labels: [{ name: 'helper', start: 1 }],
    globals: ['f'],
  });
  expect([...lines.values()].map(({ file }) => file)).toEqual(['a.S', 'a.S', 'b.S']);
});

test('macros from outside reach every unit, and a bad one is named', () => {
  const defines = ['ON', 'N=2+1', 'TWICE(x)=2*x'];
  expect(bytesOf(linked(['.byte ON, N', '.byte TWICE(4)'], { defines }).parts)).toBe('01030800');
  expect(linked(['nop'], { defines: ['2N'] }).problems[0].message).toContain('"2N" must be given as NAME');
});

test('an included file is looked for beside its user, and then in each folder', () => {
  const files = Object.entries({
    'src/a.S': '#include "n.h"\n#include <n.h>\n.include "m.inc"',
    'src/n.h': '.byte 1',
    'second/n.h': '.byte 3',
    'first/n.h': '.byte 2',
    'second/m.inc': '.byte 4',
  }).map(([name, text]) => ({ name, text }));
  expect(bytesOf(assemble(files, { includeFolders: ['first', 'second'] }).parts)).toBe('01020400');
});

test('.arch chooses the chip unless one is given, and must then agree with it', () => {
  const text = '.arch atmega2560\neicall\n#ifdef __AVR_3_BYTE_PC__\nnop\n#endif';
  expect(linked([text]).parts).toMatchObject({ chip: 'atmega2560', flashBytes: 4 });
  expect(linked([text], { chip: 'atmega128' }).problems[0].message).toContain('does not agree with the chip');
  expect(linked(['.arch avr51'], { chip: 'atmega1284p' }).parts.chip).toBe('atmega1284p');
});

test.each([
  ['atmega328p', 'elpm', 'the ATmega328P has no elpm'],
  ['atmega1284p', 'eijmp', 'the ATmega1284P has no eijmp'],
  ['atmega328p', '.comm big, 2049', 'the ATmega328P’s 2 KB of RAM'],
  ['atmega328p', 'jmp 0x8000', 'the target must be from 0 to 32767'],
])('the %s refuses %s', (chip, text, message) => {
  expect(linked([text], { chip }).problems[0].message).toContain(message);
});
