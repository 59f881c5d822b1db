import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EFFORTS } from '../../../avr-src/gen/emit/routine';
import { METHODS } from '../../../avr-src/gen/integer/methods';
import { attemptProof } from '../../../web/analysis/proof/attempt';
import { integers } from '../../../web/catalog/kernels/integer/methods';
import { plainOperands } from '../../../web/catalog/model/operand-layout';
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

function productKernel(name, bytes) {
  const operation = name.slice(0, 3);
  const number = (operand, argument, size = bytes) =>
    plainOperands(size, argument, { [operand]: 'integer' })[0];
  return {
    family: integers(8 * bytes),
    operation,
    inputs: operation === 'mul' ? [number('a', 1), number('b', 2)] : [number('a', 1)],
    outputs: [number('r', 0, 2 * bytes)],
    example: { a: 0n, b: 0n },
  };
}

describe.each(Object.keys(METHODS))('%s', (name) => {
  const allowed = SIZES.filter((bytes) => !name.endsWith('karatsuba') || bytes % 2 === 0);

  test.each(allowed)('is right, is proved, and is that method, at %i bytes with every setting', (bytes) => {
    const settings = settingsOf(name, bytes);
    expect(settings).not.toEqual([]);
    for (const setting of settings) {
      const program = assembled(folder, name, bytes, setting, EFFORTS.draft);
      for (const { a, b } of operandsOf(bytes))
        expect(productOn(program, bytes, { a, b }), `setting ${setting}`).toBe(
          a * (name.startsWith('sqr') ? a : b),
        );
      const { isProved, obstacle } = attemptProof(productKernel(name, bytes), program, { seconds: Infinity });
      expect(isProved, `setting ${setting}: ${obstacle?.message}`).toBe(true);
      expectMethod(name, eventsOf(program, bytes), bytes, setting);
    }
  });
});
