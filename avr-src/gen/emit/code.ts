import type { Byte, Pointer } from './emitter';

/** A live range: one register from a write to the last read of its value, including any changes in place. */
export interface LiveRange {
  register: number;
  /** The instruction set or the calling convention dictates the register. */
  pinned: boolean;
}

/** The memory location of a byte that is not an input: its named buffer, or else a reusable spill slot. */
export interface Spilled {
  saved: Byte;
}

/** A byte behind a pointer argument, which is in Y or Z; or the next byte from X. */
export interface Indirect {
  pointer: Pointer;
  via: readonly [LiveRange, LiveRange];
  offset: number;
}

export type AsmOperand = LiveRange | Spilled | Indirect | { constant: number };

/** An instruction with its registers chosen, or a phase label. */
export interface AsmLine {
  /** `label`, `movw` (two moves where the registers are not aligned pairs), or a real mnemonic. */
  mnemonic: string;
  /** In assembly order. For `movw`: low and high destination, then low and high source. */
  operands: AsmOperand[];
  /** The bytes that it computes, in the order of its destinations. */
  results?: readonly Byte[];
  /** Registers that it overwrites without naming them. */
  clobbers?: LiveRange[];
  /** An addition that uses up both operands may leave its sum in the register of either. */
  sum?: LiveRange;
  label?: string;
  comment?: string;
}

export const isLiveRange = (operand: AsmOperand): operand is LiveRange => 'register' in operand;

export function liveRangesOf(line: AsmLine): LiveRange[] {
  const all: LiveRange[] = [];
  for (const operand of line.operands) {
    if (isLiveRange(operand)) all.push(operand);
    else if ('via' in operand) all.push(...operand.via);
  }
  if (line.clobbers) all.push(...line.clobbers);
  if (line.sum) all.push(line.sum);
  return all;
}

/** How many instructions a `mov` or `movw` line takes with its present registers. */
export function movesNeeded(line: AsmLine): number {
  const [to, second, from, fourth] = line.operands as LiveRange[];
  if (line.mnemonic === 'mov') return to.register === second.register ? 0 : 1;
  return isAligned(to, second) && isAligned(from, fourth) ? 1 : 2;
}

const isAligned = (low: LiveRange, high: LiveRange): boolean =>
  low.register % 2 === 0 && high.register === low.register + 1;

export const isMove = (line: AsmLine): boolean => line.mnemonic === 'mov' || line.mnemonic === 'movw';

/** Removes spills that are never reloaded. The allocator spills a pointer in case its bytes must be loaded again. */
export function withoutDeadStores(lines: readonly AsmLine[]): AsmLine[] {
  const savedBy = ({ operands }: AsmLine): Byte | undefined =>
    operands.find((operand) => 'saved' in operand)?.saved;
  const loaded = new Set(lines.filter(({ mnemonic }) => mnemonic === 'lds').map(savedBy));
  return lines.filter((line) => line.mnemonic !== 'sts' || loaded.has(savedBy(line)));
}
