/** What recording and seeking cost, against avr8js on its own. */
import { avrInstruction, CPU } from 'avr8js';
import { libraryIn } from '../../cli/assets';
import { range } from '../../web/analysis/collections';
import { RAM_END, RAM_START } from '../../web/avr/chip';
import type { State } from '../../web/avr/machine';
import { RETURN_PC } from '../../web/run/call';
import { executeOn, kernelNamed, type Result } from '../../web/run/execute';
import { Timeline } from '../../web/run/timeline';
import { type Figure, median, millisecondsFor } from './figure';

const ROUNDS = 7;
const SEEKS = 501;

/** No corrections, checks, counts or snapshots. Returns the cycles. */
function runBare(flash: Uint16Array, start: State): number {
  const cpu = new CPU(flash, RAM_END - RAM_START);
  cpu.data.set(start.data);
  cpu.pc = start.pc;
  while (cpu.pc !== RETURN_PC) avrInstruction(cpu);
  return cpu.cycles;
}

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error('measuring memory needs node --expose-gc');
  // The second collection waits for the first to finish freeing array buffers.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function timelineFigures(): Promise<Figure[]> {
  const library = libraryIn();
  const kernel = kernelNamed('p256/smul/coz-ladder');
  const [program, reference] = await Promise.all([library.program(kernel), library.reference()]);
  const record = (): Result => executeOn(program, reference, { kernel: kernel.id, inputs: {}, raw: false });

  const before = bytesInUse();
  const { recording, cycles } = record();
  const timeline = new Timeline(program, recording);
  const bytes = bytesInUse() - before;
  if (runBare(program.flash, recording.snapshots[0]) !== cycles)
    throw new Error('the two runs are not the same');

  const rounds = range(ROUNDS).map(() => ({
    bare: millisecondsFor(() => runBare(program.flash, recording.snapshots[0])),
    recorded: millisecondsFor(record),
  }));
  const [bare, recorded] = [
    median(rounds.map((round) => round.bare)),
    median(rounds.map((round) => round.recorded)),
  ];
  // Steps of the golden ratio jump back and forth, and cover the run evenly.
  const seeks = range(SEEKS).map((i) =>
    millisecondsFor(() => timeline.stateAt(Math.floor(((i * 0.618034) % 1) * cycles))),
  );
  const slow = seeks.toSorted((a, b) => a - b)[Math.floor(0.99 * SEEKS)];

  return [
    {
      name: 'Recording a ladder, against bare avr8js',
      value: recorded / bare,
      limit: 2,
      unit: '×',
      detail: `${recorded.toFixed(0)} ms and ${bare.toFixed(0)} ms`,
    },
    {
      name: 'A seek (99th percentile), against that bare run',
      value: (100 * slow) / bare,
      limit: 2,
      unit: '%',
      detail: `${slow.toFixed(2)} ms; median ${median(seeks).toFixed(2)} ms`,
    },
    { name: 'Memory held by the ladder’s timeline', value: bytes / 1e6, limit: 64, unit: ' MB' },
  ];
}
