/** Facts about an instruction's arithmetic that follow from its row in the instruction table. */
import type { Instruction } from './decode';
import type { Form } from './instructions';

export const readsCarry = ({ flagsRead }: Form): boolean => flagsRead.includes('C');

export const writesCarry = ({ flagsWritten }: Form): boolean => flagsWritten.includes('C');

/** True if the outcome is the same whatever the register holds, as in `eor r5, r5` and `sbc r5, r5`. */
export const ignoresOperands = ({ form: { operator }, d, r }: Instruction): boolean =>
  d === r && (operator === '-' || operator === '^' || operator === '==');

/** True for an addition or subtraction of a register or a constant that takes in no carry. */
export const isPlainSum = (form: Form): boolean =>
  (form.operator === '+' || form.operator === '-') && form.effect !== 'compare' && !readsCarry(form);

/** True for `clr`, which is an exclusive or of the register with itself. */
export const clearsRegister = ({ form, d, r }: Instruction, register: number): boolean =>
  form.operator === '^' && d === register && r === register;

/** True for a shift or rotation either way. A shift to the left is the addition of a register to itself. */
export const isShift = ({ form, d, r }: Instruction): boolean =>
  form.operator === '>>' || (form.effect === 'add' && d === r);

/** True for `ld r26, -X` and its relatives, whose register is part of the pointer that they move. */
export const isUndefined = ({ d, r, pointer, pointerStep }: Instruction): boolean =>
  pointerStep !== 0 && (Math.max(d, r) & ~1) === pointer;
