/** Turns a few steps of a curve program into the model that the rails draw. */
import { followerAt, wrongStepOf } from '../../../../analysis/program/wrong-step';
import { cycleOf, type Moment } from '../../../../analysis/program/loop-points';
import type { Held } from '../../../../analysis/program/points';
import { programRailsOf, railLabels } from '../../../../analysis/program/rails';
import type { ProgramStep } from '../../../../analysis/program/steps';
import { sum } from '../../../../lib/collections';
import type { Run } from '../../../../run/run';
import { DerivedRail, halfWidthOf, type Pill, signsOf } from '../rail-parts';
import type { RailModel } from '../Rails';

export interface ProgramRails extends RailModel {
  /** What the letter in the labels stands for. */
  anchor?: string;
  addsLargeMultiple: boolean;
  labelOf(held: Held, keep?: number): string;
}

/** From the first wrong step on, a point is marked if it is no multiple, or if none is the one that the bits make. */
export function isWrongAt(run: Run, moment: Moment, held: Held): boolean {
  const wrong = wrongStepOf(run);
  if (!wrong || wrong.kind === 'bits' || wrong.kind === 'end' || cycleOf(moment) < cycleOf(wrong))
    return false;
  const isBlamed = cycleOf(moment) === cycleOf(wrong) && held.variable === wrong.held.variable;
  if (isBlamed || !held.multiple) return true;
  const departs = moment.step.expected !== undefined && !followerAt(run, moment);
  return departs && cycleOf(moment) > cycleOf(wrong);
}

const SIGNS_GAP = 2.2;

export function railModelOf(run: Run, steps: ProgramStep[]): ProgramRails {
  const rails = programRailsOf(run, steps);
  const { labelOf, anchor } = railLabels(run, rails);
  const pillsOf = (moment: Moment, all: Held[]): Pill[] =>
    all.map((held) => {
      const isWrong = isWrongAt(run, moment, held);
      return { text: `${isWrong ? '✗ ' : ''}${labelOf(held)}`, isWrong };
    });
  const columns = rails.map(({ step, before, after, derivations }): RailModel['columns'][number] => ({
    step,
    before: pillsOf(step.previous ? { step: step.previous } : { step, isBefore: true }, before),
    after: pillsOf({ step }, after),
    draw: (layout) => (
      <>
        {derivations.map((how, rail) => (
          <DerivedRail key={rail} rail={rail} how={how} layout={layout} />
        ))}
      </>
    ),
  }));
  const texts = columns.flatMap(({ before = [], after }) => [...before, ...after]);
  const signs = rails.flatMap(({ derivations }) => derivations.map((how) => (how ? signsOf(how) : [])));
  return {
    names: rails[0].before.map(({ variable }) => variable.name),
    columns,
    pill: Math.max(4, ...texts.map(({ text }) => 0.6 * text.length + 1)),
    gap: SIGNS_GAP + Math.max(2, ...signs.map((row) => 2 * sum(row.map(halfWidthOf)))),
    isLadder: false,
    anchor,
    labelOf,
    addsLargeMultiple: signs.flat().includes('+T'),
  };
}
