import { describe, expect, test } from 'vitest';
import { rootOf, divstepsNear } from '../../../web/analysis/base/calls';
import { sum } from '../../../web/lib/collections';
import { waterfallOf, WATERFALL_KERNELS } from '../../../web/analysis/compare/waterfall';
import { inversionOf } from '../../../web/analysis/inverse/divsteps';
import { reductionOf } from '../../../web/analysis/product/reduction';
import { divstepsOf } from '../../support/kernels/divsteps';
import { columnSums, isFold, parseTerms } from '../../support/reduction';
import { rerunPatched, runOf, runPreset } from '../../support/runs';

const reductionFor = (run) => reductionOf(run, rootOf(run));

describe('the account of the record', async () => {
  const runs = await Promise.all(WATERFALL_KERNELS.map((id) => runOf(id)));
  const { steps, breakdowns } = waterfallOf(runs);

  test('leads by its savings alone from the published figure to each measured one', () => {
    const totals = steps.filter(({ change }) => change === undefined);
    expect(totals.map(({ total }) => total)).toEqual([20_980_000, ...runs.map(({ cycles }) => cycles)]);
    for (const step of totals) {
      const before = steps.slice(0, steps.indexOf(step));
      expect(20_980_000 + sum(before.map(({ change = 0 }) => change))).toBe(step.total);
    }
  });

  test('prices the ladder’s calls as those kernels take alone', async () => {
    const [mul, sqr, inv] = await Promise.all(
      ['mul/rsr', 'sqr/rsr', 'inv/fermat'].map((id) => runOf(`p256/${id}`)),
    );
    const { M, S, I } = breakdowns[0].items;
    expect([M.cycles / M.calls, S.cycles / S.calls, I.cycles]).toEqual([
      mul.bodyCycles,
      sqr.bodyCycles,
      inv.cycles,
    ]);
  });

  test('leaves under 1% of the window method outside its field work', () => {
    const { items, rest, total } = breakdowns[1];
    expect(Object.values(items).map(({ calls }) => calls)).toEqual([1254, 1509, 2600, 2]);
    expect(rest / total).toBeLessThan(0.01);
  });
});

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
