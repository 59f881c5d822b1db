/** Where the bytes of a binary-field product C are, and what they hold, according to the listing's annotations. */
import type { Run } from '../../run/run';
import { type Flow, originAt } from '../dataflow/flow';
import { phaseSpansOf } from '../base/phases';
import { memoize } from '../../lib/memoize';

export interface AccumulatorByte {
  value: number;
  /** The register that holds the byte. It is undefined if the byte is in RAM, or has been folded away. */
  register?: number;
  /** The reduction has folded the byte into the lower bytes. */
  isSpent: boolean;
  /** When the byte last came into a register, and when it last left one for RAM. */
  entered: number;
  left?: number;
  /** The cycle and pc of the byte's last change. */
  changed: number;
  pc: number;
}

interface Event {
  cycle: number;
  pc: number;
  index: number;
  value: number;
  /** The register that now holds the byte. It is undefined if the event is a store. */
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

/** The most bytes that the accumulator ever has. */
const accumulatorLength = (flow: Flow): number => 1 + Math.max(...eventsOf(flow).map(({ index }) => index));

/** The accumulator's bytes at the cursor, by index. A byte that does not exist yet is undefined. */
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
