/** Where the bytes of a binary-field product C are, and what they hold, as the listing's marks tell it. */
import type { Run } from '../../run/run';
import { type Flow, originAt } from '../dataflow/flow';
import { phaseSpansOf } from '../base/phases';
import { memoize } from '../../lib/memoize';

export interface AccumulatorByte {
  value: number;
  /** Unless it is in RAM, or spent. */
  register?: number;
  /** It has been folded into the lower bytes. */
  isSpent: boolean;
  /** When it last came into a register, and when it last left one for RAM. */
  entered: number;
  left?: number;
  /** Its last change. */
  changed: number;
  pc: number;
}

interface Event {
  cycle: number;
  pc: number;
  index: number;
  value: number;
  /** None if this stores it. */
  register?: number;
}

const eventsOf = memoize((flow: Flow): Event[] => {
  const held = flow.marks.flatMap(({ name, index, ...rest }) =>
    name === 'C' && index !== undefined ? [{ ...rest, index }] : [],
  );
  const stored = flow.stores.flatMap(({ origin: [term], cycle, pc, value }) =>
    term?.name === 'C' ? [{ cycle, pc, value, index: term.index }] : [],
  );
  return [...held, ...stored].sort((a, b) => a.cycle - b.cycle);
});

/** How many bytes it has at its longest. */
const accumulatorLength = (flow: Flow): number => 1 + Math.max(...eventsOf(flow).map(({ index }) => index));

/** By index. A byte that does not exist yet is missing. */
export function accumulatorAt(run: Run, flow: Flow, cursor: number): (AccumulatorByte | undefined)[] {
  const bytes: (AccumulatorByte | undefined)[] = Array.from({ length: accumulatorLength(flow) });
  for (const { cycle, pc, index, value, register } of eventsOf(flow)) {
    if (cycle >= cursor) break;
    const old = bytes[index];
    const isHeld = register !== undefined;
    bytes[index] = {
      value,
      register,
      isSpent: false,
      entered: old && (old.register !== undefined || !isHeld) ? old.entered : cycle,
      left: isHeld ? old?.left : cycle,
      changed: old && !isHeld ? old.changed : cycle,
      pc,
    };
  }

  const startOf = (name: string): number =>
    phaseSpansOf(run, flow.call).find(({ phase }) => phase.path === name)?.start ?? Infinity;
  const isGone = ({ register }: AccumulatorByte, index: number): boolean => {
    if (cursor >= startOf('store')) return true;
    if (cursor < startOf('reduce') || register === undefined) return false;
    const [term] = originAt(flow, register, cursor);
    return term?.name !== 'C' || term.index !== index || term.times !== 1;
  };
  return bytes.map((byte, index) => {
    if (!byte) return undefined;
    const isSpent = index >= flow.kernel.family.bytes && isGone(byte, index);
    return isSpent || cursor >= startOf('leave') ? { ...byte, register: undefined, isSpent } : byte;
  });
}
