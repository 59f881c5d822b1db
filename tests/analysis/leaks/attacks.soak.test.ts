import { describe, expect, test } from 'vitest';
import { isRecovered, chanceMargin, successRate } from '../../../web/analysis/leaks/attack';
import { powerOf } from '../../../web/analysis/leaks/power';
import { builtInKernel } from '../../../web/catalog/catalog';
import { randomInputs } from '../../../web/run/random';
import { attacked } from '../../support/attacks';
import { assets, runOf } from '../../support/runs';
import { kernelsWhere } from '../../support/kernels/select';

describe.each(['weight', 'distance'])('by Hamming %s', (model) => {
  test.each([1, 2, 3, 4, 5, 6])('double-and-add gives up the whole key of seed %i', async (seed) => {
    const kernel = builtInKernel('p256/smul/double-and-add');
    const run = await runOf(kernel.id, randomInputs(kernel, seed, await assets.reference()));
    expect(attacked(run, powerOf(run, model), 'shape', 4).marks.recovered).toBe(run.request.inputs.k);
  });

  test.each(kernelsWhere(({ hints, isLeaky }) => hints?.ladder && !isLeaky))(
    '$id hides its key from the first attack; a ladder does not from the second',
    async ({ id, hints }) => {
      const run = await runOf(id);
      const power = powerOf(run, model);
      const { marks } = attacked(run, power, 'shape', 0.5);
      expect(successRate(marks)).toBeLessThan(0.5 + chanceMargin(marks));
      if (hints.ladder.form !== 'always')
        expect(isRecovered(attacked(run, power, 'amplitude', 0.25).marks)).toBe(true);
    },
  );
});
