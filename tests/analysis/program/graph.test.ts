import { expect, test } from 'vitest';
import { costOf, rootOf } from '../../../web/analysis/base/calls';
import { costBreakdownOf } from '../../../web/analysis/cost/breakdown';
import { profileOf } from '../../../web/analysis/cost/profile';
import { formulaTitle } from '../../../web/analysis/formula/algebra';
import { formulaShown } from '../../../web/analysis/formula/formulas';
import { graphOf } from '../../../web/analysis/formula/graph';
import { operationCallsOf } from '../../../web/analysis/program/formulas';
import { mod } from '../../../web/lib/bigint';
import { linesOf, nodesOf } from '../../support/formulas';
import { fromShelf, programWork, runOf } from '../../support/programs';

const shownAt = (run, operation) => formulaShown(run, operationCallsOf(run).at(operation).start);
const titleAt = (run, operation) =>
  formulaTitle(run, shownAt(run, operation), graphOf(run, shownAt(run, operation))).replace(/, in .*/, '');
const namesOf = (nodes) => nodes.map(({ name }) => name);

const CHORD = [
  't1 = y2 − y1',
  't2 = x2 − x1',
  't3 = 1/t2',
  'slope = t1·t3',
  't4 = slope²',
  't5 = t4 − x1',
  'x3 = t5 − x2',
  't6 = x1 − x3',
  't7 = slope·t6',
  'y3 = t7 − y1',
];

const SETS = [
  ['toy', 'byte'],
  ['p256', 'rsr'],
  ['p192', 'fast'],
  ['glv160', 'karatsuba'],
];

test.each(SETS)('the chord rule has the same graph and cost on %s with %s', async (curve, kernels) => {
  const run = await runOf(fromShelf('affine-add', curve, kernels));
  const formula = formulaShown(run, 0);
  const nodes = nodesOf(run, formula);
  expect(linesOf(run, formula)).toEqual(CHORD);
  expect(nodes.flatMap(({ line }) => line ?? [])).toEqual([3, 3, 3, 3, 4, 4, 4, 5, 5, 5]);
  const results = nodes.filter(({ isOutput }) => isOutput);
  expect(results.map(({ value }) => value)).toEqual([run.outputs.values.x, run.outputs.values.y]);
  expect(profileOf(run).fieldOperations).toBe('2M + 1S + 6A + 1I');
  expect(Object.values(costBreakdownOf(run).items).map(({ calls }) => calls)).toEqual([2, 1, 6, 1]);
});

test('conversions and comparisons cost nothing, and a program is no field kernel', async () => {
  const run = await runOf(programWork('def f(a, b):\n    return select(a == b, a * a, a * b)', 'p256/mul'));
  expect(costOf(run, rootOf(run))).toBe('1M + 1S');
  expect(linesOf(run, formulaShown(run, 0))).toEqual(['t1 = a²', 'r = a·b']);
});

test('equal values are told apart by their places, and constants have their names', async () => {
  const text = `c = 3 * curve.b
def f(a, b):
    t1 = a - a
    zero = b - b
    u = zero * curve.b + t1 * c
    return u + 14 + a * b`;
  const run = await runOf(programWork(text, 'toy/mul'));
  expect(linesOf(run, formulaShown(run, 0))).toEqual([
    't1 = a − a',
    'zero = b − b',
    'v1 = zero·curve.b',
    'v2 = t1·c',
    'u = v1 + v2',
    'v3 = u + 14',
    'v4 = a·b',
    'r = v3 + v4',
  ]);
});

test('a function that gets one point twice keeps its six parameters', async () => {
  const run = await runOf(fromShelf('ladder'));
  const [sum, doubling] = [0, 45].map((n) => shownAt(run, n));
  expect(doubling.start).toBeGreaterThan(sum.start);
  expect(linesOf(run, doubling)).toEqual(linesOf(run, sum));
  expect(linesOf(run, doubling).slice(0, 3)).toEqual(['A = X1·X2', 'B = Y1·Y2', 'C = Z1·Z2']);
  expect(namesOf(nodesOf(run, sum).filter(({ isOutput }) => isOutput))).toEqual(['X3', 'Y3', 'Z3']);
});

test.each(['ladder', 'coz-ladder', 'window', 'comb', 'naf', 'x-only-weierstrass'])(
  'in every graph of %s, each value follows from its sources',
  async (id) => {
    const run = await runOf(fromShelf(id, 'toy'));
    for (const call of operationCallsOf(run)) {
      const node = nodesOf(run, formulaShown(run, call.start)).find((one) => one.call === call);
      const [a, b] = node.sources.map(({ value }) => value);
      const equations = { 'a·b': () => a * b, 'a²': () => a * a, 'a + b': () => a + b, 'a − b': () => a - b };
      expect(node.value).toBe(mod((equations[node.write(['a', 'b'])] ?? (() => a ** 59n))(), 61n));
    }
  },
);

test('a pass of a loop is one graph, with the small functions that it calls', async () => {
  const text = `def square(v):
    return v * v
def f(a):
    u, w = a, a
    for i in range(30):
        u, w = cswap(i & 1, u, w)
        s = square(u) + w
        u, w = s * u, s - w
    return u * w`;
  const run = await runOf(programWork(text, 'toy/sqr'));
  for (const n of [0, 5, 10]) {
    expect(titleAt(run, n)).toBe('A pass of f’s loop at line 5: 1 mul + 1 sqr + 2 add');
    expect(linesOf(run, shownAt(run, n))).toEqual(['t1 = u²', 's = t1 + w', 'u = s·u', 'w = s − w']);
  }
  expect(titleAt(run, -1)).toBe('Part of f: 1 mul');
});

test('a long stretch is drawn in parts, and a run that traps up to its trap', async () => {
  const text = `def f(a):\n    T = [a, a]\n${'    a = a * a + a\n'.repeat(50)}    return T[2 + (a == a)]`;
  const run = await runOf(programWork(text, 'toy/sqr'));
  expect(run.trap).toMatch(/index/);
  expect([0, 63, 64, 99].map((n) => shownAt(run, n).calls.length)).toEqual([64, 64, 36, 36]);
  expect(linesOf(run, shownAt(run, 64)).slice(0, 2)).toEqual(['t1 = a²', 'a = t1 + a']);
});
