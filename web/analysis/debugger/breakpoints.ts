/** A breakpoint is named `symbol+bytes`. One at a line of a curve program is named `line:12`, whatever it compiles to. */
import type { Program } from '../../avr/formats/program';
import type { ProgramInfo } from '../../catalog/programs/info';
import type { Run } from '../../run/run';
import { lineMarksOf, lineStartsOf } from '../program/lines';

export interface Breakpoints {
  /** The valid breakpoints, without repeats, each written as `Program.nameOfCode` or `lineBreakpoint` writes it. */
  found: string[];
  /** The names that match no instruction of the program, and so could never be hit. */
  unknown: string[];
}

export const lineBreakpoint = (line: number): string => `line:${line}`;

export const lineOfBreakpoint = (name: string): number | undefined =>
  Number(/^line:(\d+)$/.exec(name)?.[1]) || undefined;

const pcsOfLineBreakpoint = (name: string, info?: ProgramInfo): number[] | undefined =>
  info && lineStartsOf(info).get(lineOfBreakpoint(name) ?? 0);

/** The instructions at which these breakpoints stop. */
export const breakpointPcsOf = ({ kernel, program }: Run, names: readonly string[]): number[] =>
  names.flatMap(
    (name) => pcsOfLineBreakpoint(name, kernel.build?.curveProgram) ?? program.codeNamed(name) ?? [],
  );

/** The breakpoint for an instruction. Where a line of a curve program starts, it is that of the line. */
export function breakpointAt({ kernel, program }: Run, pc: number): string | undefined {
  const info = kernel.build?.curveProgram;
  const mark = info && lineMarksOf(info).find((one) => one.pc === pc);
  return mark ? lineBreakpoint(mark.line) : program.nameOfCode(pc);
}

/** Looks up breakpoints by their names. */
export function resolveBreakpoints(
  program: Program,
  names: readonly string[],
  info?: ProgramInfo,
): Breakpoints {
  const resolve = (name: string): string | undefined => {
    if (pcsOfLineBreakpoint(name, info)) return name;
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
