import type { Instruction } from '../isa/decode';
import { CYCLE_CLASSES, type Effect } from '../isa/instructions';

/**
 * Unrolled kernels run for thousands of instructions without a jump, so a block also ends where it crosses a
 * multiple of this many words. A run that enters such code anywhere then soon reaches blocks that are already
 * known.
 */
const CUT_EVERY_WORDS = 256;

/** No instruction takes over three cycles a word, except a last call or return, which takes up to five. */
export const MAX_BLOCK_CYCLES = 3 * CUT_EVERY_WORDS + 2;

const ENDS_BLOCK = new Set<Effect>(['call', 'return', 'jump', 'branch', 'skip']);

/** A basic block: instructions that always run one after another. Only the last can jump, or vary in its cycles. */
export interface Block {
  start: number;
  instructions: Instruction[];
  last: Instruction;
  /** The block's cycles if its final branch or skip is not taken. */
  cycles: number;
  cyclesByClass: number[];
}

export const hasInstructionAt = ({ start, last, instructions }: Block, pc: number): boolean =>
  start <= pc && pc <= last.pc && instructions.some((instruction) => instruction.pc === pc);

/** The block that `first` opens. It stops short of an illegal opcode. */
export function blockFrom(first: Instruction, instructionAt: (pc: number) => Instruction | undefined): Block {
  const cyclesByClass = CYCLE_CLASSES.map(() => 0);
  const block: Block = { start: first.pc, instructions: [], last: first, cycles: 0, cyclesByClass };
  const cut = first.pc - (first.pc % CUT_EVERY_WORDS) + CUT_EVERY_WORDS;
  for (let next: Instruction | undefined = first; next; next = instructionAt(next.nextPc)) {
    const { cycles, classIndex, effect } = next.form;
    block.instructions.push(next);
    block.last = next;
    block.cycles += cycles;
    cyclesByClass[classIndex] += cycles;
    if (ENDS_BLOCK.has(effect) || next.pc + next.words >= cut) break;
  }
  return block;
}
