import { expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { sum } from '../../../web/lib/collections';
import { listingOf } from '../../../web/analysis/debugger/listing';
import { measure } from '../../../web/analysis/cost/measure';
import { phaseSpansOf } from '../../../web/analysis/base/phases';
import { executionNear, step } from '../../../web/analysis/debugger/stepping';
import { classStrip } from '../../../web/analysis/debugger/strip';
import { runOf } from '../../support/runs';

const run = await runOf('p256/mul/rsr');

/** Every cursor that repeated steps of one kind visit, from one end of the run to the other. */
function walk(one, kind, direction) {
  const visited = [direction > 0 ? 0 : one.cycles];
  while (visited.at(-1) !== (direction > 0 ? one.cycles : 0))
    visited.push(step(one, visited.at(-1), kind, direction));
  return visited;
}

test.each(['instruction', 'over', 'phase'])(
  'stepping back by %s retraces stepping forwards',
  async (kind) => {
    const addition = await runOf('p256/add/masked');
    const forwards = walk(addition, kind, 1);
    expect(forwards.length).toBeGreaterThan(5);
    expect(walk(addition, kind, -1).reverse()).toEqual(forwards);
  },
);

test('stepping by MUL stops on each of them', () => {
  const stops = walk(run, 'mul', 1).slice(1, -1);
  expect(stops.map((cycle) => run.program.at(run.timeline.stateAt(cycle).pc).form.mnemonic)).toEqual(
    Array(432).fill('mul'),
  );
  expect(step(run, stops[7], 'mul', -1)).toBe(stops[6]);
});

test('the phases run in the paper’s order, and leave no gap', () => {
  const spans = phaseSpansOf(run, rootOf(run)).filter(({ phase }) => phase.depth === 0);
  expect(spans.map(({ phase }) => phase.name).join(' ')).toBe(
    'enter differences M L H T reduce1 reduce2 fold1 fold2 leave',
  );
  expect([...spans.map(({ start }) => start), run.cycles]).toEqual([4, ...spans.map(({ end }) => end)]);
});

test('in straight code, a line’s running total is the cycle after it', () => {
  const rows = listingOf(run, run.program.functionNamed('p256_mul_rsr')).filter(
    ({ kind }) => kind === 'instruction',
  );
  for (const { instruction, cycles, total } of [rows[0], rows[1], rows[1234], rows.at(-1)]) {
    expect(executionNear(run, run.cycles, instruction.pc) + cycles).toBe(total);
  }
  expect(rows.at(-1).total).toBe(run.cycles);
});

test('the strip and the comparison account for every cycle', () => {
  expect(sum(classStrip(run, rootOf(run), 100).flatMap(({ cycles }) => cycles))).toBe(run.cycles);
  const { bodyByClass, muls, loads } = measure(run);
  expect(sum(Object.values(bodyByClass))).toBe(run.bodyCycles);
  expect([bodyByClass.multiply, bodyByClass.load]).toEqual([2 * muls, 2 * loads]);
});
