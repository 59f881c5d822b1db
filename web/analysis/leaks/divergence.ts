/** Two runs of one kernel, side by side: where they first differ. */
import type { Machine } from '../../avr/sim/machine';
import type { ProgressListener } from '../../run/progress';
import { count, several } from '../../lib/format';
import { busAddress } from './power';
import { inStretches, machineAtStart, type Recorded } from './replay';

export const DIFFERENCE_KINDS = ['time', 'path', 'address'] as const;
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

export interface Discrepancy {
  /** Of the instruction, in the first run. */
  cycle: number;
  pc: number;
  /** For each run: the cycles that it takes, the pc that it leads to, or the address that it uses. */
  values: [number, number];
}

/** The first of each kind. Once the paths have parted, addresses are no longer compared. */
export type Divergence = Partial<Record<DifferenceKind, Discrepancy>> & {
  cycles: [number, number];
  /** How many accesses up to there went to different addresses. */
  differentAddresses: number;
};

const addressOf = ({ next, data }: Machine): number => busAddress(next, data);

export function divergenceOf(first: Recorded, second: Recorded, onProgress?: ProgressListener): Divergence {
  const found: Divergence = {
    cycles: [first.recording.cycles, second.recording.cycles],
    differentAddresses: 0,
  };
  const [one, other] = [first, second].map(machineAtStart);

  function step(): void {
    const { cycle, pc } = one;
    const [address, otherAddress] = found.path ? [0, 0] : [addressOf(one), addressOf(other)];
    if (address !== otherAddress) {
      found.address ??= { cycle, pc, values: [address, otherAddress] };
      found.differentAddresses++;
    }
    one.step();
    other.step();
    if (one.pc !== other.pc) found.path ??= { cycle, pc, values: [one.pc, other.pc] };
    if (one.cycle !== other.cycle)
      found.time ??= { cycle, pc, values: [one.cycle - cycle, other.cycle - cycle] };
  }

  const isOver = (): boolean =>
    Boolean(found.path && found.time) || one.cycle >= found.cycles[0] || other.cycle >= found.cycles[1];
  inStretches(
    first.recording.cycles,
    (end) => {
      while (one.cycle < end && !isOver()) step();
    },
    onProgress,
  );
  return found;
}

export const earliestOf = (divergence: Divergence): Discrepancy | undefined =>
  DIFFERENCE_KINDS.flatMap((kind) => divergence[kind] ?? [])
    .sort((a, b) => a.cycle - b.cycle)
    .at(0);

export function summaryOf({ cycles, path, time, differentAddresses }: Divergence): string {
  if (cycles[0] !== cycles[1])
    return `The two runs differ by ${several(Math.abs(cycles[0] - cycles[1]), 'cycle')}, so a clock can tell them apart.`;
  const same = `Both runs take ${count(cycles[0])} cycles`;
  if (path ?? time) return `${same}, but not by the same path.`;
  return differentAddresses > 0
    ? `${same}, by the same path, but ${several(differentAddresses, 'access goes', 'accesses go')} to different addresses.`
    : `${same}, by the same path and through the same addresses. Only their values differ.`;
}
