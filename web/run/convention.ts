import { isCalleeSaved, POINTERS } from '../avr/isa/chip';
import type { Instruction } from '../avr/isa/decode';
import type { Program } from '../avr/formats/program';
import { CALLER_PC } from './call';
import type { Recording } from './record';

const isEntryCost = ({ form, d, r }: Instruction): boolean =>
  (form.effect === 'push' && isCalleeSaved(r)) ||
  (form.mnemonic === 'movw' && d >= POINTERS.X && r >= 16 && r < POINTERS.X);

const isExitCost = ({ form, d, r }: Instruction): boolean =>
  (form.effect === 'pop' && isCalleeSaved(d)) || (form.mnemonic === 'eor' && d === 1 && r === 1);

function leading(instructions: Instruction[], test: (instruction: Instruction) => boolean): Instruction[] {
  const end = instructions.findIndex((instruction) => !test(instruction));
  return end < 0 ? instructions : instructions.slice(0, end);
}

/** What a run spends on the calling convention. */
export const conventionOf = (program: Program, { calls, lastPc }: Recording): Instruction[] =>
  conventionBetween(program, calls[0].target, lastPc);

/**
 * The same for a call that starts and ends at these instructions: the CALL; the saves and the moves of arguments into
 * pointers that directly follow it; the RET; and the restores and the clearing of r1 that directly precede that.
 */
export function conventionBetween(program: Program, firstPc: number, lastPc: number): Instruction[] {
  const codeAround = (pc: number): Instruction[] => {
    const symbol = program.functionAt(pc);
    return symbol ? program.instructionsOf(symbol) : [];
  };
  const beforeReturn = codeAround(lastPc).filter(({ pc }) => pc < lastPc);
  return [
    program.at(CALLER_PC),
    ...leading(codeAround(firstPc), isEntryCost),
    ...leading(beforeReturn.reverse(), isExitCost),
    program.at(lastPc)?.form.effect === 'return' ? program.at(lastPc) : undefined,
  ].filter((instruction) => instruction !== undefined);
}
