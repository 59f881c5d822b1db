import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readElf } from '../../../web/avr/formats/elf';
import { fromLittleEndian } from '../../../web/lib/bigint';
import { P256 } from '../../../web/catalog/model/curves';

const file = new Uint8Array(readFileSync('public/firmware/p256-rsr.elf'));
const program = readElf(file);

test('initialised data is in RAM, as start-up code would leave it', () => {
  const { address, size } = program.parts.objects.find(({ name }) => name === 'order');
  expect(fromLittleEndian(program.initialData().subarray(address, address + size))).toBe(P256.n);
});

test('each instruction of an assembly function leads to its own line of the listing', () => {
  const lines = readFileSync('public/firmware/generated/p256_mul_rsr.S', 'utf8').split('\n');
  const muls = program
    .instructionsOf(program.functionNamed('p256_mul_rsr'))
    .filter(({ form }) => form.mnemonic === 'mul');
  expect(muls).toHaveLength(432);
  for (const { pc, d, r } of muls)
    expect(lines[program.parts.lines.get(pc).line - 1]).toContain(`mul  r${d}, r${r} `);
});

test('code addresses have names that lead back to them', () => {
  const pc = program.functionNamed('p256_add_masked').start + 5;
  expect(program.nameOfCode(pc)).toBe('p256_add_masked+10');
  expect(program.codeNamed('p256_add_masked+10')).toBe(pc);
  expect(
    ['p256_add_masked+11', 'p256_add_masked+99999', 'nothing'].map((name) => program.codeNamed(name)),
  ).toEqual(Array(3).fill(undefined));
});

test.each([
  ['this is not an ELF file', new TextEncoder().encode('<!doctype html>')],
  ['the file is cut short', file.subarray(0, 5000)],
  ['machine type 62, not the AVR', file.with(18, 62)],
  ['not linked', file.with(16, 1)],
])('a bad file is refused: %s', (message, bytes) => {
  expect(() => readElf(bytes)).toThrow(message);
});
