/** `npm run firmware` proves the catalogue and writes the outcomes. CI fails if a rebuild gives any others. */
import { expect, test } from 'vitest';
import { isProvable } from '../../web/analysis/proof/limits';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { assets } from '../support/runs';

const idsOf = (kernels) => kernels.map(({ id }) => id);

test('every integer and prime-field kernel is proved, apart from the inversions', async () => {
  const { kernels } = await assets.manifest();
  const provable = KERNELS.filter(isProvable);
  expect(provable).toHaveLength(119);
  expect(idsOf(provable.filter(({ id }) => kernels[id].proof !== 'proved'))).toEqual([]);
});

test('no other kernel has an outcome', async () => {
  const { kernels } = await assets.manifest();
  expect(idsOf(KERNELS.filter((kernel) => !isProvable(kernel) && kernels[kernel.id].proof))).toEqual([]);
});
