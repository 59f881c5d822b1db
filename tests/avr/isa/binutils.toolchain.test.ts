import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IMAGES } from '../../../avr-src/images';
import { DEFAULT_CHIP } from '../../../web/avr/isa/chips';
import { decode } from '../../../web/avr/isa/decode';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { readElf } from '../../../web/avr/formats/elf';
import { hexOf } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();
const run = (tool, args, input) =>
  execFileSync(tool, args, { cwd: folder, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });

test('every opcode of the chip is disassembled to text that avr-as, and our assembler, turn back into it', () => {
  const flash = new Uint16Array(DEFAULT_CHIP.flashWords);
  const PC = 0x4000;
  const [lines, words] = [[], []];
  for (let opcode = 0; opcode < 0x10000; opcode++) {
    flash.set([opcode, 0x1234], PC);
    const instruction = decode(flash, PC);
    if (!instruction || instruction.k >= DEFAULT_CHIP.flashWords) continue; // a JMP or CALL beyond this chip's flash
    const offset = 2 * (instruction.k - PC - 1);
    const relative = instruction.form.operands.includes('.k')
      ? `.${offset < 0 ? '' : '+'}${offset}`
      : undefined;
    lines.push(disassemble(instruction, { nameOfCode: () => relative, nameOfData: () => undefined }));
    words.push(...flash.subarray(PC, PC + instruction.words));
  }
  run('avr-as', ['-mmcu=atmega128', '--no-warn', '-o', 'all.o'], `${lines.join('\n')}\n`);
  run('avr-ld', ['-mavr6', '--no-warn-mismatch', '-Ttext=0x4000', 'all.o', '-o', 'all.elf']);
  run('avr-objcopy', ['-O', 'binary', '-j', '.text', 'all.elf', 'all.bin']);
  const assembled = readFileSync(join(folder, 'all.bin'));
  expect(lines.length).toBeGreaterThan(63_000);
  expect(words.filter((word, i) => assembled.readUInt16LE(2 * i) !== word)).toEqual([]);

  // The opcodes do not fit in flash all at once.
  const halves = [lines.slice(0, 32_000), lines.slice(32_000)];
  const ours = halves.map((half) => hexOf(`.space 0x4000\n${half.join('\n')}`).slice(2 * 0x4000));
  expect(ours.join('') === assembled.toString('hex'), ours[0].slice(0, 200)).toBe(true);
});

test('what the table calls illegal, avr-objdump does not know, or knows only from larger chips', () => {
  const flash = Uint16Array.from({ length: DEFAULT_CHIP.flashWords }, (_, opcode) => opcode);
  writeFileSync(
    join(folder, 'illegal.bin'),
    flash.filter((_, pc) => !decode(flash, pc)),
  );
  const listing = run('avr-objdump', ['-D', '-b', 'binary', '-m', 'avr:51', 'illegal.bin']);
  const names = new Set([...listing.matchAll(/^ +\w+:\t[^\t]+\t(\S+)/gm)].map(([, name]) => name));
  expect([...names].sort()).toEqual(['.word', 'des', 'eicall', 'eijmp', 'lac', 'las', 'lat', 'spm', 'xch']);
});

test.each(IMAGES)('the source lines of $name are those that avr-addr2line finds', ({ name }) => {
  const path = join(process.cwd(), `public/firmware/${name}.elf`);
  const program = readElf(readFileSync(path));
  const functions = program.parts.functions.filter((symbol) => !symbol.name.startsWith('_'));
  const pcs = functions.flatMap((symbol) => program.instructionsOf(symbol).map(({ pc }) => pc));
  const theirs = run('avr-addr2line', ['-e', path], pcs.map((pc) => `${(2 * pc).toString(16)}\n`).join(''));
  const ours = pcs.map((pc) => program.parts.lines.get(pc)).map(({ file, line }) => `./${file}:${line}`);
  expect(ours).toEqual(
    theirs
      .trim()
      .split('\n')
      .map((line) => line.split(' ')[0]),
  );
});
