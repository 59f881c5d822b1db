/** The point variables of a loop, and the form of each, as its values in a few steps show. */
import type { Loop } from '../../catalog/programs/info';
import { sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { groupOf, type Multiple } from './group';
import { canBe, formsFor, isPartial, isVoid, type PointForm, projectiveOf } from './point-forms';
import { coordinateReader, type PointVariable, pointVariablesIn } from './point-variables';
import { type ProgramStep, programStepsOf } from './steps';
import { curveOf, infoOf } from './values';
import { type Variable, variablesAt } from './variables';

export interface LoopPoint extends PointVariable {
  form: PointForm;
  /** The loop assigns it. It is carried from pass to pass if it also has a value before the loop. */
  isAssigned: boolean;
  isCarried: boolean;
}

/** The end of a step, or its start. */
export interface Moment {
  step: ProgramStep;
  isBefore?: boolean;
}

const SAMPLED_STEPS = 10;

export const cycleOf = ({ step, isBefore }: Moment): number => (isBefore ? step.start : step.settled);

export const variablesOf = (run: Run, moment: Moment): Variable[] =>
  variablesAt(run, cycleOf(moment)).find(({ call }) => call === moment.step.frame)?.variables ?? [];

export const readerAt = (run: Run, moment: Moment): ReturnType<typeof coordinateReader> =>
  coordinateReader(variablesOf(run, moment), curveOf(run).p);

const expectedPoints = memoize<Run, [], Map<ProgramStep, Multiple | undefined>>(() => new Map());

/** The point that the bits read so far make. Each follows from the one before by a few doublings and one addition. */
export function expectedAt(run: Run, { step: wanted, isBefore }: Moment): Multiple | undefined {
  const [group, steps, known] = [groupOf(run), programStepsOf(run), expectedPoints(run)];
  const before = ({ previous, expectedBefore }: ProgramStep): Multiple | undefined =>
    previous ? known.get(previous) : expectedBefore && group.multiple(expectedBefore);
  while (!known.has(wanted)) {
    const step = steps[known.size];
    const start = before(step);
    const shifted = start && group.doubled(start, step.isAscending ? 0 : step.stride);
    const gain = shifted && step.expected?.map((m, i) => m - shifted.times[i]);
    known.set(step, shifted && gain && group.sum(shifted, group.multiple(gain)));
  }
  return isBefore ? before(wanted) : known.get(wanted);
}

/** The start of the loop, its first step, and the steps from the first digit that is not 0. */
function samplesOf(steps: ProgramStep[]): Moment[] {
  const complete = steps.filter(({ isComplete }) => isComplete);
  const first = Math.max(
    1,
    complete.findIndex(({ digits }) => digits.some(Boolean)),
  );
  const sampled = [...complete.slice(0, 1), ...complete.slice(first, first + SAMPLED_STEPS)];
  return [{ step: steps[0], isBefore: true }, ...sampled.map((step) => ({ step }))];
}

/** Tells for each sample whether a variable, taken in a form, is a point there. Samples in which it has no value are left out. */
function sampler(run: Run, samples: Moment[]): (point: PointVariable, form: PointForm) => boolean[] {
  const group = groupOf(run);
  const all = samples.map((moment) => {
    const [expected = group.zero, before = group.zero] = [moment, { ...moment, isBefore: true }].map((one) =>
      expectedAt(run, one),
    );
    const [base] = group.bases;
    const near = [expected, group.sum(expected, base), group.sum(group.doubled(before), base), base];
    return { read: readerAt(run, moment), near };
  });
  return (variable, form) =>
    all.flatMap(({ read, near }) => {
      const values = read(variable);
      if (!values || isVoid(values)) return [];
      const point = projectiveOf(group, form, values);
      return isPartial(form)
        ? near.some((known) => canBe(group, form, point, known))
        : group.isOnCurve(point);
    });
}

const isMostly = (fits: boolean[]): boolean => 2 * sum(fits.map(Number)) > fits.length;

/** Once a wrong program has lost its points, a form fits only by chance. So the fits before the first miss count most. */
const score = (fits: boolean[]): number =>
  sum(fits.map(Number)) + SAMPLED_STEPS * [...fits, false].indexOf(false);

function findPoints(run: Run, loop: Loop): LoopPoint[] {
  const samples = samplesOf(programStepsOf(run).filter((step) => step.loop === loop));
  const fitsOf = sampler(run, samples);
  const earlier = variablesOf(run, samples[0]).filter(({ cycle }) => cycle <= samples[0].step.start);
  const assigned = infoOf(run).bindings.filter(({ pc }) => loop.pc < pc && pc <= loop.bodyEnd);
  const hasY = run.kernel.operation !== 'xmul';
  const scored = pointVariablesIn(variablesOf(run, samples[samples.length - 1])).map((variable) => ({
    variable,
    forms: formsFor(variable, hasY).map((form) => ({ form, fits: fitsOf(variable, form) })),
  }));
  // (x, y, 1) fits two forms alike, and then takes that of the other variables.
  const usage = (wanted: PointForm): number =>
    wanted === 'co-z'
      ? 0
      : sum(
          scored.flatMap(({ forms }) => forms.map(({ form, fits }) => (form === wanted ? score(fits) : 0))),
        );
  for (const { forms } of scored)
    forms.sort((a, b) => score(b.fits) - score(a.fits) || usage(b.form) - usage(a.form));
  // On a small curve, wrong values often fit a partial form by chance. A program that needs y keeps such points in pairs.
  const isAlone = (wanted: PointForm): boolean =>
    hasY && isPartial(wanted) && scored.filter(({ forms }) => forms.at(0)?.form === wanted).length < 2;
  return scored.flatMap(({ variable, forms }) => {
    const best =
      forms.find(({ form }) => !isPartial(form) || (form === forms[0].form && !isAlone(form))) ?? forms.at(0);
    if (!best) return [];
    const names = variable.coordinates.map((one) => one.variable);
    const isAssigned = assigned.some(({ name }) => names.includes(name));
    const isCarried = isAssigned && names.every((name) => earlier.some((one) => one.name === name));
    // A wrong program may hold points only at its start.
    const startsAsPoint = (isCarried || !isPartial(best.form)) && best.fits.slice(0, 3).includes(true);
    const staysVoid = isCarried && best.fits.length === 0;
    return startsAsPoint || staysVoid || variable.isEntry || isMostly(best.fits)
      ? [{ ...variable, form: best.form, isAssigned, isCarried }]
      : [];
  });
}

const pointsByLoop = memoize(findPoints, 16);

export const loopPointsOf = (run: Run, { loop }: ProgramStep): LoopPoint[] => pointsByLoop(run, loop);
