import { describe, expect, test } from 'vitest';
import { OPF_SIZES } from '../../../avr-src/curves/opf';
import { productNear, rootOf } from '../../../web/analysis/base/calls';
import { groupBy, range } from '../../../web/lib/collections';
import { measure } from '../../../web/analysis/cost/measure';
import { doubleRhombusOf, trafficOf, valuesOf } from '../../../web/analysis/product/montgomery';
import { fromLittleEndian } from '../../../web/lib/bigint';
import { runOf } from '../../support/runs';

const LETTERS = { product: 'P', addition: '+', 'times-u': 'U' };
const orderOf = (stretches) => stretches.map(({ work }) => LETTERS[work]).join('');
const doubleOf = (run) => doubleRhombusOf(run, rootOf(run));

/** The sum of the dots, each at its column, as the picture shows them. */
const weighed = (points) =>
  points.reduce((total, point) => {
    const { i, j, multiplication } = point;
    const [x, y = 1] = valuesOf(point);
    const times = multiplication?.doubledAt === undefined ? 1 : 2;
    return total + (BigInt(times * x * y) << BigInt(8 * (i + j)));
  }, 0n);

test.each([
  ['opf/mul/fips', { bits: 64 }],
  ['opf/mul/fips', { bits: 2048, u: 65535 }],
  ['opf/sqr/fips', { bits: 96 }],
  ['opf256/sqr/fips'],
  ['opf160/mul/cioc'],
  ['opf256/mul/cicoc'],
])('in %s %j the upper dots sum to A·B, and the lower ones to Q·p', async (id, params) => {
  const run = await runOf(id, {}, false, params);
  const { p, bytes } = run.kernel.family;
  const { a, b = a } = run.inputs.stored;
  const { points, flow } = doubleOf(run);
  const byWork = groupBy(points, ({ work }) => work);
  const q = fromLittleEndian(byWork.get('addition').map(({ addend }) => addend));

  expect(byWork.get('addition').map(({ i, j }) => [i, j])).toEqual(range(bytes).map((i) => [i, 0]));
  expect(weighed(byWork.get('product'))).toBe(a * b);
  expect(weighed([...byWork.get('addition'), ...byWork.get('times-u')])).toBe(q * p);
  expect((a * b + q * p) % 256n ** BigInt(bytes)).toBe(0n);
  expect(points).toHaveLength(flow.multiplications.length + bytes);
});

test('FIPS goes by columns of words, and turns to Q·p after each, as in Algorithm 1', async () => {
  const { stretches } = doubleOf(await runOf('opf160/mul/fips'));
  expect(orderOf(stretches)).toBe('P+P+P+P+PU+PUPUPUPU');
  const columns = stretches
    .filter(({ work }) => work === 'product')
    .map(({ points }) => [...new Set(points.map(({ i, j }) => (i >> 2) + (j >> 2)))]);
  expect(columns).toEqual(range(9).map((column) => [column]));
});

test('a square has each cross product once, and doubles just those', async () => {
  const { points } = doubleOf(await runOf('opf192/sqr/fips'));
  const products = points.filter(({ work }) => work === 'product');
  expect(products).toHaveLength((24 * 25) / 2);
  expect(
    products.filter(({ i, j, multiplication }) => (i === j) !== (multiplication.doubledAt === undefined)),
  ).toEqual([]);
});

test('a product inside a ladder has the same picture', async () => {
  const run = await runOf('mont160/xmul/ladder');
  expect(orderOf(doubleRhombusOf(run, productNear(run, 2_000_000)).stretches)).toBe('P+P+P+P+PU+PUPUPUPU');
});

describe.each(OPF_SIZES.flatMap(({ bits }) => ['cioc', 'cicoc'].map((method) => [bits, method])))(
  'at %i bits, %s',
  (bits, method) => {
    const n = bits / 8;

    test('leaves to part 2 just the products with i < 4 or j ≥ n − 4, and reduces after each of its blocks', async () => {
      const { stretches, points } = doubleOf(await runOf(`opf${bits}/mul/${method}`));
      const isInPart1 = ({ work, i, j }) => work === 'product' && i >= 4 && j < n - 4;
      expect(points.filter((point) => point.part !== (isInPart1(point) ? 1 : 2))).toEqual([]);
      const words = n / 4 - 1;
      expect(orderOf(stretches)).toBe(
        `${'P'.repeat(Math.ceil((n - 4) / 10))}${'P+'.repeat(words)}PU+${'PU'.repeat(words)}`,
      );
    });

    test('counts each load and store in one part or the other', async () => {
      const run = await runOf(`opf${bits}/mul/${method}`);
      const { loads, stores } = trafficOf(run, rootOf(run), 'part1');
      expect(loads[0]).toBeGreaterThanOrEqual(2 * (n - 4));
      expect(stores[1]).toBeGreaterThanOrEqual(n);
      expect(measure(run)).toMatchObject({ loads: loads[0] + loads[1], stores: stores[0] + stores[1] });
    });
  },
);
