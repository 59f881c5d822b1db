import { describe, expect, test } from 'vitest';
import { divstepsNear } from '../../../web/analysis/base/calls';
import { inversionOf } from '../../../web/analysis/inverse/divsteps';
import { divstepsIn } from '../../../web/analysis/inverse/single-steps';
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

describe('each single step', () => {
  function stepsIn(run) {
    const call = divstepsNear(run, 0);
    return inversionOf(run, call).batches.flatMap((_, index) => divstepsIn(run, call, index));
  }

  test.each([
    ['p256/inv/safegcd', 600],
    ['p192/inv/safegcd', 450],
  ])('of %s is that of the definition, %i times', async (id, count) => {
    const run = await runOf(id);
    const steps = stepsIn(run);
    const states = divstepsOf(run.kernel.family.p, run.inputs.stored.a);
    expect(steps.map(({ number }) => number)).toEqual(Array.from({ length: count }, (_, i) => i + 1));
    expect(steps.slice(0, states.length).map(({ after }) => after)).toEqual(states);
    expect(steps.filter(({ matches }) => !matches)).toEqual([]);
  });

  test('takes its case from the low bits of the input', async () => {
    const kinds = stepsIn(await runOf('p256/inv/safegcd', { a: 4n }, true)).map(({ kind }) => kind);
    // Twice halved, g is 1, with δ = 2½. The swap leaves g = (1 − p)/2, which is odd, with δ = −1½.
    expect(kinds.slice(0, 4)).toEqual(['even', 'even', 'swap', 'add']);
  });

  test('is found out in a kernel that never swaps', async () => {
    const run = await runOf('p256/inv/safegcd', { a: 4n }, true);
    const code = run.program.instructionsOf(run.program.functionNamed('divsteps'));
    const { pc } = code.find(({ form }) => form.mnemonic === 'and');
    const broken = rerunPatched(run, (flash) => (flash[pc] = 0x2733)); // clr r19
    expect(stepsIn(broken).slice(1, 3)).toMatchObject([
      { kind: 'even', matches: true },
      { kind: 'add', matches: false },
    ]);
  });
});
