/** The passes of a curve program's loops, and its reads of a scalar's bits, as far as its trace goes. */
import type { BitRead, Loop } from '../../catalog/programs/info';
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { eventsAt, traceOf, valueAt } from './trace';
import { infoOf, type NumberValue } from './values';

/** One pass of a loop, from its first instruction to the end of its body. */
export interface LoopPass extends Span {
  /** False if a `return`, a trap or the end of the trace came first. The pass then ends there. */
  isComplete: boolean;
}

/** Every pass of the loop, in order of time. A loop that runs several times has the passes of all. */
export function passesOf(run: Run, loop: Loop): LoopPass[] {
  const { cycles, stopsAt = run.cycles } = traceOf(run);
  const { calls } = run.recording;
  const owner = infoOf(run).functions.find(({ start, end }) => start <= loop.pc && loop.pc < end);
  const frames = calls.filter(({ target }) => target === owner?.start);
  const [starts, ends] = [loop.pc, loop.bodyEnd].map((pc) => eventsAt(run, pc).map((event) => cycles[event]));
  return starts.map((start) => {
    const limit = Math.min(stopsAt, frames[lastAtOrBefore(frames, start, (call) => call.start)].end);
    const end = ends.at(lastAtOrBefore(ends, start - 1, (cycle) => cycle) + 1) ?? Infinity;
    return { start, end: Math.min(end, limit), isComplete: end <= limit };
  });
}

/** One execution of `bit` or `bits`. */
export interface BitReadEvent {
  read: BitRead;
  /** The cycle at which the result is there. */
  cycle: number;
  /** Decoded when it is read. */
  readonly scalar: bigint;
  index: number;
  result: number;
}

/** Every read of a scalar's bits, in order of time. */
export const bitReadsOf = memoize((run: Run): BitReadEvent[] => {
  const { cycles } = traceOf(run);
  const events = infoOf(run).bitReads.flatMap((read) => {
    const starts = eventsAt(run, read.start);
    return eventsAt(run, read.pc).map((event, i) => ({
      read,
      cycle: cycles[event],
      get scalar(): bigint {
        return (valueAt(run, starts[i], read.scalar) as NumberValue).value;
      },
      index: Number((valueAt(run, starts[i], read.index) as NumberValue).value),
      result: Number((valueAt(run, event, read.result) as NumberValue).value),
    }));
  });
  return events.sort((one, other) => one.cycle - other.cycle);
});
