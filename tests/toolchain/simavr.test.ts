import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RAM_END } from '../../web/avr/chip';
import { KERNELS } from '../../web/catalog/catalog';
import { CALLER_PC, RETURN_PC } from '../../web/run/call';
import { runOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';

const runner = join(scratchFolder(), 'simavr');
execFileSync('cc', [
  '-O2',
  '-Wall',
  '-Wextra',
  '-Werror',
  'tests/toolchain/simavr.c',
  '-lsimavr',
  '-o',
  runner,
]);

function onSimavr({ program, recording }) {
  const input = Buffer.concat([new Uint8Array(program.flash.buffer), recording.snapshots[0].data]);
  const output = execFileSync(runner, [`${CALLER_PC}`, `${RETURN_PC}`], { input });
  return { data: new Uint8Array(output.subarray(0, RAM_END)), cycles: Number(output.subarray(RAM_END)) };
}

test.each(KERNELS)('$id gives the same cycles, registers, flags and RAM on simavr', async (kernel) => {
  for (const { inputs, raw = false, name } of [{ inputs: {}, name: 'example' }, ...kernel.presets]) {
    const run = await runOf(kernel.id, inputs, raw);
    expect(run.matches, name).toBe(true);
    expect(onSimavr(run), name).toEqual({ data: run.recording.final.data, cycles: run.cycles });
  }
});
