/** A scalar multiplication as a row of its two point formulas, and of the code between them. */
import { memoize } from '../../lib/memoize';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { stepsOf } from '../base/scopes';
import { type Role, roleOf } from '../scalar/step';

export interface Stretch extends Span {
  role: Role;
}

/** Stretches that cover the whole run, in order. A run without key bits has none. */
export const stretchesOf = memoize((run: Run): Stretch[] => {
  const formulas = stepsOf(run)
    .flatMap(({ calls }) => calls)
    .map((call) => ({ start: call.start, end: call.end, role: roleOf(run, call) }))
    .filter(({ role }) => role !== 'none');
  const between = (start: number, end: number): Stretch[] =>
    start < end ? [{ start, end, role: 'none' }] : [];
  return formulas.flatMap((formula, n) => [
    ...between(n > 0 ? formulas[n - 1].end : 0, formula.start),
    formula,
    ...(n === formulas.length - 1 ? between(formula.end, run.cycles) : []),
  ]);
});
