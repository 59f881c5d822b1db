import { expect, test } from 'vitest';
import { PROGRAM_CURVES } from '../../web/catalog/programs/fields';
import { SHELF, shelfWork } from '../../web/lab/shelf/shelf';
import { judged } from '../support/lab';
import { fromShelf, runnerOf } from '../support/programs';

test.each(SHELF.map((one) => [one.id, one]))('%s passes its verdict', async (_, one) => {
  const { results, violations } = await judged(shelfWork(one));
  expect([results.failure, violations]).toEqual([undefined, []]);
});

test.each(PROGRAM_CURVES.map((curve) => [curve.id, curve]))('every program that suits %s is right on it', async (id, curve) => {
  const suited = SHELF.filter(({ suits }) => suits(curve));
  for (const one of suited) expect((await (await runnerOf(fromShelf(one.id, id), 'wasm')).run()).matches, one.id).toBe(true);
  expect(suited.length).toBeGreaterThan(1);
});
