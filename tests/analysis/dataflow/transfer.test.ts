import { expect, test, vi } from 'vitest';
import { fieldCallAt, productNear, rootOf } from '../../../web/analysis/base/calls';
import { phaseSpansOf } from '../../../web/analysis/base/phases';
import { flowOf } from '../../../web/analysis/dataflow/flow';
import { attachFlows, buffersOfFlow, openingFlows } from '../../../web/analysis/dataflow/transfer';
import { built, smallWith } from '../../support/lab';
import { runOf } from '../../support/runs';

/** The run as the page has it, with the flows that a worker sent. The page may not replay it. */
function received(run) {
  const packed = openingFlows(run);
  const flows = structuredClone(packed, { transfer: packed.flatMap(buffersOfFlow) });
  const replay = vi.fn();
  const recording = { ...run.recording, calls: structuredClone(run.recording.calls) };
  const copy = { ...run, recording, timeline: { replay } };
  attachFlows(copy, flows);
  return { copy, replay };
}

const withListedWrites = ({ writes, ...flow }) => ({
  ...flow,
  writes: [...writes].map(([address, { cycles, pcs, origins }]) => [address, [...cycles], [...pcs], origins]),
  result: flow.result.map(({ origin, latest }) => [origin, latest?.cycle, latest?.previous?.cycle]),
  values: [...flow.values].map(([name, bytes]) => [
    name,
    bytes.map(({ value, tracked }) => [value, tracked.origin]),
  ]),
});

test.each([['p256/sqr/rsr'], ['opf/mul/fips'], ['opf/inv/euclid', { bits: 448, u: 40000 }]])(
  'the page gets from the worker the flows that %s opens on',
  async (id, params) => {
    const run = await runOf(id, {}, false, params);
    const { copy, replay } = received(run);
    for (const cycle of [0, run.cycles]) {
      const [own, sent] = [run, copy].map((one) =>
        flowOf(one, fieldCallAt(one, cycle) ?? productNear(one, cycle)),
      );
      expect(sent.multiplications.length).toBeGreaterThan(100);
      expect(withListedWrites(sent)).toEqual(withListedWrites(own));
    }
    const [ownSpans, sentSpans] = [run, copy].map((one) => phaseSpansOf(one, productNear(one, 0)));
    expect([sentSpans.length > 2, sentSpans]).toEqual([true, ownSpans]);
    expect(replay).not.toHaveBeenCalled();
  },
);

test('a byte with a history of 20,000 additions survives the transfer', async () => {
  const loop = 'ldi r24, lo8(20000)\nldi r25, hi8(20000)\n9: add r0, r24\nsbiw r24, 1\nbrne 9b\n';
  const { run } = await built(smallWith(/^\s*ret\b/m, `${loop}st -X, r0\nret`));
  const { copy } = received(run);
  let depth = 0;
  for (let addition = flowOf(copy, rootOf(copy)).result[6].latest; addition; addition = addition.previous)
    depth++;
  expect(depth).toBeGreaterThanOrEqual(20_000);
});
