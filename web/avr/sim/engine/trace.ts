import { wordAt } from '../../isa/chip';
import type { Machine } from '../machine';

/** A batch of blocks lasts at most this many cycles, plus one more block. */
export const LONGEST_BATCH = 16_384;

/** The registers of avr-gcc's first four pointer arguments, the last argument first. */
export const ARGUMENT_REGISTERS = [18, 20, 22, 24];

/** The layout of a trace entry, in 16-bit words. All but the first two describe the chip after the block. */
export const ENTRY = { start: 0, cycles: 1, next: 2, sp: 3, arguments: 4, size: 8 } as const;
const { start: START, cycles: CYCLES, next: NEXT, sp: SP, arguments: ARGUMENTS, size: SIZE } = ENTRY;

/** A block takes at least one cycle, so a batch has at most one entry for each cycle. */
export const TRACE_WORDS = LONGEST_BATCH * SIZE;

/** The blocks that ran in one batch, in order. Both engines write this trace, so one recorder serves both. */
export class BlockTrace {
  length = 0;

  constructor(private readonly words: Uint16Array = new Uint16Array(TRACE_WORDS)) {}

  /** The block's first pc. */
  start(i: number): number {
    return this.words[i * SIZE + START];
  }

  cycles(i: number): number {
    return this.words[i * SIZE + CYCLES];
  }

  /** The pc that the block led to. */
  next(i: number): number {
    return this.words[i * SIZE + NEXT];
  }

  sp(i: number): number {
    return this.words[i * SIZE + SP];
  }

  /** The first four arguments of a call, read as pointers. */
  pointers(i: number): number[] {
    const { words } = this;
    const at = i * SIZE + ARGUMENTS;
    return [words[at + 3], words[at + 2], words[at + 1], words[at]];
  }

  /** Notes a block that the machine has just run. */
  add(start: number, cycles: number, { pc, sp, data }: Machine): void {
    const { words } = this;
    const at = this.length++ * SIZE;
    words[at + START] = start;
    words[at + CYCLES] = cycles;
    words[at + NEXT] = pc;
    words[at + SP] = sp;
    ARGUMENT_REGISTERS.forEach((register, i) => (words[at + ARGUMENTS + i] = wordAt(data, register)));
  }
}
