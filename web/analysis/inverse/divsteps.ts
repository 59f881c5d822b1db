/** A safegcd inversion, batch by batch, read from RAM and set beside the reference. */
import type { DivstepHints } from '../../catalog/model/hints';
import { fromLittleEndian, mod } from '../../lib/bigint';
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { childrenOf, divstepHintsIn } from '../base/calls';
import { numbersAt } from '../scalar/step';

/** The state once a batch is done. */
export interface Batch extends Span {
  /** The number of division steps so far. */
  steps: number;
  delta: number;
  /** The entries u, v, q and r of the transition matrix. */
  matrix: number[];
  f: bigint;
  g: bigint;
  /** The invariant is d·a = f·2^steps modulo the modulus, apart from the power of 2 that d starts with. */
  d: bigint;
  /** The reference confirms that invariant. */
  matches: boolean;
}

export interface Inversion {
  a: bigint;
  modulus: bigint;
  batches: Batch[];
}

const signed = (data: Uint8Array, address: number, size: number): bigint =>
  BigInt.asIntN(8 * size, fromLittleEndian(data.subarray(address, address + size)));

export const divstepHintsOf = (run: Run): DivstepHints => divstepHintsIn(run) as DivstepHints;

/** A batch calls the division steps, and then applies their matrix to f and g, and to d and e. */
function batchOf(run: Run, call: Call, steps: number): Omit<Batch, 'matches'> {
  const { data } = run.timeline.stateAt(call.end);
  const { offsets, f: variable } = divstepHintsOf(run);
  const [, onFg, onDe] = childrenOf(run, call);
  const [state, fAt, gAt, length] = onFg.pointers;
  const unhalved = BigInt(steps - 8 * (fAt - run.program.addressOf(variable)));
  const [f, g] = [fAt, gAt].map((address) => signed(data, address, length & 0xff) >> unhalved);
  const entry = (at: number): number => (data[at + 2] ? -1 : 1) * (data[at] | (data[at + 1] << 8)) || 0;
  return {
    start: call.start,
    end: call.end,
    steps,
    delta: -Number(signed(data, state + offsets.delta, 2)) - 0.5,
    matrix: offsets.matrix.map((offset) => entry(state + offset)),
    f,
    g,
    d: signed(data, onDe.pointers[1], onDe.pointers[3] & 0xff),
  };
}

export const inversionOf = memoize((run: Run, call: Call): Inversion => {
  const { reference } = run;
  const { e, stepsPerBatch } = divstepHintsOf(run);
  const [a, modulus] = [0, 1].map((i) => numbersAt(run, call.start, call.pointers[i], 1)[0]);
  const calls = childrenOf(run, call);
  const headStart = BigInt(run.timeline.stateAt(calls[0].start).data[run.program.addressOf(e)]);
  const times = (x: bigint, y: bigint): bigint => reference.mul(mod(x, modulus), mod(y, modulus), modulus);
  const batches = calls.map((one, i) => {
    const batch = batchOf(run, one, stepsPerBatch * (i + 1));
    return { ...batch, matches: times(batch.d, a) === times(batch.f, headStart << BigInt(batch.steps)) };
  });
  return { a, modulus, batches };
});

/** The index of the batch at the cursor; else of the last one before it, or else 0. */
export const batchIndexAt = ({ batches }: Inversion, cursor: number): number =>
  Math.max(
    0,
    lastAtOrBefore(batches, cursor, ({ start }) => start),
  );
