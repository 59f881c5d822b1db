import { describe, expect, test } from 'vitest';
import { divstepsNear } from '../../../web/analysis/base/calls';
import { inversionOf } from '../../../web/analysis/inverse/divsteps';
import { divstepsOf } from '../../support/kernels/divsteps';
import { rerunPatched, runOf } from '../../support/runs';

describe('the division steps', () => {
  const inversionIn = (run) => inversionOf(run, divstepsNear(run, 0));

  test.each([
    ['p256/inv/safegcd', 40],
    ['p192/inv/safegcd', 30],
  ])('of %s are those of the definition, after each of %i batches', async (id, count) => {
    const { a, modulus, batches } = inversionIn(await runOf(id));
    const states = divstepsOf(modulus, a);
    expect(batches).toHaveLength(count);
    let before = { f: modulus, g: a };
    for (const batch of batches) {
      const { delta, f, g } = states[batch.steps - 1] ?? { ...states.at(-1), delta: batch.delta };
      expect(batch).toMatchObject({ delta, f, g, matches: true });
      const [u, v, q, r] = batch.matrix.map(BigInt);
      expect([u * before.f + v * before.g, q * before.f + r * before.g]).toEqual([f << 15n, g << 15n]);
      before = batch;
    }
  });

  test('are found out if a product is left out', async () => {
    const run = await runOf('p192/inv/safegcd');
    const code = run.program.instructionsOf(run.program.functionNamed('divsteps_apply'));
    const { pc } = code.findLast(({ form }) => form.mnemonic === 'mul');
    const broken = rerunPatched(run, (flash) => (flash[pc] = 0x0000)); // nop
    expect(inversionIn(broken).batches.at(-1).matches).toBe(false);
  });
});
