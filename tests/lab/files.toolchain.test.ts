import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listingOf } from '../../web/analysis/debugger/listing';
import { openFiles } from '../../web/lab/files';
import { entriesOf, imageOf } from '../../web/lab/image';
import { built, file, judged, loaded } from '../support/lab';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
copyFileSync('tests/fixtures/mul.c', join(folder, 'mul.c'));

const sh = (line) => execFileSync('sh', ['-c', line], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const made = (name) => file(name, readFileSync(join(folder, name)));
const GCC = 'avr-gcc -std=c11 -mmcu=atmega128';
const AS_MUL = { entry: 'mul128', as: 'mp128/mul' };
const WHOLE = { isRight: true, products: { needed: 256, missing: [], repeated: [] }, secretBranches: [] };

test.each([
  '-O0 -gdwarf-2',
  '-Os -gdwarf-4 -nostartfiles',
  '-O3 -g -mrelax',
  '-Os -mcall-prologues -Wl,-Ttext=0x12000',
])('C that is built with %s passes, and has all its byte products', async (flags) => {
  sh(`${GCC} ${flags} mul.c -o mul.elf`);
  const work = loaded(AS_MUL, made('mul.elf'));
  expect(entriesOf(imageOf(work.source))).toContain('mul128');
  expect(await judged(work)).toMatchObject(WHOLE);
});

test.each([
  ['avr-gcc', `${GCC} -Os -gdwarf-2 mul.c -o mul.elf`],
  // Emscripten brings this compiler, which writes the newer line tables.
  ...[4, 5].map((version) => [
    `clang with DWARF ${version}`,
    `clang-14 --target=avr -mmcu=atmega128 -I/usr/lib/avr/include -Os -gdwarf-${version} -c mul.c 2>/dev/null && ${GCC} mul.o -o mul.elf 2>/dev/null`,
  ]),
])('each MUL from %s is listed under its line of C', async (_, line) => {
  sh(line);
  const { run } = await built(loaded(AS_MUL, made('mul.elf'), made('mul.c')));
  const rows = listingOf(run, run.program.parts.functions[0]).filter(({ mnemonic }) => mnemonic === 'mul');
  expect(new Set(rows.map(({ within }) => within[0].title))).toEqual(
    new Set(['uint16_t sum = (uint16_t)a[i] * b[j] + r[i + j] + carry;']),
  );
});

test('HEX from avr-objcopy has its initialised data, and offers the functions that it calls', async () => {
  const address = sh(
    `${GCC} -Os -fno-inline mul.c -o mul.elf && avr-objcopy -O ihex mul.elf mul.hex && avr-nm mul.elf`,
  ).match(/(\w{4}) T mul128/)[1];
  const work = loaded({ ...AS_MUL, entry: `0x${address}` }, made('mul.hex'));
  expect(entriesOf(imageOf(work.source))).toContain(`0x${address}`);
  expect(await judged(work)).toMatchObject(WHOLE);
});

writeFileSync(join(folder, 'big.S'), '.space 270000');

test.each([
  [`${GCC} -c mul.c -o a.elf`, 'is not linked'],
  ['gcc mul.c -o a.elf', 'not the AVR'],
  ['avr-gcc -std=c11 -mmcu=atxmega128a1 mul.c -o a.elf', 'is for the XMEGA'],
  ['avr-gcc -std=c11 -mmcu=atmega8 mul.c -o a.elf', 'it was built for the ATmega8, but only the'],
  ['avr-gcc -mmcu=atmega2560 -nostdlib big.S -o a.elf', 'larger than the ATmega2560’s 256 KB of flash'],
])('what "%s" makes is refused: %s', (line, message) => {
  sh(line);
  expect(() => openFiles([made('a.elf')])).toThrow(message);
});
