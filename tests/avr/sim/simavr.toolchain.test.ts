import { expect, test } from 'vitest';
import { buildSimavr } from '../../../scripts/simavr/simavr';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { runOf } from '../../support/runs';
import { scratchFolder } from '../../support/scratch';

const simavr = buildSimavr(scratchFolder());

test.each(KERNELS)('$id gives the same cycles, registers, flags and RAM on simavr', async (kernel) => {
  for (const { inputs, raw = false, name } of [{ inputs: {}, name: 'example' }, ...kernel.presets]) {
    const { matches, program, recording } = await runOf(kernel.id, inputs, raw);
    expect(matches, name).toBe(true);
    const { data, cycles } = simavr(program, recording.snapshots[0]);
    const differsAt = data.findIndex((byte, address) => byte !== recording.final.data[address]);
    expect({ differsAt, cycles }, name).toEqual({ differsAt: -1, cycles: recording.cycles });
  }
});
