import { useEffect } from 'react';
import { resolveBreakpoints } from '../../../analysis/debugger/breakpoints';
import type { Program } from '../../../avr/formats/program';
import { appendNotice } from '../../kit/notices';
import { useDebuggerActions } from '../../state/cursor/actions';

/** Checks a link's breakpoints once the firmware is loaded. Unknown ones are removed, and a notice names them. */
export function useKnownBreakpoints(program: Program | undefined, breakpoints: string[]): void {
  const { replaceDebuggerRoute } = useDebuggerActions();
  useEffect(() => {
    if (!program) return;
    const { found, unknown } = resolveBreakpoints(program, breakpoints);
    if (found.join() !== breakpoints.join()) replaceDebuggerRoute({ breakpoints: found });
    if (unknown.length === 0) return;
    const names = unknown.map((name) => `"${name.slice(0, 60)}"`).join(' or ');
    appendNotice(`No breakpoint was set at ${names}, as this kernel’s firmware has no instruction there.`);
  }, [program, breakpoints, replaceDebuggerRoute]);
}
