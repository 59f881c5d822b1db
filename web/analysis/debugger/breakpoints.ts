import type { Program } from '../../avr/formats/program';

export interface Breakpoints {
  /** The valid breakpoints, without repeats, each written as `Program.nameOfCode` writes it. */
  found: string[];
  /** The names that match no instruction of the program, and so could never be hit. */
  unknown: string[];
}

/** Looks up breakpoints that are given as `symbol+bytes`. */
export function resolveBreakpoints(program: Program, names: readonly string[]): Breakpoints {
  const resolve = (name: string): string | undefined => {
    const pc = program.codeNamed(name);
    const symbol = pc === undefined ? undefined : program.functionAt(pc);
    // The second word of a two-word instruction is within the function, but nothing starts there.
    const instruction = symbol && program.instructionsOf(symbol).find((one) => one.pc === pc);
    return instruction && program.nameOfCode(instruction.pc);
  };
  return {
    found: [...new Set(names.flatMap((name) => resolve(name) ?? []))],
    unknown: names.filter((name) => resolve(name) === undefined),
  };
}
