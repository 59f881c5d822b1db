import { hex } from '../../lib/format';
import type { Instruction } from './decode';
import { writesCarry } from './effects';
import { ALIASES, type Form } from './instructions';

/** Gives names to addresses, where they have any. */
export interface Namer {
  nameOfCode(pc: number): string | undefined;
  nameOfData(address: number): string | undefined;
}

const aliasOf = ({ form, d, r }: Instruction): (typeof ALIASES)[string] =>
  d === r ? ALIASES[form.mnemonic] : undefined;

/** The mnemonic as a programmer writes it: `lsl` for `add r5, r5`. */
export const mnemonicOf = (instruction: Instruction): string =>
  aliasOf(instruction)?.mnemonic ?? instruction.form.mnemonic;

function operandText(operand: string, { d, r, k, bit }: Instruction, names?: Namer): string {
  switch (operand) {
    case 'Rd':
    case 'Wd':
      return `r${d}`;
    case 'Rr':
    case 'Wr':
      return `r${r}`;
    case 'K':
    case 'A':
      return `0x${hex(k, 2)}`;
    case 'b':
      return `${bit}`;
    case 'k':
      return names?.nameOfData(k) ?? `0x${hex(k, 4)}`;
    case '.k':
    case '@k':
      return names?.nameOfCode(k) ?? `0x${hex(2 * k, 4)}`;
    default:
      return operand.replace('q', `${k}`);
  }
}

export const operandsOf = (instruction: Instruction, names?: Namer): string =>
  instruction.form.operands
    .slice(0, aliasOf(instruction) ? 1 : 2)
    .map((operand) => operandText(operand, instruction, names))
    .join(', ');

export const disassemble = (instruction: Instruction, names?: Namer): string =>
  `${mnemonicOf(instruction)} ${operandsOf(instruction, names)}`.trimEnd();

/** Explains an instruction with its operands filled in: what it does, what it costs, and which flags it changes. */
export function explain(instruction: Instruction): string {
  const { form, d, r, k, bit } = instruction;
  const action = (aliasOf(instruction) ?? form).help
    .replace(/[RW]d/g, `r${d}`)
    .replace(/[RW]r/g, `r${r}`)
    .replace(/\b[Kq]\b/g, `${k}`)
    .replace('bit b', `bit ${bit}`);
  return `${action}. ${costText(form)}`;
}

export function costText(form: Form): string {
  const more =
    { branch: ', or 2 if taken', skip: ', and 1 for each word skipped' }[form.effect as string] ?? '';
  const cost = `${form.cycles} ${form.cycles === 1 ? 'cycle' : 'cycles'}${more}`;
  const carry = writesCarry(form) ? '' : '; keeps the carry';
  const flags = form.flagsWritten ? `Changes ${[...form.flagsWritten].join(' ')}${carry}` : 'Changes no flag';
  return `${cost}. ${flags}.`;
}
