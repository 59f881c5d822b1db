import { describe, expect, test } from 'vitest';
import { carryTakersOf, failureOf, MUTATED_PRODUCTS, survivorsOf } from '../../support/carry-mutants';
import { harmlessnessOf } from '../../support/harmless-checks';
import { built } from '../../support/lab';
import { CHECK_MUTANTS, mutantBuilder } from '../../support/protocol-mutants';
import { scratchFolder } from '../../support/scratch';

test.each(MUTATED_PRODUCTS)('every carry that is dropped from %s is caught', async (_, workOf) => {
  const { run } = await built(await workOf());
  const takers = carryTakersOf(run);
  expect(failureOf(run, 'wasm')).toBeUndefined();
  expect(takers.length).toBeGreaterThan(700);
  expect(survivorsOf(run, takers)).toEqual([]);
});

describe('a protocol', () => {
  const build = mutantBuilder(scratchFolder());

  test.each(CHECK_MUTANTS.filter((one) => !harmlessnessOf(one)))(
    '$id fails without the check $check',
    async (mutant) => {
      const run = await build(mutant);
      expect(failureOf(run, 'wasm')).toMatchObject({ kind: 'special', name: expect.any(String) });
    },
  );

  test.each(CHECK_MUTANTS.filter(harmlessnessOf).map((one) => ({ ...one, ...harmlessnessOf(one) })))(
    '$id passes without the check $check, because $reason',
    async (mutant) => {
      const run = await build(mutant);
      await mutant.confirm(run);
      expect(failureOf(run, 'wasm')).toBeUndefined();
    },
  );
});
