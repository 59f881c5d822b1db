import { expect, test } from 'vitest';
import { PROGRAM_CURVES } from '../../web/catalog/programs/fields';
import { SHELF, shelfWork } from '../../web/lab/shelf/shelf';
import { specialCases } from '../../web/lab/verdict/inputs/required';
import { judged } from '../support/lab';
import { fromShelf, programWork, runnerOf } from '../support/programs';
import { assets } from '../support/runs';

test.each(SHELF.map((one) => [one.id, one]))('%s passes its verdict', async (_, one) => {
  const { results, violations } = await judged(shelfWork(one));
  expect([results.failure, violations]).toEqual([undefined, []]);
});

test.each(PROGRAM_CURVES.map((curve) => [curve.id, curve]))(
  'every program that suits %s is right on it',
  async (id, curve) => {
    const suited = SHELF.filter(({ suits }) => suits(curve));
    for (const one of suited)
      expect((await (await runnerOf(fromShelf(one.id, id), 'wasm')).run()).matches, one.id).toBe(true);
    expect(suited.length).toBeGreaterThan(1);
  },
);

const STUBS = {
  smul: 'k, x, y): return x, y',
  xmul: 'k, x): return x',
  base: 'k): return 0, 0',
  double: 'k, l, x, y): return x, y',
  ecdh: 'k, x, y): return x',
};

test.each(PROGRAM_CURVES.map(({ id }) => id))(
  'every scalar operation on %s has its exceptional cases',
  async (id) => {
    for (const [operation, stub] of Object.entries(STUBS)) {
      const { kernel } = await runnerOf(programWork(`def f(${stub}`, `${id}/${operation}`));
      expect(specialCases(kernel, await assets.reference()).length, operation).toBeGreaterThan(20);
    }
  },
);
