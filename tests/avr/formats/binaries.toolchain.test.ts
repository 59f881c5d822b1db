import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveBreakpoints } from '../../../web/analysis/debugger/breakpoints';
import { demangle } from '../../../web/avr/formats/demangle';
import { readElf } from '../../../web/avr/formats/elf';
import { ChipNeededError } from '../../../web/avr/formats/identify';
import { findSymbol } from '../../../web/avr/formats/symbols';
import { CHIP_IDS } from '../../../web/avr/isa/chips';
import { binaryImage } from '../../../web/lab/image';
import { sum } from '../../../web/lib/collections';
import { Query } from '../../../web/run/query';
import { compile, FAR } from '../../support/avr/compile';
import { built, file, loaded } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();
const tool = (name, ...args) => execFileSync(name, args, { cwd: folder, encoding: 'utf8' });
const kernelFor = (chip, flags = '-Os', filler = 0) =>
  compile(folder, 'chips.c', `-mmcu=${chip} -std=gnu11 -DFILLER=${filler || 2} ${flags}`);

function compileText(text, flags) {
  writeFileSync(join(folder, 'text.c'), text);
  return compile(folder, join(folder, 'text.c'), `-std=gnu11 -Os ${flags}`);
}

const smallFor = (chip, flags = '-Os') =>
  compileText('volatile char x = 1; int main(void) { return x; }', `-mmcu=${chip} ${flags}`);

const programIn = ({ bytes }, chip) => binaryImage(bytes, [], chip).program;
const addressIn = (elf, name) => `0x${(2 * programIn(elf).functionNamed(name).start).toString(16)}`;
const AS_MUL = { entry: 'mul', as: 'mp8/mul' };

describe('a file’s chip', () => {
  test.each(CHIP_IDS)(
    'is found in an ELF and a HEX file for the %s, which no other chip may claim',
    (chip) => {
      for (const flags of ['-Os', '-Os -mrelax']) {
        const { elf, hex } = kernelFor(chip, flags, FAR[chip]);
        tool('avr-objcopy', '--strip-all', '-R', '.note.gnu.avr.deviceinfo', 'a.elf', 'bare.elf');
        for (const one of [elf, hex, file('bare.elf', readFileSync(join(folder, 'bare.elf')))]) {
          expect([programIn(one).chip.id, programIn(one, chip).chip.id]).toEqual([chip, chip]);
          expect(programIn(one).parts.initialRam).toEqual(programIn(elf).parts.initialRam);
          for (const other of CHIP_IDS.filter((id) => id !== chip))
            expect(() => programIn(one, other)).toThrow(/so it is not for the ATmega\w+; name the ATmega/);
        }
      }
    },
  );

  test.each([
    ['atmega128', 'atmega128'],
    ['atmega1284p', 'atmega128'],
    ['atmega328p', 'atmega328p'],
    ['atmega2560', 'atmega2560'],
  ])('follows from the family without start-up code: the %s is taken for the %s', (chip, assumed) => {
    const { elf } = smallFor(chip, '-nostartfiles');
    expect([programIn(elf).chip.id, programIn(elf, chip).chip.id]).toEqual([assumed, chip]);
  });

  test.each([
    ['atmega1281', 'the ATmega1281', 'does not set EIND'],
    ['atmega1280', 'the ATmega1280', 'does not set EIND'],
    ['atmega644p', 'the ATmega644P', '31 interrupt vectors'],
    ['atmega64', 'the ATmega64', 'with LPM'],
    ['atmega32u4', 'the ATmega32U4', '43 interrupt vectors'],
    ['atmega168', 'the ATmega168', 'its stack starts at 0x04ff'],
    ['atmega8', 'the ATmega8', 'up to 8 KB'],
    ['attiny85', 'the ATtiny85', 'an ATtiny'],
    ['attiny10', 'the tiny core', 'an ATtiny'],
    ['atxmega128a1', 'the XMEGA', 'an XMEGA'],
  ])('is refused if it is the %s', (chip, ofElf, ofHex) => {
    const { elf, hex } = smallFor(chip);
    for (const [one, cause] of [
      [elf, ofElf],
      [hex, ofHex],
    ]) {
      expect(() => programIn(one)).toThrow(cause);
      expect(() => programIn(one)).toThrow('only the ATmega128, ATmega328P, ATmega1284P and ATmega2560 are');
    }
  });

  test.each([
    ['a moved stack', 'atmega2560', () => smallFor('atmega2560', '-Wl,--defsym=__stack=0x2000').hex],
    ['moved data', 'atmega128', () => smallFor('atmega128', '-nostartfiles -Wl,-Tdata=0x800200').elf],
    [
      'more data than the default has',
      'atmega1284p',
      () => compileText('char x[9000];', '-mmcu=atmega1284p -nostartfiles').elf,
    ],
  ])('is asked for after %s, and then taken', (_, chip, make) => {
    const one = make();
    expect(() => programIn(one)).toThrow(ChipNeededError);
    expect(loaded(AS_MUL, one).source.kind).toBe('binary');
    expect(programIn(one, chip).chip.id).toBe(chip);
  });

  const KERNEL = (frame) => `
    __attribute__((noinline, noclone)) void store(char *r, volatile char *t) { r[0] = t[0]; r[1] = t[1]; }
    void mul(char *r, const unsigned char *a, const unsigned char *b) {
      volatile char t[${frame}];
      unsigned product = (unsigned)*a * *b;
      t[0] = product; t[1] = product >> 8;
      store(r, t);
    }`;

  test.each([
    ['hex', 'atmega2560', 3, 'ATmega2560'],
    ['elf', 'atmega1284p', 6000, 'ATmega1284P'],
  ])('is asked for if a bare %s file fails only on the assumed one', async (kind, chip, frame, title) => {
    const files = compileText(KERNEL(frame), `-mmcu=${chip} -nostartfiles`);
    const work = loaded({ ...AS_MUL, entry: addressIn(files.elf, 'mul') }, files[kind]);
    await expect(built(work)).rejects.toThrow(`fails on the ATmega128 but works on the ${title}`);
    expect((await built({ ...work, source: { ...work.source, chip } })).run.matches).toBe(true);
  });
});

test.each([
  ['*(volatile char *)0x3000 = 1;', 'store outside RAM, at address 0x3000'],
  ['while (!*(volatile char *)0x2b) {}', 'it has not reached main'],
])('start-up code that does not get past "%s" is reported', (statement, cause) => {
  const early = `__attribute__((naked, used, section(".init3"))) void early(void) { ${statement} }`;
  const { hex } = compileText(`${early} int main(void) {}`, '-mmcu=atmega128');
  expect(() => programIn(hex)).toThrow(
    `its start-up code fails on the ATmega128, so its data is unknown: ${cause}`,
  );
});

test('all 16 KB of the ATmega1284P’s data are copied from a HEX file', () => {
  const { hex } = compileText('char x[16000] = {[15999] = 7}; int main(void) {}', '-mmcu=atmega1284p');
  expect([...programIn(hex).parts.initialRam.subarray(15998)]).toEqual([0, 7]);
});

test.each(['zlib-gnu', 'zlib-gabi'])('debug sections that are compressed as %s are read', (style) => {
  const { elf } = kernelFor('atmega128', '-Os -gdwarf-2');
  tool('avr-objcopy', `--compress-debug-sections=${style}`, 'a.elf', 'packed.elf');
  const packed = readFileSync(join(folder, 'packed.elf'));
  expect(packed.length).toBeLessThan(elf.bytes.length);
  expect(readElf(packed).parts.lines.size).toBeGreaterThan(100);
  expect(readElf(packed).parts.lines).toEqual(programIn(elf).parts.lines);

  const [, offset] = /debug_line +\w+ +\w+ (\w+)/.exec(tool('avr-readelf', '-SW', 'packed.elf'));
  const { notes } = binaryImage(packed.with(parseInt(offset, 16) + 12, 0));
  expect(notes).toEqual(['Its source lines are left out: its compressed section .debug_line is damaged.']);
});

describe('flash counts all code that is reached', () => {
  test.each(CHIP_IDS)(
    'on the %s: helpers, cases that never ran, and functions behind pointers',
    async (chip) => {
      const { elf, hex } = kernelFor(chip, '-Os -mcall-prologues', FAR[chip]);
      const sizes = [...tool('avr-nm', '-S', 'a.elf').matchAll(/^\w+ (\w+) t (?!main|__do_)/gim)];
      const code = sum(sizes.map(([, size]) => parseInt(size, 16)));
      // The switch has ten cases. On the ATmega2560 each needs a trampoline, as do the pointer and three prologues.
      const [table, data, trampolines] = [20, 2, chip === 'atmega2560' ? 4 * (10 + 1 + 3) : 0];
      const { build } = await built(loaded(AS_MUL, elf));
      expect(build.figures.flashBytes).toBe(code + table + data + trampolines);

      // A HEX file gives no sizes, so only the part of a helper that is entered counts.
      const fromHex = await built(loaded({ ...AS_MUL, entry: addressIn(elf, 'mul') }, hex));
      expect(build.figures.flashBytes - fromHex.build.figures.flashBytes).toBeLessThan(50);
      expect(fromHex.build.figures.flashBytes).toBeLessThanOrEqual(build.figures.flashBytes);
      const { calls } = fromHex.run.recording;
      expect(calls.filter(({ target }) => fromHex.run.program.functionAt(target)?.start !== target)).toEqual(
        [],
      );
    },
  );
});

describe('C++', () => {
  const { elf, hex } = compile(folder, 'names.cpp', '-mmcu=atmega128 -std=c++11 -Os');
  const program = programIn(elf);
  const found = (name) => findSymbol(program, name).map((symbol) => symbol.name);

  test('each name is demangled as avr-c++filt does it', () => {
    const symbols = program.parts.functions.flatMap(({ linkName }) => linkName ?? []);
    expect(symbols.length).toBeGreaterThan(14);
    expect(program.parts.functions.filter(({ name }) => name.startsWith('_Z'))).toEqual([]);
    const theirs = tool('avr-c++filt', ...symbols)
      .trim()
      .split('\n');
    expect(
      symbols.map((symbol) => demangle(symbol)).map(({ name, parameters }) => name + parameters),
    ).toEqual(theirs.map((text) => text.replace(/^(void|long) /, '')));
  });

  test.each([
    'Field::mul',
    '_ZN5Field3mulEPhPKhS2_',
    'mul',
    'Field::mul(unsigned char *,unsigned char const*, unsigned char const*)',
  ])('the kernel is found as %s', async (entry) => {
    const { run } = await built(loaded({ ...AS_MUL, entry }, elf));
    expect([run.kernel.symbol, run.matches]).toEqual(['Field::mul', true]);
  });

  test('overloads are told apart, and a name that fits several is refused with each of them', async () => {
    const overloads = found('twice');
    expect(new Set(overloads).size).toBe(2);
    expect(overloads.map(found)).toEqual(overloads.map((name) => [name]));
    expect(found('nested')).toEqual(['curve::nested<(unsigned char)7>']);
    await expect(built(loaded({ ...AS_MUL, entry: 'curve::twice' }, elf))).rejects.toThrow(
      /"curve::twice" may mean curve::twice\(.* at 0x\w+, or curve::twice\(.* at 0x\w+; give/,
    );
  });

  test('a breakpoint in any function survives a link', () => {
    const functions = program.parts.functions.filter(({ linkName }) => linkName);
    const names = [
      ...new Set(
        functions.flatMap((symbol) => program.instructionsOf(symbol).map(({ pc }) => program.nameOfCode(pc))),
      ),
    ];
    const query = new Query(new URLSearchParams({ break: names.join(',') }).toString());
    expect(resolveBreakpoints(program, query.symbols('break'))).toEqual({ found: names, unknown: [] });
  });

  test('static objects are constructed, from ELF and HEX alike', () => {
    const at = program.addressOf('counter');
    expect([program, programIn(hex)].map((one) => one.initialData()[at])).toEqual([42, 42]);
  });
});

test('a function that the compiler has cloned is found by its name in the source', async () => {
  const { elf } = compileText(
    `static __attribute__((noinline)) void mul(char *r, const unsigned char *a, const unsigned char *b, char n) {
       unsigned product = (unsigned)*a * *b;
       for (char i = 0; i < n; i++, product >>= 8) r[(int)i] = product;
     }
     void first(char *r, unsigned char *a, unsigned char *b) { mul(r, a, b, 2); mul(r + 2, b, a, 2); }`,
    '-mmcu=atmega128 -nostartfiles -O3 -fno-ipa-sra',
  );
  const { run } = await built(loaded(AS_MUL, elf));
  expect([run.kernel.symbol, run.matches]).toEqual([expect.stringMatching(/^mul\.constprop\.\d+$/), true]);
  expect(programIn(elf).parts.globals.filter((name) => !name.startsWith('_'))).toEqual(['first']);
});
