import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range, sum } from '../../../web/lib/collections';
import { readElf } from '../../../web/avr/formats/elf';
import { Pair } from '../../support/avr/differential';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

const PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n];
const product = range(100).reduce((all, i) => (all * PRIMES[i % 8]) % 1000000007n, 1n);
const REPORT = `42 ${Math.floor(sum(range(100).map(Math.sqrt)))} ${product} 54`;

test.each([
  ...['-O0', '-Os -mcall-prologues', '-O3'].map((flags) => `-mmcu=atmega128 ${flags}`),
  '-mmcu=atmega328p -Os',
  '-mmcu=atmega1284p -O2',
  '-mmcu=atmega2560 -Os -mcall-prologues',
])('a C program built with %s runs from reset on both engines', (flags) => {
  const elf = join(folder, 'library-calls.elf');
  execFileSync('avr-gcc', [
    '-std=gnu11',
    ...flags.split(' '),
    'tests/fixtures/library-calls.c',
    '-lm',
    '-o',
    elf,
  ]);
  const program = readElf(readFileSync(elf));
  const pair = new Pair(program).start({ cycle: 0, pc: 0, data: new Uint8Array(program.chip.ramEnd) });
  // The program ends in a jump to itself.
  const hasEnded = ({ next, pc }) => next.form.mnemonic === 'rjmp' && next.k === pc;
  while (!pair.trap && !hasEnded(pair.stepped) && pair.stepped.cycle < 5e6)
    pair.runTo(pair.stepped.cycle + 20_000);

  expect([pair.trap, hasEnded(pair.stepped)]).toEqual([undefined, true]);
  const { address, size } = program.parts.objects.find(({ name }) => name === 'report');
  expect(
    Buffer.from(pair.engine.machine.data.subarray(address, address + size))
      .toString()
      .split('\0')[0],
  ).toBe(REPORT);
  expect(pair.engine.report.translatedCycles / pair.stepped.cycle).toBeGreaterThan(0.85);
});
