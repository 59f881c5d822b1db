import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { blockAround, columnName, columnSumsAt, storedBytesAt } from '../../../web/analysis/product/columns';
import { wholeBlock } from '../../../web/analysis/product/coverage';
import { karatsubaOf, nodesOf, valueOf } from '../../../web/analysis/product/karatsuba';
import { rhombusOf } from '../../../web/analysis/product/rhombus';
import { wrongOutputOf } from '../../../web/analysis/product/wrong-bytes';
import { SMALL_WORK } from '../../../web/lab/starts';
import { fromLittleEndian } from '../../../web/lib/bigint';
import { built, smallWith } from '../../support/lab';
import { rerunPatched, runAgain, runOf } from '../../support/runs';

const rhombusFor = (run) => rhombusOf(run, rootOf(run));
const columnsOf = (run, cursor = run.cycles) =>
  columnSumsAt(rhombusFor(run), wholeBlock(rhombusFor(run)), cursor);
const numberIn = (columns) => fromLittleEndian(columns.map(({ byte }) => byte));

describe('the column sums', async () => {
  const { run: small } = await built(SMALL_WORK);

  test('are what a product-scanning kernel holds in its accumulator after each product', () => {
    for (const { i, j, cycle } of rhombusFor(small).dots) {
      // The MUL and its three additions take five cycles, and the accumulator is r18 to r20.
      const { byte, carryOut } = columnsOf(small, cycle + 5)[i + j];
      const accumulator = fromLittleEndian(small.timeline.stateAt(cycle + 5).data.slice(18, 21));
      expect(BigInt(256 * carryOut + byte)).toBe(accumulator);
    }
  });

  test('take in a product when it is added, and not when it is formed', () => {
    const { cycle } = rhombusFor(small).dots[1];
    expect([cycle, cycle + 2, cycle + 3].map((cursor) => columnsOf(small, cursor)[1].added)).toEqual([
      0, 0, 1,
    ]);
  });

  test.each(['mp128/mul/operand-scanning', 'mp160/mul/hybrid', 'mp128/sqr/lazy-doubling'])(
    'of %s end as its result',
    async (id) => {
      const run = await runOf(id);
      expect(numberIn(columnsOf(run))).toBe(run.outputs.stored.r);
      expect(numberIn(columnsOf(run, 0))).toBe(0n);
    },
  );

  test.each(['p256/mul/rsr', 'p256/sqr/rsr'])(
    'of %s are those of the smallest part around a dot',
    async (id) => {
      const run = await runOf(id);
      const leaves = nodesOf(karatsubaOf(run, rootOf(run)).root).filter(
        ({ children, part }) => children.length === 0 && part !== 'H′',
      );
      expect(leaves.length).toBeGreaterThan(5);
      for (const { dots, value } of leaves) {
        const block = blockAround(rhombusFor(run), dots[1]);
        expect(numberIn(columnSumsAt(rhombusFor(run), block, run.cycles))).toBe(valueOf(value));
      }
    },
  );

  test('change when a kernel loses a MUL', () => {
    const { pc, i, j } = rhombusFor(small).dots[4];
    const [right, broken] = [small, rerunPatched(small, (flash) => (flash[pc] = 0))].map(
      (run) => columnsOf(run)[i + j],
    );
    expect(broken.products).toBe(right.products - 1);
    expect(broken.productSum).toBeLessThan(right.productSum);
  });

  test('are named after the result only where they are its bytes', async () => {
    const names = [small, await runOf('p256/mul/rsr')].map((run) => columnName(rhombusFor(run), 3));
    expect(names).toEqual(['r[3]', 'column 3']);
  });

  test('stand above the bytes stored so far', () => {
    const { flow, dots } = rhombusFor(small);
    const { cycle } = dots[3];
    const stored = storedBytesAt(flow, small.timeline.stateAt(cycle).data, cycle);
    expect(stored).toEqual([...flow.resultBytes.slice(0, 2), ...Array(6).fill(undefined)]);
  });
});

test('a lost carry makes just those bytes wrong that differ from their columns’ sums', async () => {
  const { run } = await built(smallWith(/adc {2}SUM2, ZERO/, ''));
  const failing = await runAgain(run, { a: 0xffffn, b: 0xffffn });
  const { found, wrong } = wrongOutputOf(failing.kernel, failing);
  expect(wrong).toEqual([3]);
  expect(
    columnsOf(failing)
      .filter(({ column, byte }) => byte !== found[column])
      .map(({ column }) => column),
  ).toEqual(wrong);
  const passing = await runAgain(run, { a: 3n, b: 5n });
  expect(wrongOutputOf(passing.kernel, passing)).toBeUndefined();
});
