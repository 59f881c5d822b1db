/** The help text for a mnemonic, from the same instruction table that the assembler uses. */
import { MNEMONIC_ALIASES, syntaxOf } from '../../../../avr/assembler/aliases';
import { registerRangeOf } from '../../../../avr/assembler/encode';
import { parseStatement, statementsOf } from '../../../../avr/assembler/statements';
import { type Chip, CHIPS, hasInstruction } from '../../../../avr/isa/chips';
import { costText } from '../../../../avr/isa/disassemble';
import {
  CYCLE_CLASSES,
  type CycleClass,
  type Form,
  formsOf,
  withPcBytes,
} from '../../../../avr/isa/instructions';

export interface Usage {
  syntax: string;
  text: string;
  cycleClass: CycleClass;
}

/** How the instruction differs from chip to chip. */
function chipsText(form: Form): string {
  const titles = (test: (chip: Chip) => boolean): string =>
    Object.values(CHIPS)
      .filter(test)
      .map(({ title }) => `the ${title}`)
      .join(', ');
  const lacking = titles((chip) => !hasInstruction(chip, form));
  const slower = titles(({ pcBytes }) => withPcBytes(form, pcBytes).cycles > form.cycles);
  return lacking ? ` Not on ${lacking}.` : slower && ` One cycle more on ${slower}.`;
}

function usageOf(form: Form, mnemonic: string, { operands, help }: Pick<Form, 'operands' | 'help'>): Usage {
  const ranges = form.operands
    .filter((operand) => /^[RW]/.test(operand))
    .map((operand) => registerRangeOf(form, operand));
  const short = ranges.find(({ count }) => count < 32);
  return {
    syntax: syntaxOf(mnemonic, operands),
    text: `${help.replace(/W(?=[dr]\b)/g, 'R')}. ${short ? `It takes ${short.text}. ` : ''}${costText(form)}${chipsText(form)}`,
    cycleClass: CYCLE_CLASSES[form.classIndex],
  };
}

/** Returns one usage for each operand form of the mnemonic, or none if the word is not a mnemonic. */
export function usagesOf(word: string): Usage[] {
  const mnemonic = word.toLowerCase();
  const alias = MNEMONIC_ALIASES.get(mnemonic);
  if (!alias) return formsOf(mnemonic).map((form) => usageOf(form, mnemonic, form));
  const [form] = formsOf(alias.standsFor([], () => 0)[0]);
  return [usageOf(mnemonic.match(/^b(set|clr)$/) ? { ...form, flagsWritten: 'b' } : form, mnemonic, alias)];
}

/** The usage that best matches the operands on a line. */
export function usageOnLine(line: string): Usage | undefined {
  const { name, rest } = parseStatement(statementsOf(line.slice(0, 500))[0]);
  const usages = usagesOf(name);
  const pointer = /-?\b[XYZ]\b\+?/.exec(rest.toUpperCase().replace(/\s/g, ''))?.[0];
  return (
    usages.find(({ syntax }) =>
      syntax
        .replace('+q', '+')
        .split(/,? /)
        .includes(pointer ?? ''),
    ) ?? usages.at(0)
  );
}
