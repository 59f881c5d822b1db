import { Machine } from '../../avr/sim/machine';
import { memoize } from '../../lib/memoize';
import { seek, snapshotBefore, type Span } from '../../run/replay';
import type { Run } from '../../run/run';

/** The data space, registers included, just before a call and just after it. */
export interface Effect {
  before: Uint8Array;
  after: Uint8Array;
}

const machineFor = memoize(({ program, recording }: Run) => seek(new Machine(program), recording, 0));

/** The effects of calls. Those that follow one another are replayed in one pass, which skips what a snapshot covers. */
export function effectsOf(run: Run, calls: readonly Span[]): Effect[] {
  const { recording } = run;
  const machine = machineFor(run);
  const dataAt = (cycle: number): Uint8Array => {
    if (cycle >= recording.cycles) return recording.final.data;
    const snapshot = snapshotBefore(recording, cycle);
    if (machine.cycle > cycle || machine.cycle < snapshot.cycle) machine.restore(snapshot);
    while (machine.cycle < cycle) machine.step();
    return machine.save().data;
  };
  return calls.map(({ start, end }) => ({ before: dataAt(start), after: dataAt(end) }));
}
