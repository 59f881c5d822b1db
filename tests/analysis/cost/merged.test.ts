import { describe, expect, test } from 'vitest';
import { consumersOf, mergedTreeOf } from '../../../web/analysis/cost/merged';
import { measure } from '../../../web/analysis/cost/measure';
import { sum } from '../../../web/lib/collections';
import { runOf, withCallChanged } from '../../support/runs';

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];
const cyclesOf = (items) => items.map(({ cycles }) => cycles);
const labelsOf = (items) => items.map(({ label }) => label);

describe('the merged profile', () => {
  test.each(['p256/smul/coz-ladder', 'p256/mul/rsr', 'mp128/mul/product-scanning'])(
    'of %s has the heaviest first, and accounts for every cycle',
    async (id) => {
      const run = await runOf(id);
      for (const { cycles, children } of nodesOf(mergedTreeOf(run))) {
        expect(cyclesOf(children)).toEqual(cyclesOf(children).toSorted((a, b) => b - a));
        expect(sum(cyclesOf(children))).toBeLessThanOrEqual(cycles);
      }
      expect([mergedTreeOf(run).cycles, sum(cyclesOf(consumersOf(run)))]).toEqual([run.cycles, run.cycles]);
    },
  );

  test('of a ladder shows multiplication and squaring under each formula, and as most of the whole', async () => {
    const run = await runOf('p256/smul/coz-ladder');
    const formulas = mergedTreeOf(run).children.slice(0, 2);
    expect(formulas.map(({ children }) => labelsOf(children.slice(0, 2)))).toEqual(
      Array(2).fill(['mul', 'sqr']),
    );
    const [mul, sqr] = consumersOf(run);
    expect(mul.cycles / mul.calls).toBe((await runOf('p256/mul/rsr')).cycles);
    expect((mul.cycles + sqr.cycles) / run.cycles).toBeCloseTo(0.89, 1);
  });

  test('of a kernel without calls merges its columns, and nests its phases', async () => {
    const [columns] = mergedTreeOf(await runOf('mp128/mul/product-scanning')).children;
    expect([columns.label, columns.spans.length]).toEqual(['columns', 31]);
    const [part] = mergedTreeOf(await runOf('p256/mul/rsr')).children;
    expect(labelsOf(part.children)).toEqual(expect.arrayContaining(['L', 'H', 'M', 'combine']));
  });

  test('of the first lesson’s kernel has its body as the first bar', async () => {
    const run = await runOf('mp32/mul/operand-caching');
    const [{ cycles, classes }] = consumersOf(run);
    expect([cycles, classes.alu.cycles]).toEqual([measure(run).bodyCycles, measure(run).bodyByClass.alu]);
  });

  test('changes when a formula calls another function', async () => {
    const run = await runOf('p256/point-add/coz');
    const changed = withCallChanged(run, run.kernel.symbol, 'p256_mul_rsr', 'p256_sqr_rsr');
    const timesOf = (one) =>
      ['mul', 'sqr'].map(
        (name) => mergedTreeOf(one).children.find(({ label }) => label === name).spans.length,
      );
    const [muls, sqrs] = timesOf(run);
    expect(timesOf(changed)).toEqual([muls - 1, sqrs + 1]);
  });
});
