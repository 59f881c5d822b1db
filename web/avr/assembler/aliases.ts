/** Mnemonics that stand for other instructions. */
import { ALIASES, FORMS } from '../isa/instructions';

export interface Alias {
  /** The operands as the manual writes them. */
  operands: string[];
  help: string;
  /** @param bit gives the value of an operand that must be a bit's number */
  standsFor(operands: string[], bit: (text: string) => number): [mnemonic: string, ...operands: string[]];
}

const onFlag = (effect: string, bit: number, value: number): string =>
  FORMS.find(
    ({ effect: formEffect, flag }) => formEffect === effect && flag?.bit === bit && flag.value === value,
  )?.mnemonic ?? '';

const alias = (operands: string, help: string, standsFor: Alias['standsFor']): Alias => ({
  operands: operands.split(', '),
  help,
  standsFor,
});

export const MNEMONIC_ALIASES = new Map<string, Alias>([
  ...Object.entries(ALIASES).flatMap(([mnemonic, shortForm]): [string, Alias][] =>
    shortForm ? [[shortForm.mnemonic, alias('Rd', shortForm.help, ([d]) => [mnemonic, d, d])]] : [],
  ),
  ['ser', alias('Rd', 'Set every bit of Rd', ([d]) => ['ldi', d, '0xff'])],
  ['sbr', alias('Rd, K', 'Set the bits of Rd that are set in K', ([d, k]) => ['ori', d, k])],
  ['cbr', alias('Rd, K', 'Clear the bits of Rd that are set in K', ([d, k]) => ['andi', d, `~(${k})`])],
  ['brlo', alias('.k', 'Branch if lower: if C is set', ([k]) => ['brcs', k])],
  ['brsh', alias('.k', 'Branch if the same or higher: if C is clear', ([k]) => ['brcc', k])],
  ['brbs', alias('b, .k', 'Branch if flag b is set', ([b, k], bit) => [onFlag('branch', bit(b), 1), k])],
  ['brbc', alias('b, .k', 'Branch if flag b is clear', ([b, k], bit) => [onFlag('branch', bit(b), 0), k])],
  ['bset', alias('b', 'Set flag b', ([b], bit) => [onFlag('none', bit(b), 1)])],
  ['bclr', alias('b', 'Clear flag b', ([b], bit) => [onFlag('none', bit(b), 0)])],
]);

/** How an instruction is written: `rjmp label`, `movw Rd, Rr`. */
export const syntaxOf = (mnemonic: string, operands: readonly string[]): string =>
  `${mnemonic} ${operands.map((operand) => operand.replace(/[.@]k/, 'label').replace('W', 'R')).join(', ')}`.trim();
