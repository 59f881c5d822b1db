import { CYCLE_CLASSES } from '../../avr/isa/instructions';
import { range, sum } from '../../lib/collections';
import { SNAPSHOT_INTERVAL } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';

/**
 * A span of up to this many cycles is replayed. A longer one is drawn from the totals that are kept with the
 * snapshots.
 */
const LONGEST_REPLAY = 250_000;
const NARROWEST_BUCKET = 8;

export interface Bucket extends Span {
  /** The bucket's cycles in each of CYCLE_CLASSES. */
  cycles: number[];
}

/** A span's cycles by class, in at most `most` slices of time. */
export function classStrip(run: Run, span: Span, most: number): Bucket[] {
  const length = span.end - span.start;
  const isShort = length <= LONGEST_REPLAY;
  const count = Math.max(
    1,
    Math.min(most, Math.floor(length / (isShort ? NARROWEST_BUCKET : SNAPSHOT_INTERVAL))),
  );
  const edge = (i: number): number => span.start + (i * length) / count;
  const buckets = range(count).map((i) => ({
    start: edge(i),
    end: edge(i + 1),
    cycles: CYCLE_CLASSES.map(() => 0),
  }));
  const add = (cycle: number, classIndex: number, cycles: number): void => {
    const bucket = buckets[Math.floor(((cycle - span.start) * count) / length)] as Bucket | undefined;
    if (bucket) bucket.cycles[classIndex] += cycles;
  };

  if (isShort) {
    let [start, classIndex] = [0, 0];
    run.timeline.replay(span, {
      before({ next, cycle }) {
        start = cycle;
        classIndex = next.form.classIndex;
      },
      after: ({ cycle }) => add(start, classIndex, cycle - start),
    });
  } else {
    run.recording.classCycles.forEach((totals, i) => {
      const middle = i * SNAPSHOT_INTERVAL + sum(totals) / 2;
      totals.forEach((cycles, classIndex) => add(middle, classIndex, cycles));
    });
  }
  return buckets;
}
