/** Keeping breakpoints at their lines when a kernel is built again. */
import type { ProgramSource } from '../analysis/base/source';
import { lineBreakpoint, lineOfBreakpoint } from '../analysis/debugger/breakpoints';
import { splitLines } from '../avr/assembler/comments';
import { splitOffset } from '../avr/formats/program';
import type { Source, Work } from './work';

/** Where a line is after an edit, judged by what the two texts share at their starts and their ends. */
function lineAfter(before: readonly string[], after: readonly string[], line: number): number {
  const differs = before.findIndex((text, i) => text !== after[i]);
  const grown = after.length - before.length;
  if (differs < 0 || line <= differs) return line;
  const lastChanged = before.findLastIndex((text, i) => text !== after[i + grown]) + 1;
  return line > lastChanged ? line + grown : line;
}

/** A work's breakpoints for a new source. Those at a curve program's lines move with each edit, whether it builds or not. */
export function breakpointsAfterEdit({ source, breakpoints }: Work, edited: Source): string[] {
  if (source.kind !== 'program' || edited.kind !== 'program' || breakpoints.length === 0) return breakpoints;
  const [before, after] = [source, edited].map(({ files }) => splitLines(files[0].text));
  const moved = breakpoints.flatMap((name) => {
    const line = lineOfBreakpoint(name);
    if (line === undefined) return name;
    const now = lineAfter(before, after, line);
    return now >= 1 && now <= after.length ? lineBreakpoint(now) : [];
  });
  return [...new Set(moved)];
}

function remapBreakpoint(name: string, before: ProgramSource, after: ProgramSource): string {
  const pc = before.program.codeNamed(name);
  const origin = pc === undefined ? undefined : before.program.parts.lines.get(pc);
  const [old, now] = [before, after].map(({ program }) => program.functionNamed(splitOffset(name)[0]));
  if (!origin || !old || !now) return name;
  const [oldText = [], newText = []] = [before, after].map(({ sources }) => sources.get(origin.file));
  const firstLine = ({ program }: ProgramSource, start: number): number =>
    program.parts.lines.get(start)?.line ?? 0;
  // Without the text, a line keeps its distance from the top of its function.
  const line =
    oldText.length > 0 && newText.length > 0
      ? lineAfter(oldText, newText, origin.line)
      : origin.line + firstLine(after, now.start) - firstLine(before, old.start);
  const nth = pcsOfLine(before, origin.file, origin.line).indexOf(pc as number);
  const pcs = pcsOfLine(after, origin.file, line);
  return (pcs.length > 0 && after.program.nameOfCode(pcs[Math.min(nth, pcs.length - 1)])) || name;
}

/** The instructions that were assembled from a line. The second word of a two-word instruction is left out. */
export function pcsOfLine({ program }: Pick<ProgramSource, 'program'>, file: string, line: number): number[] {
  const pcs: number[] = [];
  for (const [pc, origin] of program.parts.lines) {
    const isSecondWord = pcs.at(-1) === pc - 1 && program.at(pc - 1)?.words === 2;
    if (origin.line === line && origin.file === file && !isSecondWord) pcs.push(pc);
  }
  return pcs;
}

/** Moves breakpoints to the new build. A breakpoint whose line cannot be found keeps its offset in its function. */
export const remapBreakpoints = (
  breakpoints: readonly string[],
  before: ProgramSource,
  after: ProgramSource,
): string[] => [...new Set(breakpoints.map((name) => remapBreakpoint(name, before, after)))];
