/** Calling conventions: where a function finds its arguments, and what it must leave as it was. */
import { range } from '../../lib/collections';

export const CONVENTION_NAMES = ['avr-gcc', 'iar', 'custom'] as const;
export type ConventionName = (typeof CONVENTION_NAMES)[number];

export interface Convention {
  title: string;
  /** The registers that a function must leave as it found them. */
  calleeSaved: readonly number[];
  /** Whether r1 is 0 at the call, and whether it must be 0 again at the return. */
  r1: 'zero-and-kept' | 'zero' | 'unset';
  /** EIND must be left as it was, on a chip that has it. RAMPZ never need be. */
  keepsEind: boolean;
  /** The register that holds the low byte of a returned value. */
  returnRegister: number;
  /** Y points to the top of a second stack, on which the function keeps its locals and saved registers. */
  hasDataStack: boolean;
  /** The lowest register of each argument, given their sizes in bytes. Undefined for one that goes on the stack. */
  allocate(sizes: readonly number[]): (number | undefined)[];
}

const registers = (first: number, last: number): number[] => range(last - first + 1).map((i) => first + i);

/** Arguments fill the registers from r25 down to r8, and each starts at an even one. */
function allocateAsGcc(sizes: readonly number[]): (number | undefined)[] {
  let register = 26;
  return sizes.map((size) => ((register -= size + (size % 2)) >= 8 ? register : undefined));
}

/** Each argument takes the first free registers from r16 to r23 that are aligned to its size. */
function allocateAsIar(sizes: readonly number[]): (number | undefined)[] {
  const free = new Set(registers(16, 23));
  return sizes.map((size) => {
    const taken = (first: number): number[] => registers(first, first + size - 1);
    const first = [...free].find((one) => one % size === 0 && taken(one).every((r) => free.has(r)));
    if (first !== undefined) for (const register of taken(first)) free.delete(register);
    return first;
  });
}

export const CONVENTIONS: Record<ConventionName, Convention> = {
  'avr-gcc': {
    title: 'avr-gcc',
    calleeSaved: [...registers(2, 17), 28, 29],
    r1: 'zero-and-kept',
    keepsEind: true,
    returnRegister: 24,
    hasDataStack: false,
    allocate: allocateAsGcc,
  },
  iar: {
    title: 'IAR',
    calleeSaved: [...registers(4, 15), ...registers(24, 29)],
    r1: 'unset',
    keepsEind: false,
    returnRegister: 16,
    hasDataStack: true,
    allocate: allocateAsIar,
  },
  // A routine that only other assembly calls may destroy any register.
  custom: {
    title: 'Registers named by hand',
    calleeSaved: [],
    r1: 'zero',
    keepsEind: false,
    returnRegister: 24,
    hasDataStack: false,
    allocate: allocateAsGcc,
  },
};

/** The registers in which a convention passes arguments. */
export const argumentRegistersOf = (convention: Convention): number[] =>
  convention.allocate(range(16).map(() => 2)).flatMap((low) => (low === undefined ? [] : [low, low + 1]));
