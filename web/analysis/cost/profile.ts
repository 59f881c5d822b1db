/** Where a run's cycles went. */
import type { Instruction } from '../../avr/isa/decode';
import { mnemonicOf } from '../../avr/isa/disassemble';
import { CYCLE_CLASSES, type CycleClass } from '../../avr/isa/instructions';
import type { Run } from '../../run/run';
import { costOf, rootOf, symbolOf } from '../base/calls';
import { groupBy, sum } from '../../lib/collections';
import { isInPhase, phasesOf } from '../base/phases';
import { memoize } from '../../lib/memoize';
import { isLoopOverhead } from '../base/source';

export interface Total {
  /** Instructions executed. */
  count: number;
  cycles: number;
}

export interface Profile {
  classes: Record<CycleClass, Total>;
  /** `cycles` includes a function's callees, and `selfCycles` does not. Both include the CALL to the function. */
  functions: { name: string; calls: number; cycles: number; selfCycles: number }[];
  /** The outermost phases of each function, over all its calls. */
  phases: ({ function: string; phase: string; title: string } & Total)[];
  opcodes: ({ mnemonic: string; class: CycleClass } & Total)[];
  /** The field operations that the run calls, as in `9M + 5S + 18A`. */
  fieldOperations: string;
  stackBytes: number;
  /** The cycles that hand-written assembly spends on loop overhead. */
  loopCycles: number;
}

export const executedInstructions = memoize(({ recording, program }: Run): Instruction[] => {
  const instructions: Instruction[] = [];
  recording.counts.forEach((count, pc) => {
    if (count) instructions.push(program.at(pc) as Instruction);
  });
  return instructions;
});

function totalOf({ recording }: Run, instructions: readonly Instruction[]): Total {
  return {
    count: sum(instructions.map(({ pc }) => recording.counts[pc])),
    cycles: sum(instructions.map(({ pc }) => recording.cyclesAt[pc])),
  };
}

export const classOf = ({ form }: Instruction): CycleClass => CYCLE_CLASSES[form.classIndex];

export function totalsByClass(run: Run, instructions: readonly Instruction[]): Record<CycleClass, Total> {
  const groups = groupBy(instructions, classOf);
  const totals = CYCLE_CLASSES.map((name) => [name, totalOf(run, groups.get(name) ?? [])]);
  return Object.fromEntries(totals) as Record<CycleClass, Total>;
}

function functionsOf(run: Run): Profile['functions'] {
  const { calls } = run.recording;
  const inCallees = calls.map(() => 0);
  for (const { parent, start, end } of calls.slice(1)) inCallees[parent] += end - start;
  return [...groupBy(calls.keys(), (i) => calls[i].target).values()]
    .map((indices) => {
      const cycles = sum(indices.map((i) => calls[i].end - calls[i].start));
      const selfCycles = cycles - sum(indices.map((i) => inCallees[i]));
      return { name: symbolOf(run, calls[indices[0]]), calls: indices.length, cycles, selfCycles };
    })
    .sort((a, b) => b.selfCycles - a.selfCycles);
}

export const profileOf = memoize((run: Run): Profile => {
  const instructions = executedInstructions(run);
  const functions = functionsOf(run);
  const phases = functions.flatMap(({ name }) => {
    const symbol = run.program.functionNamed(name);
    const outermost = symbol ? phasesOf(run, symbol).filter(({ depth }) => depth === 0) : [];
    return outermost.map((phase) => {
      const inPhase = instructions.filter(({ pc }) => isInPhase(phase, pc));
      return { function: name, phase: phase.name, title: phase.title, ...totalOf(run, inPhase) };
    });
  });
  const opcodes = [...groupBy(instructions, mnemonicOf)]
    .map(([mnemonic, group]) => ({ mnemonic, class: classOf(group[0]), ...totalOf(run, group) }))
    .sort((a, b) => b.cycles - a.cycles);
  return {
    classes: totalsByClass(run, instructions),
    functions,
    phases,
    opcodes,
    fieldOperations: costOf(run, rootOf(run)),
    stackBytes: run.recording.stackBytes,
    loopCycles: totalOf(
      run,
      instructions.filter(({ pc }) => isLoopOverhead(run, pc)),
    ).cycles,
  };
});
