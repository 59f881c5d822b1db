/** Which line of a curve program a run is at. Inside a field kernel or a runtime routine, that is the calling line. */
import type { Mark, ProgramInfo } from '../../catalog/programs/info';
import { groupBy, lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Recorded } from '../../run/replay';
import type { Run } from '../../run/run';

type RecordedKernel = Recorded & Pick<Run, 'kernel'>;

/** The program's line for one of its own instructions. */
export function ownLineOf(
  { kernel, program }: Pick<Run, 'kernel' | 'program'>,
  pc: number,
): number | undefined {
  const origin = program.parts.lines.get(pc);
  return origin?.file === kernel.build?.curveProgram?.file ? origin?.line : undefined;
}

/**
 * If the instruction at `pc`, which runs at this cycle, is in code that a curve program has called: the pc of the
 * program's CALL. It is undefined for the program's own instructions, and for any other kernel.
 */
export function callingPcOf(run: RecordedKernel, pc: number, cycle: number): number | undefined {
  if (!run.kernel.build?.curveProgram || ownLineOf(run, pc) !== undefined) return undefined;
  const { calls } = run.recording;
  // The latest call to have started is the one under way, or one that it has made.
  for (let call = calls[lastAtOrBefore(calls, cycle, ({ start }) => start)]; call; call = calls[call.parent])
    if (cycle <= call.end && ownLineOf(run, call.site) !== undefined) return call.site;
  return undefined;
}

/**
 * Where a line starts to run. Of several statements on one line only the first counts, unless a loop repeats a later
 * one. A loop's line starts before the loop, and again after each pass.
 */
export const lineMarksOf = memoize(({ functions, statements, loops }: ProgramInfo): Mark[] => {
  const heads = [...functions.map(({ start }) => start), ...loops.map(({ pc }) => pc)];
  return statements.filter(({ pc, line }, i) => {
    const before = statements[i - 1];
    return line !== before?.line || heads.some((head) => before.pc < head && head <= pc);
  });
});

/** The pcs at which each line starts, in all compiled copies of its function. A `def` starts with each call. */
export const lineStartsOf = memoize((info: ProgramInfo): Map<number, number[]> => {
  const marks = lineMarksOf(info);
  const definitions = info.functions
    .filter(({ line }) => !marks.some((mark) => mark.line === line))
    .map(({ start, line }) => ({ pc: start, line }));
  const byLine = groupBy([...definitions, ...marks], ({ line }) => line);
  return new Map([...byLine].map(([line, onLine]) => [line, onLine.map(({ pc }) => pc)]));
});
