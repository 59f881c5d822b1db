import { useEffect } from 'react';
import { resolveBreakpoints } from '../../../analysis/debugger/breakpoints';
import type { Run } from '../../../run/run';
import { appendNotice } from '../../kit/notices';
import { useDebuggerActions } from '../../state/cursor/actions';

/** Checks a link's breakpoints once the firmware is loaded. Unknown ones are removed, and a notice names them. */
export function useKnownBreakpoints(run: Run | undefined, breakpoints: string[]): void {
  const { replaceDebuggerRoute } = useDebuggerActions();
  useEffect(() => {
    if (!run) return;
    const { found, unknown } = resolveBreakpoints(run.program, breakpoints, run.kernel.build?.curveProgram);
    if (found.join() !== breakpoints.join()) replaceDebuggerRoute({ breakpoints: found });
    if (unknown.length === 0) return;
    const names = unknown.map((name) => `"${name.slice(0, 60)}"`).join(' or ');
    appendNotice(`No breakpoint was set at ${names}, as this kernel’s firmware has no instruction there.`);
  }, [run, breakpoints, replaceDebuggerRoute]);
}
