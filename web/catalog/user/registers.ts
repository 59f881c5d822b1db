/** Assigns registers to a function's arguments. */
import { CONVENTIONS } from '../../avr/isa/conventions';
import { POINTERS } from '../../avr/isa/chip';
import { range } from '../../lib/collections';
import { type Argument, argumentError, argumentNames, registerCountOf } from './arguments';
import type { Description } from './build';
import { DescriptionError } from './error';

type Choices = Pick<Description, 'convention' | 'registers'>;

/** The lowest register of each argument. It is undefined for one that the convention passes on a stack. */
export function assignRegisters(
  list: readonly Argument[],
  { convention = 'avr-gcc', registers = {} }: Choices,
): (number | undefined)[] {
  const usual = CONVENTIONS[convention].allocate(list.map(registerCountOf));
  return argumentNames(list).map((name, i) => (Object.hasOwn(registers, name) ? registers[name] : usual[i]));
}

/** The registers at which an argument may start. r0 and r1 receive every product, so they hold no argument. */
export function possibleRegisters(argument: Argument): number[] {
  const count = registerCountOf(argument);
  return range(33 - count).filter((register) => register >= 2 && (count === 1 || register % 2 === 0));
}

/** As `assignRegisters`, but throws a DescriptionError unless each argument gets registers of its own. */
export function validRegisters(list: readonly Argument[], choices: Choices): number[] {
  const names = argumentNames(list);
  const unknown = Object.keys(choices.registers ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new DescriptionError(`there is no argument called "${unknown}"; there are ${names.join(', ')}`);
  const { hasDataStack } = CONVENTIONS[choices.convention ?? 'avr-gcc'];
  const holders = new Map<number, string>();
  if (hasDataStack)
    holders.set(POINTERS.Y, 'the data stack’s pointer').set(POINTERS.Y + 1, 'the data stack’s pointer');
  return assignRegisters(list, choices).map((first, i) => {
    if (first === undefined)
      throw argumentError(list[i], 'would go on the stack, and only arguments in registers can be described');
    const count = registerCountOf(list[i]);
    if (!possibleRegisters(list[i]).includes(first))
      throw new DescriptionError(
        `${names[i]} must ${count === 1 ? 'be in a register' : 'start at an even register'}, from r2 to r${32 - count}`,
      );
    for (const register of range(count).map((offset) => first + offset)) {
      if (holders.has(register))
        throw new DescriptionError(`${holders.get(register)} and ${names[i]} are both in r${register}`);
      holders.set(register, names[i]);
    }
    return first;
  });
}
