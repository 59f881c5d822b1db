import { wordAt } from '../../isa/chip';
import type { Machine } from '../machine';

/** A batch of blocks lasts at most this many cycles, plus one more block. */
export const LONGEST_BATCH = 16_384;

/** The registers of avr-gcc's first four pointer arguments. */
export const ARGUMENT_REGISTERS = [24, 22, 20, 18];

/** A block's exit is one 32-bit number. It has the next pc in this many low bits, and the block's cycles above. */
export const PC_BITS = 17;
export const PC_MASK = (1 << PC_BITS) - 1;

/** The layout of a trace entry, in 16-bit words. It describes the chip after the block. */
export const ENTRY = { exit: 0, sp: 2, arguments: 4, size: 8 } as const;
const { sp: SP, arguments: ARGUMENTS, size: SIZE } = ENTRY;

/** In bytes. A block takes at least one cycle, so a batch has at most one entry for each cycle. */
export const TRACE_SIZE = 2 * LONGEST_BATCH * SIZE;

/** The blocks that ran in one batch, in order. Both engines write this trace, so one recorder serves both. */
export class BlockTrace {
  length = 0;
  private firstPc = 0;
  /** Two views of the same entries. */
  private readonly words: Uint16Array;
  private readonly exits: Uint32Array;

  constructor({ buffer, byteOffset, length }: Uint8Array = new Uint8Array(TRACE_SIZE)) {
    this.words = new Uint16Array(buffer, byteOffset, length / 2);
    this.exits = new Uint32Array(buffer, byteOffset, length / 4);
  }

  /** Empties the trace, for a batch that starts at this pc. */
  restart(pc: number): void {
    this.firstPc = pc;
    this.length = 0;
  }

  /** The block's first pc. */
  start(i: number): number {
    return i === 0 ? this.firstPc : this.next(i - 1);
  }

  cycles(i: number): number {
    return this.exits[(i * SIZE) >> 1] >> PC_BITS;
  }

  /** The pc that the block led to. */
  next(i: number): number {
    return this.exits[(i * SIZE) >> 1] & PC_MASK;
  }

  sp(i: number): number {
    return this.words[i * SIZE + SP];
  }

  /** The first four arguments of a call, read as pointers. */
  pointers(i: number): number[] {
    const { words } = this;
    const at = i * SIZE + ARGUMENTS;
    return [words[at], words[at + 1], words[at + 2], words[at + 3]];
  }

  /** Notes a block that the machine has just run. */
  add(cycles: number, { pc, sp, data }: Machine): void {
    const { words } = this;
    const at = this.length++ * SIZE;
    this.exits[at >> 1] = (cycles << PC_BITS) | pc;
    words[at + SP] = sp;
    ARGUMENT_REGISTERS.forEach((register, i) => (words[at + ARGUMENTS + i] = wordAt(data, register)));
  }
}
