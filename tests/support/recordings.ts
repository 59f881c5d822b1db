import { expect, test } from 'vitest';
import { returnPcOf } from '../../web/run/caller';
import { DEFAULT_CHIP } from '../../web/avr/isa/chips';
import { execute } from '../../web/run/execute';
import { Pair } from './avr/differential';
import { Dice } from './avr/random-programs';
import { assets, runOf } from './runs';

/** Comparing megabytes of typed arrays byte by byte would take `expect` many seconds. */
export const comparable = (recording) =>
  JSON.stringify(recording, (_, value) =>
    ArrayBuffer.isView(value)
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value,
  );

export function testBothEngines(kernel) {
  test('agrees with avr8js at random pauses throughout its example, and at its end', async () => {
    const { program, recording, cycles } = await runOf(kernel.id);
    const pair = new Pair(program, { halt: returnPcOf(DEFAULT_CHIP) }).start(recording.snapshots[0]);
    const dice = new Dice(cycles);
    const longestGap = Math.min(Math.ceil(cycles / 20), 15_000);
    while (!pair.isOver) pair.runTo(pair.stepped.cycle + 1000 + dice.below(longestGap));
    expect([pair.trap, pair.stepped.cycle]).toEqual([undefined, cycles]);
  });

  test('gives the same snapshots, calls and counts on both engines', async () => {
    const request = { kernel: kernel.id, raw: false, inputs: {}, ...kernel.presets.at(-1) };
    const [wasm, avr8js] = await Promise.all(
      ['wasm', 'avr8js'].map((engine) => execute(assets, request, { engine })),
    );
    expect([wasm.engine, avr8js.engine]).toEqual([
      { translatedCycles: wasm.cycles },
      { translatedCycles: 0 },
    ]);
    for (const part of Object.keys(avr8js.recording))
      expect(comparable(wasm.recording[part]) === comparable(avr8js.recording[part]), part).toBe(true);
  });
}
