/** Moving linked code, which has no source, to another place in flash. */
import { executedInstructions } from '../../analysis/cost/profile';
import { type CodeSymbol, Program } from '../../avr/formats/program';
import { reachOf } from '../../avr/formats/reach';
import { callerPcOf } from '../../run/caller';
import type { Run } from '../../run/run';

/** A JMP or CALL has bit 16 of its target in bit 0 of its opcode, and the bits below in its second word. */
export const withTarget = (opcode: number, pc: number): number[] => [
  (opcode & 0xfe0e) | (pc >> 16),
  pc & 0xffff,
];

/**
 * The run's program with a copy of its code `distance` words higher, to which all direct jumps and calls lead.
 * Pointers into flash cannot be told from other numbers, so they still lead to whatever is left of the original.
 * Undefined if flash has no room for the copy.
 */
export function withCodeMoved(run: Run, distance: number): Program | undefined {
  const { program } = run;
  const { parts } = program;
  const callerPc = callerPcOf(program.chip);
  const executed = executedInstructions(run).filter(({ pc }) => pc !== callerPc);
  const { instructions } = reachOf(
    program,
    executed.map(({ pc }) => pc),
  );
  const end = instructions.reduce((most, { pc, words }) => Math.max(most, pc + words), 0);
  if (end + distance > callerPc) return undefined;

  const flash = program.flash.slice();
  for (const { form, pc, k } of instructions)
    if (form.operands.includes('@k')) flash.set(withTarget(flash[pc], k + distance), pc);
  flash.copyWithin(distance, 0, end);
  const moved = (symbol: CodeSymbol): CodeSymbol => ({
    ...symbol,
    start: symbol.start + distance,
    end: symbol.end + distance,
  });
  return new Program({
    ...parts,
    flash,
    flashBytes: Math.max(parts.flashBytes, 2 * (end + distance)),
    functions: [...parts.functions.filter(({ start }) => start < end).map(moved), ...parts.functions],
    lines: new Map([...parts.lines].map(([pc, line]) => [pc + distance, line])),
  });
}
