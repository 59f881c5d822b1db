/** Selecting a dropped carry. The selection is a part of the debugger's route, and ends when the cursor moves. */
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { Program } from '../../../avr/formats/program';
import type { ExploreRoute } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { useDebuggerState } from '../cursor/useDebuggerState';

/** Selects the carry of the instruction at `pc`, and shows that instruction or one of its partners. */
export type SelectCarry = (pc: number, partner?: number) => void;

/** The change of route for a selection. The cursor goes to the instruction, if it runs on the present inputs. */
export function carrySelection(
  { program, timeline, recording }: Run,
  { cursor }: Pick<ExploreRoute, 'cursor'>,
  pc: number,
  partner?: number,
): Partial<ExploreRoute> {
  const target = partner ?? pc;
  const firstFrom = (cycle = 0): number | undefined =>
    timeline.find(cycle - 1, 1, (instruction) => instruction.pc === target);
  return {
    cursor: recording.counts[target] > 0 ? (firstFrom(cursor) ?? firstFrom()) : cursor,
    carry: program.nameOfCode(pc),
    partner: partner === undefined ? undefined : program.nameOfCode(partner),
  };
}

/** The selected carry, and the instruction to show for it. */
export function useSelectedCarry(
  program: Program | undefined,
  carries: readonly DroppedCarry[] = [],
): { carry?: DroppedCarry; shownPc?: number } {
  const [pc, partner] = [useDebuggerState('carry'), useDebuggerState('partner')].map((name) =>
    name === undefined ? undefined : program?.codeNamed(name),
  );
  const carry = carries.find((one) => one.pc === pc);
  return { carry, shownPc: carries.length > 0 ? (partner ?? pc) : undefined };
}
