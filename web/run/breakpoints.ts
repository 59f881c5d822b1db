import { addressesWritten } from '../avr/isa/access';
import type { Instruction } from '../avr/isa/decode';
import type { Machine } from '../avr/sim/machine';

/** Where execution should pause. */
export interface Stops {
  /** Execution pauses at the instructions with these pcs. */
  breakpoints: readonly number[];
  /** Execution pauses before any instruction that writes one of these addresses; 0 to 31 are the registers. */
  watchpoints: readonly number[];
}

export const stopTest =
  ({ breakpoints, watchpoints }: Stops) =>
  (instruction: Instruction, machine: Machine): boolean =>
    breakpoints.includes(instruction.pc) ||
    (watchpoints.length > 0 &&
      addressesWritten(instruction, machine.data).some((address) => watchpoints.includes(address)));
