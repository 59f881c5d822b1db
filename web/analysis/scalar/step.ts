/** What the steps of all scalar multiplications have in common. */
import type { AnyPoint } from '../../catalog/reference/reference';
import { fromLittleEndian } from '../../lib/bigint';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { symbolOf } from '../base/calls';

/** The work for one key bit, or for one digit. */
export interface ScalarStep extends Span {
  /** The step's position in the scalar. The lowest bit or digit has 0. */
  index: number;
  /** As in `bit 7`. */
  label: string;
  /** The step's digit of each scalar. */
  digits: number[];
  calls: Call[];
  /** The cycle at which RAM holds the step's result. */
  settled: number;
  /** In a curve program: the step to show while the cursor is in none. */
  isTypical?: boolean;
}

/** Which of a step's two formulas a call is: the one that opens it, such as a doubling, or the one that closes it. */
export type Role = 'opens' | 'closes' | 'none';

export function roleOf(run: Run, call: Call): Role {
  const { ladder, tableMethod } = run.kernel.hints ?? {};
  const symbol = symbolOf(run, call);
  if (symbol === (ladder?.opens ?? tableMethod?.doubles)) return 'opens';
  return symbol === (ladder?.closes ?? tableMethod?.adds) ? 'closes' : 'none';
}

/** Field elements that lie one after another in a static variable, as they are stored at a cycle. */
export function elementsAt(run: Run, cycle: number, variable: string, count: number): bigint[] {
  return numbersAt(run, cycle, run.program.addressOf(variable), count);
}

/** Field elements that lie one after another from an address on, as they are stored at a cycle. */
export function numbersAt(run: Run, cycle: number, address: number, count: number): bigint[] {
  return numbersIn(run, run.timeline.stateAt(cycle).data, address, count);
}

/** Field elements that lie one after another in RAM or flash. */
export function numbersIn(run: Run, data: Uint8Array, address: number, count: number): bigint[] {
  const { bytes } = run.kernel.family;
  return Array.from({ length: count }, (_, i) =>
    fromLittleEndian(data.subarray(address + i * bytes, address + (i + 1) * bytes)),
  );
}

export const samePoint = (p: AnyPoint, q: AnyPoint): boolean => p?.x === q?.x && p?.y === q?.y;
