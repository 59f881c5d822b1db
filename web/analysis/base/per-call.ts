import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';

export interface CallAnalysis<T> {
  (run: Run, call: Call): T;
  /** Supplies the result for one call, so that the page need not replay what a worker already has. */
  attach(call: Call, result: () => T): void;
}

/** Memoizes an analysis that replays one call. */
export function callAnalysis<T>(compute: (run: Run, call: Call) => T, capacity: number): CallAnalysis<T> {
  const attached = new WeakMap<Call, () => T>();
  const analyse = memoize(
    (run: Run, call: Call): T => attached.get(call)?.() ?? compute(run, call),
    capacity,
  );
  return Object.assign(analyse, { attach: (call: Call, result: () => T) => void attached.set(call, result) });
}
