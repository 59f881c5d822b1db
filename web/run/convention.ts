import type { Program } from '../avr/formats/program';
import { isCalleeSaved, POINTERS } from '../avr/isa/chip';
import type { Instruction } from '../avr/isa/decode';
import { clearsRegister } from '../avr/isa/effects';
import { callerPcOf } from './caller';
import type { Recording } from './record';

const isEntryCost = ({ form, d, r, wide }: Instruction): boolean =>
  (form.effect === 'push' && isCalleeSaved(r)) ||
  (form.effect === 'move' && wide && d >= POINTERS.X && r >= 16 && r < POINTERS.X);

const isExitCost = (instruction: Instruction): boolean =>
  (instruction.form.effect === 'pop' && isCalleeSaved(instruction.d)) || clearsRegister(instruction, 1);

function leading(instructions: Instruction[], test: (instruction: Instruction) => boolean): Instruction[] {
  const end = instructions.findIndex((instruction) => !test(instruction));
  return end < 0 ? instructions : instructions.slice(0, end);
}

/** The instructions that a run spends on the calling convention. */
export const conventionOf = (program: Program, { calls, lastPc }: Recording): Instruction[] =>
  conventionBetween(program, calls[0].target, lastPc);

/**
 * The instructions that a call spends on the calling convention, given its first and last pc. They are the CALL;
 * the pushes and the moves of arguments into pointers that directly follow it; the RET; and the pops and the
 * clearing of r1 that directly precede the RET.
 */
export function conventionBetween(program: Program, firstPc: number, lastPc: number): Instruction[] {
  const codeAround = (pc: number): Instruction[] => {
    const symbol = program.functionAt(pc);
    return symbol ? program.instructionsOf(symbol) : [];
  };
  const beforeReturn = codeAround(lastPc).filter(({ pc }) => pc < lastPc);
  return [
    program.at(callerPcOf(program.chip)),
    ...leading(codeAround(firstPc), isEntryCost),
    ...leading(beforeReturn.reverse(), isExitCost),
    program.at(lastPc)?.form.effect === 'return' ? program.at(lastPc) : undefined,
  ].filter((instruction) => instruction !== undefined);
}
