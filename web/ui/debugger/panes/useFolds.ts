import { useMemo } from 'react';
import { isInPhase, type Phase } from '../../../analysis/base/phases';
import type { ListingRow } from '../../../analysis/debugger/listing';
import type { Program } from '../../../avr/formats/program';
import { isUnfolded, toggleFold } from '../../../routes/folds';
import { useDebuggerActions } from '../../state/cursor/actions';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';

export const isAt = (row: ListingRow, pc: number): boolean =>
  row.kind === 'instruction' ? row.instruction.pc === pc : isInPhase(row.phase, pc);

/** A phase's name in the URL. It includes the depth, since a phase may start at the same address as its parent. */
const nameOf = (program: Program, { firstPc, depth }: Phase): string =>
  `${program.nameOfCode(firstPc)}/${depth}`;

const phasesAround = (row?: ListingRow): Phase[] => (row?.kind === 'phase' ? [...row.within, row.phase] : []);

interface FoldedRows {
  /** The rows that no folded phase hides. */
  rows: ListingRow[];
  /** The innermost phase at the cursor. */
  here?: ListingRow;
  isOpen(phase: Phase): boolean;
  toggle(phase: Phase): void;
}

/** A phase is open while the cursor is in it, unless the user has chosen otherwise. */
export function useFolds(program: Program, all: ListingRow[], pc: number): FoldedRows {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const folded = useDebuggerState('folded');
  const unfolded = useDebuggerState('unfolded');
  const here = all.findLast((row) => row.kind === 'phase' && isAt(row, pc));
  const { rows, open } = useMemo(() => {
    const around = phasesAround(here);
    const open = new Set(
      all
        .flatMap((row) => (row.kind === 'phase' ? [row.phase] : []))
        .filter((phase) => isUnfolded({ folded, unfolded }, nameOf(program, phase), around.includes(phase))),
    );
    return { rows: all.filter((row) => row.within.every((phase) => open.has(phase))), open };
  }, [program, all, folded, unfolded, here]);
  return {
    rows,
    here,
    isOpen: (phase) => open.has(phase),
    toggle: (phase) =>
      replaceDebuggerRoute(
        toggleFold({ folded, unfolded }, nameOf(program, phase), phasesAround(here).includes(phase)),
      ),
  };
}
