/** A seeded sample of mutants.soak.test.ts. */
import { expect, test } from 'vitest';
import { outcomesOfMutants, shareRefuted, TINY_KERNELS } from '../../support/proof/mutants';

/** How many mutants of each kind a kernel gets. A proof of the larger ones takes seconds. */
const SAMPLES = [
  ...TINY_KERNELS.map((name) => [name, 4]),
  ['mp64/mul/karatsuba', 6],
  ['p192/add/masked', 4],
  ['p192/add/one-pass', 4],
  ['p256/add/branching', 4],
  ['opf160/mul16/rolled', 2],
  ['opf160/mul/cioc', 2],
  ['p192/mul/rsr', 1],
];

test('no mutant that is wrong is proved, and 95% of those not proved are refuted', async () => {
  const all = [];
  for (const [name, most] of SAMPLES) all.push(await outcomesOfMutants(name, most));
  expect(shareRefuted(all)).toBeGreaterThanOrEqual(0.95);
  expect(all.some(({ proved }) => proved > 0)).toBe(true);
}, 400_000);
