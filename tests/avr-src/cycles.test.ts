import { expect, test } from 'vitest';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { runOf } from '../support/runs';
import { bodyCyclesOf, cyclesOf } from '../support/kernels/figures';

test.each(KERNELS)(
  '$id takes its pinned cycles, which are no more than the published',
  async ({ id, published }) => {
    const run = await runOf(id);
    expect([run.cycles, run.bodyCycles]).toEqual([cyclesOf(id), bodyCyclesOf(id)]);
    expect(run.matches).toBe(true);
    // The debugger can list only code that is in a function of ours.
    expect(run.recording.calls.filter(({ target }) => !run.program.functionAt(target))).toEqual([]);
    expect(run[published?.counts ?? 'cycles']).toBeLessThanOrEqual(published?.cycles ?? Infinity);
  },
);
