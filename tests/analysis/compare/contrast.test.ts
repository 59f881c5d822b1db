import { expect, test } from 'vitest';
import { contrastOf } from '../../../web/analysis/compare/contrast';
import { runOf } from '../../support/runs';

test.each([
  ['p256/mul/rsr', 'p256/mul/karatsuba', 'reducing'],
  ['p256/sqr/rsr', 'p256/sqr/karatsuba', 'reducing'],
  ['p192/mul/rsr', 'p192/mul/coc', 'multiplying'],
  ['mp160/mul/hybrid', 'mp160/mul/product-scanning', 'multiplying'],
  ['gf167/mul/comb', 'gf167/mul/window', 'multiplying'],
  ['p256/add/masked', 'p256/add/branching', 'sums'],
  ['p256/smul/coz-ladder', 'p256/smul/coz-ladder-karatsuba', 'reducing'],
  ['p256/smul/coz-ladder', 'p256/smul/window', 'method'],
  ['p256/inv/fermat', 'p256/inv/safegcd', 'method'],
])('%s and %s differ most in: %s', async (first, second, contrast) => {
  const runs = [await runOf(first), await runOf(second)];
  expect([contrastOf(runs), contrastOf(runs.toReversed())]).toEqual([contrast, contrast]);
});
