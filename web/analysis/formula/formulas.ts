/** Finds the point formulas of a run: the stretches in which a function calls one field operation after another. */
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import {
  childrenOf,
  contains,
  isPointFormula,
  isProgram,
  kernelOf,
  productNear,
  rootOf,
} from '../base/calls';
import { stepsOf } from '../base/scopes';
import { operationCallsOf, programFormulaAt } from '../program/formulas';
import { isAtRest, stepShown } from '../scalar/shown';
import { type Formula, MOST_CALLS } from './formula';
import { fieldOperation, type OperationKind } from './operations';
import { routineOf } from './routines';

function kindOf(run: Run, call: Call): OperationKind | undefined {
  const routine = routineOf(run, call);
  return routine && fieldOperation(routine.operation).kind;
}

/** Recognising a routine takes time. Where the catalogue knows the run's products, no other routine is tried as one. */
function isProduct(run: Run, call: Call): boolean {
  if (!kernelOf(run, call) && productNear(run, 0)) return false;
  const kind = kindOf(run, call);
  return kind === 'mul' || kind === 'sqr';
}

/** Whether a call leads to field products, and is no field operation itself as an inversion is. */
function leadsToProducts(run: Run, call: Call): boolean {
  const leads = childrenOf(run, call).some((inner) => isProduct(run, inner) || leadsToProducts(run, inner));
  // A formula may well leave a copy of a coordinate at one of its pointers.
  return leads && (routineOf(run, call)?.operation ?? 'copy') === 'copy';
}

/** Cuts a long stretch wherever it comes round to a call site again, so that each pass of a loop is one formula. */
function passesOf(calls: Call[]): Call[][] {
  if (calls.length <= MOST_CALLS) return [calls];
  const passes: Call[][] = [[]];
  for (const call of calls) {
    const pass = passes[passes.length - 1];
    if (pass.length === MOST_CALLS || pass.some(({ site }) => site === call.site)) passes.push([call]);
    else pass.push(call);
  }
  return passes;
}

function formulasFrom(call: Call, calls: Call[], isAll: boolean): Formula[] {
  return passesOf(calls).map((pass) => {
    const isWhole = isAll && pass.length === calls.length;
    const { start, end } = isWhole ? call : { start: pass[0].start, end: pass[pass.length - 1].end };
    return { start, end, call, calls: pass, isWhole };
  });
}

/** A formula both multiplies and adds, which an inversion's chain of products does not. */
const isFormula = (run: Run, { calls }: Formula): boolean =>
  calls.length >= 4 &&
  calls.some((call) => isProduct(run, call)) &&
  calls.some((call) => kindOf(run, call) === 'linear');

function formulasIn(run: Run, call: Call): Formula[] {
  const children = childrenOf(run, call);
  const stretches: Call[][] = [[]];
  const inner: Formula[] = [];
  for (const child of children) {
    if (leadsToProducts(run, child)) {
      inner.push(...formulasIn(run, child));
      stretches.push([]);
    } else stretches[stretches.length - 1].push(child);
  }
  const own = stretches
    .filter((calls) => calls.length > 0)
    .flatMap((calls) => formulasFrom(call, calls, calls.length === children.length));
  return [...own.filter((formula) => isFormula(run, formula)), ...inner];
}

const flatten = (run: Run, call: Call): Call[] =>
  childrenOf(run, call).flatMap((child) => (leadsToProducts(run, child) ? flatten(run, child) : [child]));

/** In order of their start. A kernel that is a point formula is taken as one, however its code is divided. */
export const formulasOf = memoize((run: Run): Formula[] => {
  const root = rootOf(run);
  if (!isPointFormula(run)) return formulasIn(run, root).sort((a, b) => a.start - b.start);
  return leadsToProducts(run, root) ? formulasFrom(root, flatten(run, root), true) : [];
});

/** The formula at the cursor, or else the next, or else the last. At either end of the run it is a typical one. */
export function formulaShown(run: Run, cursor: number): Formula | undefined {
  const steps = stepsOf(run);
  const typical = isAtRest(run, cursor) && steps.length > 0 ? stepShown(run, steps, cursor) : undefined;
  const cycle = typical?.start ?? cursor;
  const takesMiddle = isAtRest(run, cursor) && !typical;
  const middleOf = <T>(items: T[]): T | undefined => items.at(items.length >> 1);
  if (isProgram(run))
    return programFormulaAt(run, takesMiddle ? (middleOf(operationCallsOf(run))?.start ?? 0) : cycle);
  const formulas = formulasOf(run);
  if (takesMiddle) return middleOf(formulas);
  const n = lastAtOrBefore(formulas, cycle, ({ start }) => start);
  return n >= 0 && contains(formulas[n], cycle) ? formulas[n] : (formulas.at(n + 1) ?? formulas.at(-1));
}
