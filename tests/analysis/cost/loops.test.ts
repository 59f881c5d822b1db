import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { sum } from '../../../web/lib/collections';
import { flowOf } from '../../../web/analysis/dataflow/flow';
import { focusOnInstruction } from '../../../web/analysis/dataflow/focus';
import { listingOf, rolledSharesOf } from '../../../web/analysis/debugger/listing';
import { profileOf } from '../../../web/analysis/cost/profile';
import { reductionOf } from '../../../web/analysis/product/reduction';
import { isLoopOverhead } from '../../../web/analysis/base/source';
import { addressesWritten } from '../../../web/avr/isa/access';
import { LENGTHS } from '../../../web/catalog/kernels/opf/params';
import { measureLengths } from '../../../web/run/lengths';
import { assets, runOf, runPreset } from '../../support/runs';

const symbolOf = (run, name = run.kernel.symbol) => run.program.functionNamed(name);
const linesOf = (run, name) =>
  listingOf(run, symbolOf(run, name)).filter(({ kind }) => kind === 'instruction');

describe.each(['add/masked', 'sub/masked', 'mul/fips', 'sqr/fips', 'mul16/rolled'])('%s', (name) => {
  test('its lines add up to the call, and so do its shares', async () => {
    const run = await runOf(`opf224/${name}`);
    const shares = rolledSharesOf(run, symbolOf(run));
    expect(sum(linesOf(run).map(({ spent }) => spent))).toBe(run.cycles);
    expect(sum(shares.map(({ cycles }) => cycles))).toBeCloseTo(run.cycles);
    expect(shares.at(-1).cycles).toBeCloseTo(profileOf(run).loopCycles);
  });

  test('loop overhead takes in every repeated jump, and nothing that depends on the operands', async () => {
    const runs = [await runOf(`opf224/${name}`), await runOf(`opf224/${name}`, { a: 2n ** 224n - 1n }, true)];
    const jumps = linesOf(runs[0]).filter(
      ({ mnemonic, passes }) => passes > 1 && /^(br|rjmp|cpse|sbr[cs])/.test(mnemonic),
    );
    expect(jumps.map((line) => line.isLoopOverhead)).toEqual(jumps.map(() => true));
    expect(jumps.length).toBeGreaterThan(2);

    const written = runs.map((run) => {
      const values = [];
      let pending = [];
      run.timeline.replay(rootOf(run), {
        before: ({ next, data }) =>
          (pending = isLoopOverhead(run, next.pc) ? addressesWritten(next, data) : []),
        after: ({ data }) => values.push(...pending.map((address) => data[address])),
      });
      return values;
    });
    expect(written[0]).toEqual(written[1]);
  });
});

test('the inner loop’s two copies make s² passes, in each call of a longer run too', async () => {
  for (const id of ['opf192/mul/fips', 'glv192/point-add/mixed']) {
    const first = linesOf(await runOf(id), 'opf_mul_fips').filter(
      ({ comment }) => comment === 'A[0] of this word',
    );
    expect(first.map(({ passes, spent }) => [passes, spent])).toEqual([
      [21, 42],
      [15, 30],
    ]);
  }
});

test('unrolled code and C have no such shares', async () => {
  for (const id of ['opf160/mul/cioc', 'mont160/xmul/ladder']) {
    const run = await runOf(id);
    expect(rolledSharesOf(run, symbolOf(run))).toBeUndefined();
  }
});

test('a line in a loop lights the bytes of its pass at the cursor', async () => {
  const run = await runOf('opf160/mul/fips');
  const flow = flowOf(run, rootOf(run));
  const [first, second] = [flow.multiplications[0], flow.multiplications[16]];
  expect(focusOnInstruction(run, flow, first.pc, 0).names).toEqual(['b3', 'a3']);
  expect(focusOnInstruction(run, flow, first.pc, second.cycle).names).toEqual(['b7', 'a3']);
});

test('the two corrections of a rolled sum are each a row that spells p', async () => {
  const run = await runPreset('opf160/add/masked', 'Two corrections');
  const rows = reductionOf(run, rootOf(run)).result.rows.slice(2);
  const p = [1n, 0n, 0n, 0n, 52542n << 16n];
  expect(rows.map(({ tiles }) => tiles.map(({ value }) => value))).toEqual([p, p]);
});

test('the chart’s samples are runs: of every length where rolled, and of the four built where not', async () => {
  const all = await measureLengths(assets, 'auto');
  const lengths = Object.fromEntries(all.map(({ name, samples }) => [name, samples.map(({ bits }) => bits)]));
  expect(lengths).toMatchObject({
    'mul/fips': LENGTHS,
    'sqr/fips': LENGTHS,
    'mul/cioc': [160, 192, 224, 256],
  });
  for (const { name, samples } of all) {
    const { cycles, figures } = await runOf(`opf224/${name}`);
    expect(samples.find(({ bits }) => bits === 224)).toMatchObject({
      cycles,
      flashBytes: figures.flashBytes,
    });
    expect(samples.filter(({ matches }) => !matches)).toEqual([]);
  }
});
