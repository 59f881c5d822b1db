import {
  childrenOf,
  costLetterOf,
  costOf,
  isPointFormula,
  isProgram,
  kernelOf,
  programFunctionOf,
  rootOf,
} from '../../../analysis/base/calls';
import { operationOf } from '../../../catalog/model/specification';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const FormulaView = lazyComponent(async () => (await import('./FormulaView')).FormulaView);

const multipliesPoints = ({ kernel }: Run): boolean =>
  ['scalar', 'protocol'].includes(operationOf(kernel).task);

/** Recognising a user's field routines is left to the view, so any call of theirs with enough calls in it passes. */
function looksLikeFormula(run: Run, call: Call): boolean {
  if (call === rootOf(run)) return isProgram(run) ? !multipliesPoints(run) : isPointFormula(run);
  if (isProgram(run)) return programFunctionOf(run, call) !== undefined && costOf(run, call) !== '';
  const calls = childrenOf(run, call);
  if (run.kernel.hints?.isOpaque) return calls.length >= 4;
  const letters = calls.map((inner) => costLetterOf(run, inner));
  const isInversion = kernelOf(run, call)?.operation === 'inv';
  return !isInversion && letters.includes('A') && (letters.includes('M') || letters.includes('S'));
}

export const FORMULA_PICTURE: Picture = {
  title: () => 'Formula',
  fits: (run) =>
    run.kernel.build?.curveProgram?.operations.some(({ pc }) => run.recording.counts[pc] > 0) ??
    ((isPointFormula(run) || multipliesPoints(run)) && run.recording.calls.length > 4),
  draws: looksLikeFormula,
  componentFor: () => FormulaView,
};
