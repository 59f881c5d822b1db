/** Measures the memory of a ladder's timeline, and the time to seek in it. */
import { readFile } from 'node:fs/promises';
import { assetsIn } from '../../library/assets';
import { median, range } from '../../web/lib/collections';
import { execute } from '../../web/run/execute';
import { Timeline } from '../../web/run/timeline';
import { LADDER, timeRuns } from './contestants';
import { type Figure, millisecondsFor } from './figure';

const SEEKS = 501;

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error('measuring memory needs node --expose-gc');
  // The second collection waits for the first to finish freeing array buffers.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function timelineFigures(): Promise<Figure[]> {
  const assets = assetsIn();
  const [program] = await Promise.all([assets.program(LADDER), assets.reference()]);
  const before = bytesInUse();
  const { recording, cycles } = await execute(assets, { kernel: LADDER.id, inputs: {}, raw: false });
  const timeline = new Timeline(program, recording);
  const bytes = bytesInUse() - before;

  const bare = median(await timeRuns((path) => readFile(`public/${path}`), 'bare', 3));
  // Steps of the golden ratio jump back and forth, and cover the run evenly.
  const seeks = range(SEEKS).map((i) =>
    millisecondsFor(() => timeline.stateAt(Math.floor(((i * 0.618034) % 1) * cycles))),
  );
  const slow = seeks.toSorted((a, b) => a - b)[Math.floor(0.99 * SEEKS)];

  return [
    {
      name: 'A seek (99th percentile), against a ladder on avr8js',
      value: (100 * slow) / bare,
      limit: { max: 2 },
      unit: '%',
      detail: `${slow.toFixed(2)} ms; median ${median(seeks).toFixed(2)} ms`,
    },
    { name: 'Memory held by the ladder’s timeline', value: bytes / 1e6, limit: { max: 64 }, unit: ' MB' },
  ];
}
