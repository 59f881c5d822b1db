import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { reductionOf } from '../../../web/analysis/product/reduction';
import { columnSums, isFold, parseTerms } from '../../support/reduction';
import { runOf, runPreset } from '../../support/runs';

const reductionFor = (run) => reductionOf(run, rootOf(run));

describe('RSR for P-192', () => {
  const TABLE = ['t0 -m0 -l1', 't1 -m1 -l2 +l0', 't2 -m2 +h0', 't0 +t3 -m3 +h1', 't1 -m4 +h2', 't2 -m5 -l0'];

  test.each([
    ['p192/mul/rsr', { a: 5n, b: 7n }, '-m'],
    ['p192/mul/rsr', { a: 5n, b: 7n << 96n }, '+m'],
    ['p192/sqr/rsr', { a: 5n }, '-m'],
  ])('adds up to its table, case %# of %s', async (id, inputs, m) => {
    const { rows, words } = reductionFor(await runOf(id, inputs, true)).result;
    const sums = columnSums(
      rows.filter((row) => !isFold(row)),
      words,
    ).map((terms) => Object.fromEntries(Object.entries(terms).filter(([name]) => !name.startsWith('cy'))));
    expect(sums).toEqual(TABLE.map((line) => parseTerms(line.replace('-m', m))));
  });

  test('has presets with a carry of each sign', async () => {
    const carryOf = async (id, name) => reductionFor(await runPreset(id, name)).folds[0].value;
    expect(await carryOf('p192/mul/rsr', 'The fold carries')).toBeGreaterThan(0);
    expect(await carryOf('p192/sqr/rsr', 'A negative carry')).toBeLessThan(0);
  });
});

describe('the last row corrects', () => {
  const correctionOf = (run) =>
    reductionFor(run)
      .result.rows.at(-1)
      .tiles.some(({ value }) => value !== 0n);

  test.each([
    ['p256/mul/montgomery', 'Needs p subtracted', true],
    ['p256/sqr/montgomery', 'Needs p subtracted', true],
    ['p256/mul/montgomery', 'Threes', false],
    ['opf160/mul/karatsuba', 'Needs p added', true],
    ['opf256/mul/karatsuba', 'Needs p added', true],
  ])('in %s on "%s": %s', async (id, name, corrects) => {
    expect(correctionOf(await runPreset(id, name))).toBe(corrects);
  });

  test.each(['p256/add', 'p256/sub', 'p192/add', 'p192/sub'])(
    '%s by 0, p and 2·p in one pass',
    async (operation) => {
      const multiples = [];
      for (const name of ['No correction', 'One correction', 'Two corrections']) {
        const { inputs, outputs, kernel } = await runPreset(`${operation}/one-pass`, name);
        const { a, b } = inputs.stored;
        const excess = operation.endsWith('add') ? a + b - outputs.stored.r : outputs.stored.r - (a - b);
        multiples.push(excess / kernel.family.p);
      }
      expect(multiples).toEqual([0n, 1n, 2n]);
    },
  );
});
