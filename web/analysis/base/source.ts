/** What a program's source says about its instructions. */
import type { Run } from '../../run/run';

export type ProgramSource = Pick<Run, 'program' | 'sources'>;

/**
 * An annotation in a listing. `@r4=L[0]` in a comment says that after this instruction r4 holds byte 0 of L. An
 * annotation without an index, such as `@r4=M.subtract`, names a flag, whose value is shown but enters no sum.
 */
export interface Annotation {
  register: number;
  name: string;
  index?: number;
}

export interface AssemblyLine {
  code: string;
  comment: string;
  marks: Annotation[];
  /** `@next=Q`, in a loop: the register that this instruction writes now holds the next byte of Q. */
  continues?: string;
  /** `@loop`: the instruction only controls a loop, and unrolled code would not need it. */
  isLoopOverhead: boolean;
}

const ANNOTATION = /@r([12]?\d|3[01])=([^\s[]+)(?:\[(\d{1,3})\])?/g;
const NEXT = /@next=(\S+)/;
const LOOP = /@loop\b/;

export function parseAssemblyLine(text: string): AssemblyLine {
  const [code, ...rest] = text.split(';');
  const comment = rest.join(';');
  if (!comment.includes('@'))
    return { code: code.trim(), comment: comment.trim(), marks: [], isLoopOverhead: false };
  const marks = [...comment.matchAll(ANNOTATION)].map(([, register, name, index]) => ({
    register: Number(register),
    name,
    index: index === undefined ? undefined : Number(index),
  }));
  return {
    code: code.trim(),
    comment: comment.replace(ANNOTATION, '').replace(NEXT, '').replace(LOOP, '').trim(),
    marks,
    continues: NEXT.exec(comment)?.[1],
    isLoopOverhead: LOOP.test(comment),
  };
}

export const isAssembly = (file: string): boolean => /\.(sx?|asm|inc)$/i.test(file);

export function sourceAt(
  { program, sources }: ProgramSource,
  pc: number,
): { file: string; line: number; text: string } | undefined {
  const origin = program.parts.lines.get(pc);
  const lines = origin && sources.get(origin.file);
  return origin && lines
    ? { file: origin.file, line: origin.line, text: lines[origin.line - 1] ?? '' }
    : undefined;
}

/** The line of assembly for an instruction, unless it was compiled. */
export function assemblyAt(code: ProgramSource, pc: number): AssemblyLine | undefined {
  const source = sourceAt(code, pc);
  return source && isAssembly(source.file) ? parseAssemblyLine(source.text) : undefined;
}

export const isLoopOverhead = (code: ProgramSource, pc: number): boolean =>
  assemblyAt(code, pc)?.isLoopOverhead ?? false;
