/** Scopes are the levels of zoom: the spans that contain the cursor, from the whole run down to one field call. */
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { digitStepsOf } from '../scalar/digits';
import { ladderOf } from '../scalar/ladder';
import type { ScalarStep } from '../scalar/step';
import { callsAt, childrenOf, contains, isProgram, rootOf, shortName, symbolOf } from './calls';
import { phaseSpansOf } from './phases';

export interface Scope extends Span {
  label: string;
  /** A longer description, where the label is terse. */
  title?: string;
  call?: Call;
  step?: ScalarStep;
}

let programStepsOf: (run: Run) => ScalarStep[] = () => [];

/** The analysis of curve programs is loaded only where there is one, and then adds their steps. */
export const provideProgramSteps = (find: (run: Run) => ScalarStep[]): void => void (programStepsOf = find);

/** The steps that are passes of a loop, and no calls of their own. */
const passesOf = (run: Run): ScalarStep[] => (isProgram(run) ? programStepsOf(run) : ladderOf(run));

/** The key bits or digits of a scalar multiplication. */
export const stepsOf = (run: Run): ScalarStep[] =>
  run.kernel.hints?.tableMethod ? digitStepsOf(run) : passesOf(run);

/** Whether the steps go by digits, and not by single bits. */
export const hasDigits = (run: Run): boolean => stepsOf(run).at(0)?.label.startsWith('digit') ?? false;

/** The step under way, or the last one once all are over. */
export const stepAt = <S extends ScalarStep>(steps: S[], cycle: number): S | undefined =>
  steps[lastAtOrBefore(steps, cycle, (step) => step.start)];

export const stepScope = (step: ScalarStep): Scope => ({
  start: step.start,
  end: step.end,
  label: step.label,
  step,
});

export function callScope(run: Run, call: Call): Scope {
  const step = stepAt(digitStepsOf(run), call.start);
  if (step?.call === call) return stepScope(step);
  const symbol = symbolOf(run, call);
  return { start: call.start, end: call.end, label: shortName(run, symbol), title: symbol, call };
}

/**
 * The calls that lie between the outermost call and its digits. Zooming skips them, so that a digit is one level
 * in.
 */
const wrappersOf = memoize((run: Run): Call[] => {
  if (isProgram(run)) {
    const around = ({ start }: Span): Call[] => callsAt(run, start).filter((call) => call.start < start);
    return [...new Set(stepsOf(run).flatMap((step) => around(step).slice(1)))];
  }
  const first = digitStepsOf(run).at(0);
  return first ? callsAt(run, first.start).slice(1, -1) : [];
});

export function scopesAt(run: Run, cycle: number): Scope[] {
  const [root, ...inner] = callsAt(run, cycle)
    .filter((call) => !wrappersOf(run).includes(call))
    .map((call) => callScope(run, call))
    .filter(({ step }) => !step);
  const step = stepAt(stepsOf(run), cycle);
  return [root, ...(step && contains(step, cycle) ? [stepScope(step)] : []), ...inner];
}

/** What a scope divides into: key bits, digits, calls or phases. */
export function partsOf(run: Run, { call, step }: Pick<Scope, 'call' | 'step'>): Scope[] {
  const scopesOf = (calls: readonly Call[]): Scope[] =>
    calls.flatMap((inner) =>
      wrappersOf(run).includes(inner) ? scopesOf(childrenOf(run, inner)) : [callScope(run, inner)],
    );
  if (!call) return scopesOf(step?.calls ?? []);
  const calls = childrenOf(run, call);
  const passes = call === rootOf(run) ? passesOf(run) : [];
  const isOutside = ({ start }: Span): boolean => start >= (stepAt(passes, start)?.end ?? 0);
  if (calls.length > 0)
    return [...scopesOf(calls.filter(isOutside)).filter(isOutside), ...passes.map(stepScope)].sort(
      (a, b) => a.start - b.start,
    );
  return phaseSpansOf(run, call)
    .filter(({ phase }) => phase.depth === 0)
    .map(({ start, end, phase }) => ({ start, end, label: phase.name, title: phase.title }));
}

/** Where the cursor rests at the end of a scope: on its last instruction, or past the end of the run. */
export const restingPoint = (run: Run, { end }: Span): number =>
  end >= run.cycles ? run.cycles : run.timeline.align(end - 1);
