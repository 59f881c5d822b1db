/** What each line of a curve program costs. All of it comes from the recording, so it has no limit of length. */
import { sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { lineStartsOf } from './lines';
import { infoOf } from './values';

export const PROGRAM_LETTERS = ['M', 'S', 'A', 'I'] as const;

export type ProgramLetter = (typeof PROGRAM_LETTERS)[number];

/** The field operations that the user wrote. An inversion counts as one I, whatever it calls. */
export type OperationCounts = Record<ProgramLetter, number>;

export interface LineCost {
  line: number;
  /** How often the line ran. A loop's line counts its passes. */
  executions: number;
  /** These are totals over all executions, and include the functions that the line calls. */
  cycles: number;
  operations: OperationCounts;
  /** The cycles outside the program's other functions. Over all lines, they add up to the entry's cycles. */
  ownCycles: number;
}

const noOperations = (): OperationCounts => ({ M: 0, S: 0, A: 0, I: 0 });

/** The field operations of the whole run. */
export function operationCountsOf(run: Run): OperationCounts {
  const counts = noOperations();
  for (const { pc, letter } of infoOf(run).operations)
    counts[letter as ProgramLetter] += run.recording.counts[pc];
  return counts;
}

function executionsOf(run: Run, line: number): number {
  const info = infoOf(run);
  const passes = info.loops.filter((loop) => loop.line === line).map(({ pc }) => pc);
  const pcs = passes.length > 0 ? passes : (lineStartsOf(info).get(line) ?? []);
  return sum(pcs.map((pc) => run.recording.counts[pc]));
}

/** The lines that have code, in order. */
export const lineCostsOf = memoize((run: Run): LineCost[] => {
  const { file, functions, operations } = infoOf(run);
  const { calls, cyclesAt } = run.recording;
  const costs = new Map<number, LineCost>();
  const costAt = new Map<number, LineCost>();
  for (const [pc, { file: origin, line }] of run.program.parts.lines) {
    if (origin !== file) continue;
    const cost = costs.get(line) ?? {
      line,
      executions: executionsOf(run, line),
      cycles: 0,
      ownCycles: 0,
      operations: noOperations(),
    };
    costs.set(line, cost);
    costAt.set(pc, cost);
    cost.cycles += cyclesAt[pc];
    cost.ownCycles += cyclesAt[pc];
  }

  const ownStarts = new Set(functions.map(({ start }) => start));
  const letters = new Map(operations.map(({ pc, letter }) => [pc, letter as ProgramLetter]));
  for (const call of calls) {
    const cost = costAt.get(call.site);
    if (!cost) continue;
    // The CALL itself is one of the line's instructions.
    const inside = call.end - call.start - (run.program.at(call.site)?.form.cycles ?? 0);
    cost.cycles += inside;
    if (!ownStarts.has(call.target)) cost.ownCycles += inside;
    const letter = letters.get(call.site);
    for (let one = call; letter && one.parent >= 0; one = calls[one.parent]) {
      const caller = costAt.get(one.site);
      if (caller) caller.operations[letter]++;
    }
  }
  return [...costs.values()].sort((one, other) => one.line - other.line);
});
