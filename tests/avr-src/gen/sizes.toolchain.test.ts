import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EFFORTS } from '../../../avr-src/gen/emit/routine';
import { METHODS } from '../../../avr-src/gen/integer/methods';
import { range } from '../../../web/lib/collections';
import { expectMethod } from '../../support/kernels/definitions';
import { assembled, settingsOf } from '../../support/kernels/generated';
import { carryHeavy, SEED } from '../../support/kernels/operands';
import { eventsOf, productOn } from '../../support/products';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();
const SIZES = range(33).slice(4);

function operandsOf(bytes) {
  const ones = 256n ** BigInt(bytes) - 1n;
  const heavy = fc.record({ a: carryHeavy(bytes), b: carryHeavy(bytes) });
  return [{ a: ones, b: ones }, { a: ones - 1n, b: ones }, ...fc.sample(heavy, { seed: SEED, numRuns: 14 })];
}

describe.each(Object.keys(METHODS))('%s', (name) => {
  const allowed = SIZES.filter((bytes) => !name.endsWith('karatsuba') || bytes % 2 === 0);

  test.each(allowed)('is right, and is that method, at %i bytes with every setting', (bytes) => {
    const settings = settingsOf(name, bytes);
    expect(settings).not.toEqual([]);
    for (const setting of settings) {
      const program = assembled(folder, name, bytes, setting, EFFORTS.draft);
      for (const { a, b } of operandsOf(bytes))
        expect(productOn(program, bytes, { a, b }), `setting ${setting}`).toBe(
          a * (name.startsWith('sqr') ? a : b),
        );
      expectMethod(name, eventsOf(program, bytes), bytes, setting);
    }
  });
});
