import { expect, test } from 'vitest';
import { execute } from '../../web/run/execute';
import { assets } from './runs';

/** Comparing megabytes of typed arrays byte by byte would take `expect` many seconds. */
export const comparable = (recording) =>
  JSON.stringify(recording, (_, value) =>
    ArrayBuffer.isView(value)
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value,
  );

export function testSameRecording(kernel) {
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
