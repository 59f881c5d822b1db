import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkAbi } from '../../web/lab/verdict/abi/check';
import { DEFAULT_BUDGET, divideBudget } from '../../web/lab/verdict/budget';
import { built, file, loaded } from '../support/lab';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();

/** A right product of 32-bit numbers, with the habits of C that look like violations. */
const SOURCE = `
#include <stdint.h>
#include <string.h>
#include <avr/interrupt.h>
#define APART __attribute__((noinline, noclone))

struct number { uint8_t bytes[4], spare[90]; };
static uint8_t calls;
static void (*volatile hook)(void);

APART static void count(void) { uint8_t sreg = SREG; cli(); calls++; SREG = sreg; }
APART static struct number load(const uint8_t *from) { struct number n; memcpy(n.bytes, from, 4); return n; }
APART static void move_if(uint8_t *to, const uint8_t *from, uint8_t mask) {
  for (uint8_t i = 0; i < 4; i++) to[i] ^= (to[i] ^ from[i]) & mask;
}
APART static void flip(uint8_t *x) { x[0] ^= 0xff; }
APART static uint8_t through_a_small_frame(uint8_t x) { volatile uint8_t kept[2]; kept[0] = x; return kept[0]; }

void mul(uint8_t *r, uint8_t *a, const uint8_t *b) {
  struct number x = load(a), copy;
  uint8_t y[4], sum[8 + through_a_small_frame(1)];
  if (!hook) hook = count;
  hook();
  memcpy(&copy, &x, sizeof copy);
  move_if(y, b, 0xff);
  flip(a);
  memset(sum, 0, 8);
  for (uint8_t i = 0; i < 4; i++) {
    uint16_t carry = 0;
    if (y[i] == 0) continue;
    for (uint8_t j = 0; j < 4; j++) { carry += sum[i + j] + (uint16_t)copy.bytes[j] * y[i]; sum[i + j] = carry; carry >>= 8; }
    sum[i + 4] = carry;
  }
  flip(a);
  memcpy(r, sum, 8);
}
`;
writeFileSync(join(folder, 'mul.c'), SOURCE);

const CASES = [0xdeadbeefn, 0x01ff0080n].map((a) => ({
  kind: 'random',
  inputs: { a, b: a ^ 0x5a5a5a80n },
  raw: false,
}));

test.each([
  ['atmega128', '-O0'],
  ['atmega128', '-Os -mcall-prologues'],
  ['atmega328p', '-O1'],
  ['atmega1284p', '-O3'],
  ['atmega2560', '-O2'],
  ['atmega2560', '-Os -mcall-prologues'],
])('what avr-gcc makes of right C for the %s with %s keeps the convention', async (chip, flags) => {
  execFileSync('avr-gcc', [`-mmcu=${chip}`, ...flags.split(' '), '-nostartfiles', 'mul.c', '-o', 'mul.elf'], {
    cwd: folder,
  });
  const work = loaded(
    { entry: 'mul', as: 'mp32/mul' },
    file('mul.elf', readFileSync(join(folder, 'mul.elf'))),
  );
  const { run } = await built({ ...work, source: { ...work.source, chip } });
  expect(run.matches).toBe(true);
  expect(checkAbi(run, CASES, true, 2 * run.cycles, 'wasm', divideBudget(DEFAULT_BUDGET).unset)).toEqual([]);
});
