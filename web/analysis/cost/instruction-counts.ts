/** The instructions of one call by phase, sorted into the kinds of a paper's table. */
import type { Instruction } from '../../avr/isa/decode';
import { ignoresOperands, isShift } from '../../avr/isa/effects';
import type { Effect } from '../../avr/isa/instructions';
import type { InstructionKind, InstructionTable } from '../../catalog/papers/citations';
import { groupBy, sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { kernelOf } from '../base/calls';
import { isInPhase, type Phase, phasesOf } from '../base/phases';

const MEMORY_EFFECTS: Effect[] = ['load', 'store', 'push', 'pop'];

const IS_OF_KIND: Partial<Record<InstructionKind, (instruction: Instruction) => boolean>> = {
  memory: ({ form }) => MEMORY_EFFECTS.includes(form.effect),
  multiply: ({ form }) => form.effect === 'multiply',
  add: (instruction) => ['add', 'subtract'].includes(instruction.form.effect) && !isShift(instruction),
  xor: (instruction) => instruction.form.operator === '^' && !ignoresOperands(instruction),
  shift: isShift,
};

/** Each list follows the table's `kinds`. */
export interface Counts {
  counts: number[];
  cyclesByKind: number[];
  cycles: number;
  published?: number[];
}

export interface InstructionCounts {
  table: InstructionTable;
  /** The phases that the paper's total covers, their total, and then the rest. */
  covered: (Counts & { phase: Phase })[];
  total: Counts;
  beyond: (Counts & { phase: Phase })[];
  /**
   * The cycles of the CALL, the RET and the saving of registers. With the rows above, they add up to the whole
   * call.
   */
  conventionCycles: number;
}

const isSaving = ({ form }: Instruction, { name }: Phase): boolean =>
  name === 'enter' && form.effect === 'push';

/** Returns undefined unless the called kernel's paper has a table of instruction counts. */
export const instructionCountsOf = memoize((run: Run, call: Call): InstructionCounts | undefined => {
  const table = kernelOf(run, call)?.published?.instructions;
  const symbol = run.program.functionAt(call.target);
  if (!table || !symbol) return undefined;

  const executed: { instruction: Instruction; cycle: number }[] = [];
  run.timeline.replay(call, { before: ({ next, cycle }) => executed.push({ instruction: next, cycle }) });
  const timed = executed.map(({ instruction, cycle }, n) => ({
    instruction,
    cycles: (executed.at(n + 1)?.cycle ?? call.end) - cycle,
  }));
  const kindOf = (instruction: Instruction): InstructionKind =>
    table.kinds.find((kind) => IS_OF_KIND[kind]?.(instruction)) ?? 'other';

  // An unrolled pass of a loop repeats the loop's phases inside itself, and they count towards the same rows.
  const phases = phasesOf(run, symbol);
  const outermost = phases.filter(({ depth }) => depth === 0);
  const rowOf = (pc: number): Phase | undefined =>
    phases
      .filter((phase) => isInPhase(phase, pc))
      .map(({ name }) => outermost.find((phase) => phase.name === name))
      .findLast(Boolean);
  const byPhase = groupBy(timed, ({ instruction }) => rowOf(instruction.pc));

  const rows = outermost
    .filter((phase) => byPhase.has(phase) && phase.name !== 'leave')
    .map((phase) => {
      const inPhase = (byPhase.get(phase) ?? []).filter(({ instruction }) => !isSaving(instruction, phase));
      const byKind = groupBy(inPhase, ({ instruction }) => kindOf(instruction));
      return {
        phase,
        counts: table.kinds.map((kind) => byKind.get(kind)?.length ?? 0),
        cyclesByKind: table.kinds.map((kind) => sum((byKind.get(kind) ?? []).map(({ cycles }) => cycles))),
        cycles: sum(inPhase.map(({ cycles }) => cycles)),
        published: table.phases[phase.name],
      };
    });
  const beyond = rows.filter(({ phase }) => table.excludedPhases.includes(phase.name));
  const covered = rows.filter((row) => !beyond.includes(row));
  const total = {
    counts: table.kinds.map((_, i) => sum(covered.map(({ counts }) => counts[i]))),
    cyclesByKind: table.kinds.map((_, i) => sum(covered.map(({ cyclesByKind }) => cyclesByKind[i]))),
    cycles: sum(covered.map(({ cycles }) => cycles)),
    published: table.total,
  };
  const conventionCycles = call.end - call.start - sum(rows.map(({ cycles }) => cycles));
  return { table, covered, total, beyond, conventionCycles };
});
