import { useMemo } from 'react';
import type { ProgramSource } from '../../../analysis/base/source';
import { lineBreakpoint, lineOfBreakpoint } from '../../../analysis/debugger/breakpoints';
import { callingPcOf, lineStartsOf } from '../../../analysis/program/lines';
import type { SourceLine } from '../../../avr/formats/dwarf';
import { pcsOfLine } from '../../../lab/breakpoints';
import type { Work } from '../../../lab/work';
import type { Run } from '../../../run/run';
import { showToast } from '../../kit/notices';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { DebuggerMarks } from './editor/marks';

/** The source line of the next instruction, or of the one that trapped. In a curve program, it is the user's line. */
function lineAt(run: Run, cursor = run.cycles): SourceLine | undefined {
  const { lines } = run.program.parts;
  const { pc, cycle } = run.timeline.stateAt(cursor);
  return (
    lines.get(callingPcOf(run, pc, cycle) ?? pc) ??
    (run.trap && cursor >= run.cycles ? lines.get(run.recording.lastPc) : undefined)
  );
}

interface EditorMarks {
  /** The line at the cursor, in whichever file. */
  here?: SourceLine;
  marks?: DebuggerMarks;
  toggleBreakpoint(line: number): void;
}

/** The debugger's marks for one file. `code` and `run` are given only while they belong to the present source. */
export function useEditorMarks(
  { source, breakpoints }: Work,
  file: string | undefined,
  code: ProgramSource | undefined,
  run: Run | undefined,
  cursor: number | undefined,
): EditorMarks {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const isProgram = source.kind === 'program';
  const here = useMemo(() => code && run && lineAt(run, cursor), [code, run, cursor]);
  const lineOf = useMemo(() => {
    const lines = breakpoints.map((name) => {
      const origin = code?.program.parts.lines.get(code.program.codeNamed(name) ?? -1);
      return [name, lineOfBreakpoint(name) ?? (origin?.file === file ? origin?.line : undefined)] as const;
    });
    return new Map(lines);
  }, [code, breakpoints, file]);
  // A curve program's breakpoints name their lines, and so need no build.
  const marks = useMemo(
    () =>
      code || isProgram
        ? {
            current: here?.file === file ? here?.line : undefined,
            breakpoints: [...lineOf.values()].filter((line) => line !== undefined),
          }
        : undefined,
    [code, isProgram, here, lineOf, file],
  );

  const newBreakpointAt = (line: number): string | undefined => {
    const info = run?.kernel.build?.curveProgram;
    if (isProgram) return info && !lineStartsOf(info).has(line) ? undefined : lineBreakpoint(line);
    const pc = code && file !== undefined ? pcsOfLine(code, file, line).at(0) : undefined;
    return pc === undefined ? undefined : code?.program.nameOfCode(pc);
  };
  const toggleBreakpoint = (line: number): void => {
    const others = breakpoints.filter((name) => lineOf.get(name) !== line);
    if (others.length < breakpoints.length) return replaceDebuggerRoute({ breakpoints: others });
    const name = newBreakpointAt(line);
    if (name) return replaceDebuggerRoute({ breakpoints: [...others, name] });
    showToast(
      isProgram
        ? 'No statement that the program can reach starts on this line.'
        : code
          ? 'This line has no instruction that the kernel can reach.'
          : 'A breakpoint can be set only once the source builds.',
    );
  };
  return { here, marks, toggleBreakpoint };
}
