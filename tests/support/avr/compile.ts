import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { file } from '../lab';

/** Enough flash before the code of chips.c to put its table above 64 KB, and on the ATmega2560 its code above 128 KB. */
export const FAR = { atmega128: 70_000, atmega328p: 20_000, atmega1284p: 70_000, atmega2560: 140_000 };

/** Compiles a fixture, or any file by its whole path. Returns the ELF and the HEX file, as a user would open them. */
export function compile(folder, source, flags) {
  const run = (tool, ...args) => execFileSync(tool, args, { cwd: folder, stdio: 'pipe' });
  run('avr-gcc', ...flags.split(' '), resolve('tests/fixtures', source), '-o', 'a.elf');
  run('avr-objcopy', '-O', 'ihex', 'a.elf', 'a.hex');
  const [elf, hex] = ['a.elf', 'a.hex'].map((name) => file(name, readFileSync(join(folder, name))));
  return { elf, hex };
}
