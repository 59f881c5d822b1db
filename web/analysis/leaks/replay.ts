/** Going through a whole run again, one instruction at a time. */
import { Machine } from '../../avr/sim/machine';
import type { ProgressListener } from '../../run/progress';
import type { Run } from '../../run/run';

export type Recorded = Pick<Run, 'program' | 'recording'>;

/** A few hundredths of a second. */
const STRETCH = 250_000;

export function machineAtStart({ program, recording }: Recorded): Machine {
  const machine = new Machine(program);
  machine.restore(recording.snapshots[0]);
  return machine;
}

/** Has `runTo` go from `start` to `end` in stretches, and reports after each. */
export function inStretches(
  end: number,
  runTo: (cycle: number) => void,
  onProgress?: ProgressListener,
  start = 0,
): void {
  for (let cycle = start; cycle < end;) {
    cycle = Math.min(end, cycle + STRETCH);
    runTo(cycle);
    onProgress?.(cycle);
  }
}
