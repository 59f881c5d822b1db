/** Finds the step at which a curve program's scalar multiplication first goes wrong. Only a wrong run is searched. */
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { originOf, reachesResult, type Site, statementAt } from './blame';
import { bitReadsOf } from './events';
import { groupOf, type Multiple } from './group';
import { cycleOf, expectedAt, type Moment } from './loop-points';
import { isPartial } from './point-forms';
import { carriedAt, type Held, otherPointsAt, resultMultipleOf } from './points';
import { scalarNamesOf } from './scalar-reading';
import { type ProgramStep, programStepsOf, stepsEndOf } from './steps';
import { traceOf } from './trace';
import { curveOf, infoOf } from './values';

export interface WrongStep extends Moment {
  /**
   * `point`: a variable that the result needs is no multiple. `multiple`: the loop holds others than its bits make.
   * `bits`: it follows its bits, but those are not the scalar. `end`: the loop is right, and the result is not.
   */
  kind: 'point' | 'multiple' | 'bits' | 'end';
  /** The variable to blame, or for `bits` and `end` the one that holds what the bits make. */
  held: Held;
  site: Site;
  /** Which multiple the result is, if that is known. */
  computes?: Multiple;
}

export const heldAt = (run: Run, { step, isBefore }: Moment): Held[] =>
  carriedAt(run, step)[isBefore ? 'before' : 'after'];

const momentsOf = (steps: ProgramStep[]): Moment[] =>
  steps.flatMap((step) => [
    ...(step.previous ? [] : [{ step, isBefore: true }]),
    ...(step.isComplete ? [{ step }] : []),
  ]);

function holderOf(run: Run, moment: Moment, wanted: Multiple | undefined): Held | undefined {
  const { areEqual, haveSameX } = groupOf(run);
  return heldAt(run, moment).find(
    ({ variable, multiple }) =>
      wanted && multiple && (isPartial(variable.form) ? haveSameX : areEqual)(multiple, wanted),
  );
}

/** The variable that holds what the bits read so far make. */
export const followerAt = (run: Run, moment: Moment): Held | undefined =>
  holderOf(run, moment, expectedAt(run, moment));

type Found = Omit<WrongStep, 'site' | 'computes'>;

/**
 * The first variable that is no multiple, and from which the result is computed. A dummy sum may be anything. A point
 * on the curve may be a multiple that was not tried, so it counts only where its step began with known ones.
 */
function firstStray(run: Run, moments: Moment[]): Found | undefined {
  for (const moment of moments) {
    const { step, isBefore } = moment;
    const beganKnown = !isBefore && carriedAt(run, step).before.every(({ multiple }) => multiple);
    const isStray = ({ problem, isUnexplained, variable }: Held): boolean =>
      problem === 'unknown' || (isUnexplained && isPartial(variable.form))
        ? beganKnown
        : problem !== undefined;
    const tables = isBefore ? otherPointsAt(run, step, true).filter(({ variable }) => variable.isEntry) : [];
    const held = [...tables, ...heldAt(run, moment)].find(
      (one) => isStray(one) && reachesResult(run, moment, one),
    );
    if (held) return { ...moment, kind: 'point', held };
  }
  return undefined;
}

/** The moment from which a loop never again holds what its bits make. Signed digits may depart and come back. */
function firstDeparture(run: Run, moments: Moment[]): Found | undefined {
  const departs = (moment: Moment): boolean =>
    expectedAt(run, moment) !== undefined && !followerAt(run, moment);
  let n = moments.findIndex(
    (moment, i) => (moments.at(i + 1)?.isBefore ?? i === moments.length - 1) && departs(moment),
  );
  if (n < 0) return undefined;
  while (!moments[n].isBefore && departs(moments[n - 1])) n--;
  const all = heldAt(run, moments[n]);
  const earlier = moments[n].isBefore ? undefined : followerAt(run, moments[n - 1]);
  const held = all.find(({ variable }) => variable === earlier?.variable) ?? all.at(0);
  // A loop whose points were never known cannot be said to depart.
  if (!held || (!held.multiple && !earlier)) return undefined;
  return { ...moments[n], kind: held.multiple ? 'multiple' : 'point', held };
}

/** With no fault in any step, the last one holds either the scalars or some other multiple. */
function ending(run: Run, moments: Moment[]): Found | undefined {
  const [group, last] = [groupOf(run), moments[moments.length - 1]];
  const { n } = curveOf(run);
  const scalars = scalarNamesOf(run).map((name) => run.inputs.values[name]);
  // A program that reads another scalar than it was given, such as n − k, may negate its result afterwards.
  const mayNegate = !scalars.includes(bitReadsOf(run).at(-1)?.scalar ?? 0n);
  const isScalar = (m: bigint, i: number): boolean =>
    (m - scalars[i]) % n === 0n || (mayNegate && (m + scalars[i]) % n === 0n);
  const ends = moments.filter((_, i) => moments.at(i + 1)?.isBefore ?? i === moments.length - 1);
  const follower = followerAt(run, last);
  if (follower) {
    const isWhole = group.bases.every((_, i) =>
      ends.some(({ step }) => isScalar(step.expected?.[i] ?? 0n, i)),
    );
    return { ...last, kind: isWhole ? 'end' : 'bits', held: follower };
  }
  const known = heldAt(run, last).filter(({ multiple }) => multiple);
  const held = known.find(({ multiple }) => multiple?.times.every(isScalar));
  return held ? { ...last, kind: 'end', held } : known.at(0) && { ...last, kind: 'bits', held: known[0] };
}

function siteOf(run: Run, found: Found): Site {
  const { kind, step, held } = found;
  if (kind === 'bits') return statementAt(run, step.loop.line, programStepsOf(run)[0].start);
  if (kind !== 'end') return originOf(run, found, held);
  const { cycles, pcs } = traceOf(run);
  const statements = new Set(
    infoOf(run).statements.flatMap(({ pc, line }) => (line === step.loop.line ? [] : pc)),
  );
  const event = pcs.findIndex((pc, i) => cycles[i] >= step.end && statements.has(pc));
  return event < 0 ? originOf(run, found, held) : { pc: pcs[event], cycle: cycles[event] };
}

export const wrongStepOf = memoize((run: Run): WrongStep | undefined => {
  if (run.matches || run.trap || programStepsOf(run).length === 0 || stepsEndOf(run) !== undefined)
    return undefined;
  // Where the right answer is the point at infinity, no x and y can be right.
  if (run.expected.x === undefined) return undefined;
  const moments = momentsOf(programStepsOf(run));
  const faults = [firstStray(run, moments), firstDeparture(run, moments)].filter((one) => one !== undefined);
  const found = faults.sort((a, b) => cycleOf(a) - cycleOf(b)).at(0) ?? ending(run, moments);
  return found && { ...found, site: siteOf(run, found), computes: resultMultipleOf(run) };
});
