/** A scalar multiplication's cycles, by the kind of field work. */
import { groupBy, sum } from '../../lib/collections';
import { conventionBetween } from '../../run/convention';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { childrenOf, costLetterOf, rootOf } from '../base/calls';

export const WORK = { M: 'multiplications', S: 'squarings', A: 'additions', I: 'inversions' };
export type WorkKind = keyof typeof WORK;
export const FIELD_WORK = ['M', 'S', 'A'] as const;

export interface WorkCost {
  calls: number;
  /** An inversion's cycles include everything that it calls. The other kinds leave out the calling convention. */
  cycles: number;
}

/** Where a run's cycles go. The items, `convention` and `rest` add up to `total`. */
export interface CostBreakdown {
  items: Record<WorkKind, WorkCost>;
  /** The calls and register saves of the multiplications, squarings and additions. */
  convention: number;
  rest: number;
  total: number;
}

const workIn = (run: Run, call: Call): Call[] =>
  costLetterOf(run, call) ? [call] : childrenOf(run, call).flatMap((inner) => workIn(run, inner));

function conventionCycles({ program }: Run, target: number): number {
  const lastPc = (program.functionAt(target)?.end ?? target) - 1;
  return sum(conventionBetween(program, target, lastPc).map(({ form }) => form.cycles));
}

export function costBreakdownOf(run: Run): CostBreakdown {
  const byWork = groupBy(workIn(run, rootOf(run)), (call) => costLetterOf(run, call));
  const conventionOf = (work: WorkKind): number =>
    work === 'I'
      ? 0
      : sum(
          [...groupBy(byWork.get(work) ?? [], ({ target }) => target)].map(
            ([target, calls]) => calls.length * conventionCycles(run, target),
          ),
        );
  const itemOf = (work: WorkKind): WorkCost => {
    const calls = byWork.get(work) ?? [];
    return {
      calls: calls.length,
      cycles: sum(calls.map(({ start, end }) => end - start)) - conventionOf(work),
    };
  };
  const items = { M: itemOf('M'), S: itemOf('S'), A: itemOf('A'), I: itemOf('I') };
  const convention = sum(FIELD_WORK.map(conventionOf));
  const rest = run.cycles - convention - sum(Object.values(items).map(({ cycles }) => cycles));
  return { items, convention, rest, total: run.cycles };
}
