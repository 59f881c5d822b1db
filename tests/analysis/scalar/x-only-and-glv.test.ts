import { describe, expect, test } from 'vitest';
import { childrenOf, costOf, rootOf } from '../../../web/analysis/base/calls';
import { ladderOf } from '../../../web/analysis/scalar/ladder';
import { checkStep } from '../../../web/analysis/scalar/ladder-check';
import { regionsAt } from '../../../web/analysis/debugger/memory';
import { partsOf } from '../../../web/analysis/base/scopes';
import { digitStepsOf } from '../../../web/analysis/scalar/digits';
import { checkRecoding, checkSplit, checkSum, checkTable } from '../../../web/analysis/scalar/digit-check';
import { runOf, runPreset, withCallChanged } from '../../support/runs';

describe('the x-only ladder', async () => {
  const run = await runOf('mont160/xmul/ladder');
  const steps = ladderOf(run);

  test('spells k in as many bits as n has, with the same work and cycles for each', () => {
    expect(steps).toHaveLength(158);
    expect(steps.at(-1).multiple).toBe(run.inputs.values.k);
    expect(new Set(steps.map((step) => costOf(run, step)))).toEqual(new Set(['5M + 4S + 1C + 10A']));
    expect(new Set(steps.map(({ start, settled }) => settled - start)).size).toBe(1);
  });

  test.each(['k = 1', 'k = n − 1', 'A point of order 2n'])(
    'holds the reference’s points at every bit: %s',
    async (name) => {
      const presetRun = await runPreset('mont192/xmul/ladder', name);
      const checks = ladderOf(presetRun).map((step) => checkStep(presetRun, step));
      expect(checks.filter(({ matches, invariantHolds }) => matches && invariantHolds)).toHaveLength(190);
    },
  );

  test('is seen to go wrong when a doubling subtracts where it should add', () => {
    const broken = withCallChanged(run, 'mont160_xz_double', 'opf_add_masked', 'opf_sub_masked');
    expect(checkStep(broken, ladderOf(broken)[20])).toMatchObject({ matches: false, invariantHolds: false });
  });

  test('has its conversions and its inversion around the bits, and its points by name in memory', () => {
    const others = partsOf(run, { call: rootOf(run) }).filter(({ step }) => !step);
    expect(others.map(({ label }) => label)).toEqual([
      'encode',
      'encode',
      'inv_euclid',
      'mul_fips',
      'decode',
    ]);
    expect(regionsAt(run, steps[3].settled, 0x1000).map(({ name }) => name)).toEqual(
      expect.arrayContaining(['R0.Z', 'R1.X']),
    );
  });
});

describe('GLV', () => {
  test.each([
    ['Both halves positive', [true, true]],
    ['k1 negative', [false, true]],
    ['k2 negative', [true, false]],
    ['Both halves negative', [false, false]],
  ])('%s: the chip finds them at every size, and its digits make them', async (name, arePositive) => {
    for (const bits of [160, 192, 224, 256]) {
      const run = await runPreset(`glv${bits}/smul/jsf`, name);
      const { k1, k2, matches } = checkSplit(run);
      expect([[k1 > 0n, k2 > 0n], matches]).toEqual([arePositive, true]);
      expect(checkRecoding(run)).toEqual({ names: ['k1', 'k2'], matches: true });
      expect(digitStepsOf(run).length).toBeLessThanOrEqual(bits / 2 + 1);
    }
  });

  test('holds the reference’s table and sums, where the reference takes φ(P) as λ·P', async () => {
    const run = await runOf('glv160/smul/jsf');
    expect(checkTable(run).map(({ matches }) => matches)).toEqual([true, true, true, true]);
    expect(digitStepsOf(run).filter((step) => !checkSum(run, step).matches)).toEqual([]);
    const formulas = digitStepsOf(run)
      .findLast(({ taken }) => taken)
      .calls.filter((call) => childrenOf(run, call).length > 1);
    expect(formulas.map((call) => costOf(run, call))).toEqual(['3M + 4S + 10A', '8M + 3S + 7A']);
  });

  test('small halves give Solinas’s example, with the second row negated', async () => {
    const steps = digitStepsOf(await runPreset('glv160/smul/jsf', 'Small halves: 53 and −102')).slice(-7);
    expect([0, 1].map((row) => steps.map(({ digits }) => digits[row]))).toEqual([
      [1, 0, 0, -1, 0, -1, -1],
      [-1, -1, 0, -1, 0, 1, 0],
    ]);
  });

  test('a wrong split is seen as such', async () => {
    const run = await runOf('glv160/smul/jsf');
    const broken = withCallChanged(run, 'glv160_decompose', 'bytes_sub', 'bytes_add');
    expect([checkSplit(run).matches, checkSplit(broken).matches]).toEqual([true, false]);
  });
});
