/** What the cursor is inside, from the whole run down to one field call: the levels of zoom. */
import type { Call } from '../run/record';
import type { Run } from '../run/run';
import type { Span } from '../run/timeline';
import { callsAt, childrenOf, contains, rootOf, shortName, symbolOf } from './calls';
import { ladderOf, type LadderStep, stepAt } from './ladder';
import { phaseSpansOf } from './phases';

export interface Scope extends Span {
  label: string;
  /** More about it, where the label is terse. */
  title?: string;
  call?: Call;
  step?: LadderStep;
}

export function callScope(run: Run, call: Call): Scope {
  const symbol = symbolOf(run, call);
  return { start: call.start, end: call.end, label: shortName(run, symbol), title: symbol, call };
}

export const stepScope = (step: LadderStep): Scope => ({
  start: step.start,
  end: step.end,
  label: `bit ${step.index}`,
  step,
});

export function scopesAt(run: Run, cycle: number): Scope[] {
  const [root, ...inner] = callsAt(run, cycle).map((call) => callScope(run, call));
  const step = stepAt(run, cycle);
  return [root, ...(step && contains(step, cycle) ? [stepScope(step)] : []), ...inner];
}

/** What a scope divides into: key bits, calls or phases. */
export function partsOf(run: Run, { call, step }: Pick<Scope, 'call' | 'step'>): Scope[] {
  const scopesOf = (calls: readonly Call[]): Scope[] => calls.map((inner) => callScope(run, inner));
  if (!call) return scopesOf(step?.calls ?? []);
  const calls = childrenOf(run, call);
  const steps = call === rootOf(run) ? ladderOf(run) : [];
  const afterSteps = calls.filter(({ start }) => start >= (steps.at(-1)?.end ?? 0));
  if (calls.length > 0) return [...steps.map(stepScope), ...scopesOf(afterSteps)];
  return phaseSpansOf(run, call)
    .filter(({ phase }) => phase.depth === 0)
    .map(({ start, end, phase }) => ({ start, end, label: phase.name, title: phase.title }));
}

/** Where the cursor rests at the end of a scope: on its last instruction, or past the end of the run. */
export const restingPoint = (run: Run, { end }: Span): number =>
  end >= run.cycles ? run.cycles : run.timeline.align(end - 1);
