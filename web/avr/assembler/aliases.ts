/** Mnemonics that stand for other instructions. */
import { ALIASES, FORMS } from '../isa/instructions';

export interface Alias {
  /** The operands as the manual writes them. */
  operands: string[];
  help: string;
  /** @param constant gives the value of an operand that must be a constant from 0 to `most` */
  standsFor(
    operands: string[],
    constant: (text: string, most: number) => number,
  ): [mnemonic: string, ...operands: string[]];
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
  [
    'cbr',
    alias('Rd, K', 'Clear the bits of Rd that are set in K', ([d, k], constant) => [
      'andi',
      d,
      `${0xff - constant(k, 0xff)}`,
    ]),
  ],
  ['brlo', alias('.k', 'Branch if lower: if C is set', ([k]) => ['brcs', k])],
  ['brsh', alias('.k', 'Branch if the same or higher: if C is clear', ([k]) => ['brcc', k])],
  [
    'brbs',
    alias('b, .k', 'Branch if flag b is set', ([b, k], constant) => [onFlag('branch', constant(b, 7), 1), k]),
  ],
  [
    'brbc',
    alias('b, .k', 'Branch if flag b is clear', ([b, k], constant) => [
      onFlag('branch', constant(b, 7), 0),
      k,
    ]),
  ],
  ['bset', alias('b', 'Set flag b', ([b], constant) => [onFlag('none', constant(b, 7), 1)])],
  ['bclr', alias('b', 'Clear flag b', ([b], constant) => [onFlag('none', constant(b, 7), 0)])],
]);

/** How an instruction is written: `rjmp label`, `movw Rd, Rr`. */
export const syntaxOf = (mnemonic: string, operands: readonly string[]): string =>
  `${mnemonic} ${operands.map((operand) => operand.replace(/[.@]k/, 'label').replace('W', 'R')).join(', ')}`.trim();
