import { expect, it } from 'vitest';
import { FIELD_KERNELS } from '../../web/catalog/programs/fields';
import { stackBytesFor } from '../../web/compiler/compile';
import { range } from '../../web/lib/collections';
import { DEPTH } from '../support/depth';
import { compareWithInterpreter, programWork, runnerOf } from '../support/programs';

const NAMED = FIELD_KERNELS.map((field, i) => [`${field.curve.id}, ${field.id}`, field, i]);

it.each(NAMED)('gives the interpreter’s results on %s', async (_, field, i) => {
  const outcomes = [];
  for (const seed of range(2 * DEPTH))
    outcomes.push(...(await compareWithInterpreter(1000 * i + seed, field, 'wasm')));
  expect(outcomes).toHaveLength(6 * DEPTH);
});

const EQUALITY = `def f(a, b):
    return (a == b) + 2 * (a - b == 0) + 4 * (a + b == 0) + 8 * (a != 0)`;

it.each(NAMED)(
  'compares elements on %s whichever way they are stored',
  async (_, { curve: { id, p, bytes }, id: fieldKernels }) => {
    const { kernel, run } = await runnerOf(programWork(EQUALITY, `${id}/add`, { fieldKernels }), 'wasm');
    const top = (1n << BigInt(8 * bytes)) - 1n;
    const stored = [0n, 1n, p - 1n, (top / 255n) % p, ...(id === 'toy' ? [] : [p, p + 1n, top, top - p])];
    for (const a of stored)
      for (const b of stored) {
        const expected =
          3 * Number((a - b) % p === 0n) + 4 * Number((a + b) % p === 0n) + 8 * Number(a % p !== 0n);
        expect((await run({ a, b }, true)).outputs.values.r, `${kernel.family.id} ${a} ${b}`).toBe(
          BigInt(expected),
        );
      }
  },
);

const DEEPEST = range(16)
  .map((i) => `def f${i}(a):\n    return ${i < 15 ? `f${i + 1}(a)` : 'a * a * a / a'}`)
  .join('\n');

it.each(NAMED)('keeps enough RAM for the stack on %s', async (_, { curve, id: fieldKernels }) => {
  const { matches, recording } = await (
    await runnerOf(programWork(DEEPEST, `${curve.id}/sqr`, { fieldKernels }), 'wasm')
  ).run();
  expect(matches).toBe(true);
  expect(recording.stackBytes).toBeLessThanOrEqual(stackBytesFor(curve.bytes));
});
