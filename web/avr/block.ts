import { FLASH_WORDS } from './chip';
import type { Instruction } from './decode';
import { CYCLE_CLASSES, type Effect } from './instructions';
import type { Program } from './program';

/** Unrolled kernels run for thousands of instructions without a jump, so blocks are cut short. */
const LONGEST_BLOCK = 128;

const ENDS_BLOCK = new Set<Effect>(['call', 'return', 'jump', 'branch', 'skip']);

/** Instructions that always run one after another. Only the last can jump, or vary in length. */
export interface Block {
  instructions: Instruction[];
  /** With a final branch or skip not taken. */
  cycles: number;
  cyclesByClass: number[];
}

/** The block that `first` opens. It stops short of an illegal opcode. */
export function blockFrom(program: Program, first: Instruction): Block {
  const block: Block = { instructions: [], cycles: 0, cyclesByClass: CYCLE_CLASSES.map(() => 0) };
  for (
    let next: Instruction | undefined = first;
    next;
    next = program.at((next.pc + next.words) % FLASH_WORDS)
  ) {
    const { cycles, classIndex, effect } = next.form;
    block.instructions.push(next);
    block.cycles += cycles;
    block.cyclesByClass[classIndex] += cycles;
    if (ENDS_BLOCK.has(effect) || block.instructions.length === LONGEST_BLOCK) break;
  }
  return block;
}
