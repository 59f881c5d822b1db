import { type JSX, useMemo } from 'react';
import type { Build } from '../../../catalog/user/build';
import type { Run } from '../../../run/run';
import { showToast } from '../../kit/notices';
import { ASSEMBLY } from './editor/assembly';
import { Editor } from './editor/Editor';

interface Props {
  id: string;
  build?: Build;
  run?: Run;
  cursor?: number;
}

/** The assembly that a curve program was compiled to, read-only, with the instruction at the cursor. */
export function CompiledAssembly({ id, build, run, cursor }: Props): JSX.Element {
  const file = build?.assembly?.files[0];
  const current = useMemo(() => {
    if (!build || !run || run.kernel.build?.digest !== build.digest) return undefined;
    const pc = (cursor ?? run.cycles) < run.cycles ? run.timeline.stateAt(cursor ?? 0).pc : undefined;
    const shown = pc ?? (run.trap ? run.recording.lastPc : -1);
    return build.curveProgram?.assemblyLines.get(shown) ?? build.parts.lines.get(shown)?.line;
  }, [build, run, cursor]);
  const marks = useMemo(() => ({ current, breakpoints: [] }), [current]);
  const scrollTarget = useMemo(
    () => (file && current ? { file: file.name, line: current } : undefined),
    [file, current],
  );
  if (!file)
    return <p className="progress-alone muted">The assembly appears here once the program builds.</p>;
  return (
    <Editor
      key={file.name}
      id={`${id} compiled`}
      {...file}
      language={ASSEMBLY}
      symbol=""
      marks={marks}
      scrollTarget={scrollTarget}
      onToggleBreakpoint={() => showToast('Set a breakpoint under Code, or in the debugger’s listing.')}
    />
  );
}
