import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readKernelFiles } from '../../../library/kernel-file';
import { assemble } from '../../../web/avr/assembler/assemble';
import { readElf } from '../../../web/avr/formats/elf';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { SMALL_WORK } from '../../../web/lab/starts';
import { REFUSED, SAMPLES } from '../../support/avr/assembly-samples';
import { bytesOf, copyOf, hexOf, textOf } from '../../support/lab';
import { SEED } from '../../support/kernels/operands';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

function gnuOf(path) {
  execFileSync('avr-gcc', ['-mmcu=atmega128', '-nostdlib', path, '-o', 'a.elf'], {
    cwd: folder,
    stdio: 'pipe',
  });
  return bytesOf(readElf(readFileSync(join(folder, 'a.elf'))).parts);
}

function gnu(text) {
  writeFileSync(join(folder, 'a.S'), `${text}\n`);
  return gnuOf('a.S');
}

test.each(SAMPLES)('avr-gcc gives the bytes that are pinned for %s', (_, text, bytes) => {
  expect(gnu(text)).toBe(bytes);
});

test.each(REFUSED)('avr-gcc refuses %j', (text) => {
  expect(() => gnu(text)).toThrow(/error/i);
});

test('the small example is what avr-gcc makes of it', () => {
  expect(hexOf(textOf(SMALL_WORK))).toBe(gnu(textOf(SMALL_WORK)));
});

// Kernels that share a routine have the same text.
test.each([...new Map(KERNELS.map((kernel) => [`${kernel.image} ${kernel.symbol}`, kernel])).values()])(
  '$id, as the Lab opens it, is what avr-gcc makes of it',
  async ({ id }) => {
    const text = textOf(await copyOf(id));
    expect(hexOf(text)).toBe(gnu(text));
  },
);

test.each(['opf/add', 'opf/mul', 'opf/sqr', 'opf/mul16', 'bytes'])(
  'asm/%s.S, with its #defines and the files that it includes, is what avr-gcc makes of it',
  (name) => {
    const path = resolve(`avr-src/asm/${name}.S`);
    const { parts, problems } = assemble(readKernelFiles([path]).source.files);
    expect(problems).toBeUndefined();
    expect(bytesOf(parts)).toBe(gnuOf(path));
  },
);

test('random expressions have the values that avr-as gives them', () => {
  const binary = fc.constantFrom(...'+ - * & | ^ ! == != < <= > >= && ||'.split(' '));
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 5, depthSize: 'xlarge' },
      fc.nat(300).map(String),
      fc.tuple(tie('expression'), binary, tie('expression')).map((parts) => parts.join(' ')),
      fc
        .tuple(tie('expression'), fc.constantFrom('<<', '>>', '/', '%'), fc.integer({ min: 1, max: 9 }))
        .map((parts) => parts.join(' ')),
      fc
        .tuple(fc.constantFrom('', '-', '~', '!'), tie('expression'))
        .map(([sign, inner]) => `${sign}(${inner})`),
    ),
  }));
  const texts = fc.sample(expression, { seed: SEED, numRuns: 3000 }).filter((text) => !text.includes('! !'));
  const source = texts.map((text) => `.long (${text}) & 0xffffffff, (${text}) >> 32`).join('\n');
  const [ours, theirs] = [hexOf(source), gnu(source)].map((all) => all.match(/.{16}/g));
  expect(texts.filter((_, i) => ours[i] !== theirs[i])).toEqual([]);
});
