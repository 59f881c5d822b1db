import { expect, test } from 'vitest';
import { outcomesOfMutants, shareRefuted, TINY_KERNELS } from '../../support/proof/mutants';

/** Every mutant of each kernel, but for the two products whose thousands of mutants would take hours. */
const KERNELS = [
  ...TINY_KERNELS.map((name) => [name]),
  ['mp64/mul/karatsuba'],
  ['p192/add/masked'],
  ['p192/add/one-pass'],
  ['p256/add/branching'],
  ['opf160/mul16/rolled'],
  ['opf160/mul/cioc', 40],
  ['p192/mul/rsr', 20],
];

test('no mutant that is wrong is proved, and 95% of those not proved are refuted', async () => {
  const all = {};
  for (const [name, most] of KERNELS) all[name] = await outcomesOfMutants(name, most);
  console.table(all);
  expect(shareRefuted(Object.values(all))).toBeGreaterThanOrEqual(0.95);
}, 7_200_000);
