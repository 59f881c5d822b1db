import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../../web/avr/assembler/assemble';
import { FileSet } from '../../../web/avr/assembler/files';
import { builtInHeader, UNSUPPORTED_IN_IO_HEADER } from '../../../web/avr/assembler/preprocessor/io-header';
import { predefinedFor, UNSUPPORTED_PREDEFINED } from '../../../web/avr/assembler/preprocessor/predefined';
import { Preprocessor } from '../../../web/avr/assembler/preprocessor/preprocess';
import { Problems } from '../../../web/avr/assembler/problems';
import { CHIP_IDS, CHIPS } from '../../../web/avr/isa/chips';
import { FAR, LINKED, unitFiles } from '../../support/avr/linking-samples';
import { bytesOf } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, stdio: 'pipe', encoding: 'utf8' });

function save(texts) {
  const files = unitFiles(texts);
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
  return files.map(({ name }) => name);
}

function gnu(chip, texts) {
  run('avr-gcc', `-mmcu=${chip}`, '-nostdlib', ...save(texts), '-o', 'a.elf');
  run('avr-objcopy', '-O', 'binary', '-j', '.text', '-j', '.data', 'a.elf', 'a.bin');
  return readFileSync(join(folder, 'a.bin'), 'hex');
}

function ours(chip, texts) {
  const files = unitFiles(texts);
  const { parts, problems } = assemble(files, { chip, units: files.map(({ name }) => name) });
  expect(problems).toBeUndefined();
  return bytesOf(parts);
}

test.each(LINKED)('avr-gcc gives the bytes that are pinned for %s', (_, chip, texts, bytes) => {
  expect(gnu(chip, texts)).toBe(bytes);
});

test('code above 128 KB is reached as avr-gcc reaches it', () => {
  expect(ours('atmega2560', FAR) === gnu('atmega2560', FAR)).toBe(true);
});

const IO = '#include <avr/io.h>';
const namesIn = (text) => [...text.matchAll(/^#define (\w+)/gm)].map(([, name]) => name);

describe.each(CHIP_IDS)('on the %s', (chip) => {
  const macrosAfter = (text) => run('avr-gcc', `-mmcu=${chip}`, '-dM', '-E', ...save([text]));
  const isRefused = (name) => UNSUPPORTED_PREDEFINED.test(name) || UNSUPPORTED_IN_IO_HEADER.test(name);

  test('each macro of avr-gcc and <avr/io.h> is defined or refused, and no other is defined', () => {
    const headers = ['avr/io.h', 'avr/sfr_defs.h'].map((name) => builtInHeader(name, CHIPS[chip]).text);
    const predefined = predefinedFor(CHIPS[chip]).map((macro) => macro.split(' ')[0]);
    const sorted = (names) => [...new Set(names)].sort();
    const supported = (text) => sorted(namesIn(macrosAfter(text)).filter((name) => !isRefused(name)));
    expect(sorted([...predefined, '__has_include'])).toEqual(supported(''));
    expect(sorted([...predefined, '__has_include', ...namesIn(headers.join('\n'))])).toEqual(supported(IO));
  });

  test.each(['', '#define __SFR_OFFSET 0'])('each macro has the same value, after "%s"', (before) => {
    const names = [...macrosAfter(`${before}\n${IO}`).matchAll(/^#define (\w+) ./gm)]
      .map(([, name]) => name)
      .filter((name) => !isRefused(name));
    const text = [before, IO, ...names].join('\n');
    const [file] = unitFiles([text]);
    const expanded = new Preprocessor(new FileSet([], []), CHIPS[chip], [], new Problems()).readUnit(file);
    const theirs = run('avr-gcc', `-mmcu=${chip}`, '-E', '-P', ...save([text]))
      .trim()
      .split(/\n+/);
    // Each value takes 32 bytes: a number as such, and anything else as its text.
    const sourceOf = (lines) =>
      lines
        .map((line) => (/^\s*[\d(]/.test(line) ? `.quad ${line}` : `.ascii "${line.replace(/[\s"]/g, '')}"`))
        .map((line) => `${line} $ .balign 32`)
        .join('\n');
    const [found, wanted] = [expanded.map((line) => line.text), theirs].map((lines) =>
      ours('atmega128', [sourceOf(lines)]).match(/.{64}/g),
    );
    expect(wanted).toHaveLength(names.length);
    expect(names.filter((_, i) => found[i] !== wanted[i])).toEqual([]);
  });

  test('what avr-gcc makes of C, with its debugging information, links to the same bytes', () => {
    writeFileSync(
      join(folder, 'k.c'),
      `static const __flash char table[] = "abc";
       unsigned char count = 3, buffer[20];
       static char twice(char x) { return 2 * x + count; }
       char (*volatile hook)(char) = twice;
       char f(char i) { static char last; volatile char frame[70]; frame[i] = last++; return hook(table[i]) + buffer[i] + frame[1]; }`,
    );
    run('avr-gcc', `-mmcu=${chip}`, '-O2', '-gdwarf-2', '-ffunction-sections', '-S', 'k.c');
    const texts = [readFileSync(join(folder, 'k.s'), 'utf8')];
    expect(ours(chip, texts)).toBe(gnu(chip, texts));
  });
});
