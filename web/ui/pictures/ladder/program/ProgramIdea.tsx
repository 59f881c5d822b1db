import { type JSX, memo, useMemo, useRef } from 'react';
import { costInWords, shortName, symbolOf } from '../../../../analysis/base/calls';
import { groupOf } from '../../../../analysis/program/group';
import { pointName } from '../../../../analysis/program/multiple-text';
import { isPartial } from '../../../../analysis/program/point-forms';
import { carriedAt, temporariesAt } from '../../../../analysis/program/points';
import { FORM_TITLES, programStepTables } from '../../../../analysis/program/step-tables';
import { formulaCallsIn, passesAround, type ProgramStep } from '../../../../analysis/program/steps';
import { wrongStepOf } from '../../../../analysis/program/wrong-step';
import { isAtRest, pageOf } from '../../../../analysis/scalar/shown';
import { groupBy } from '../../../../lib/collections';
import { several } from '../../../../lib/format';
import type { Run } from '../../../../run/run';
import { AutoSizer } from '../../../kit/charts/AutoSizer';
import { Swatch } from '../../../kit/charts/Legend';
import { classes } from '../../../kit/classes';
import { useSize } from '../../../kit/hooks/useSize';
import { Figure } from '../../Figure';
import type { PictureProps } from '../../picture';
import { bitsAcross, Rails } from '../Rails';
import { type Card, StepCards } from '../StepCards';
import { StepOverview } from '../StepOverview';
import { isWrongAt, type ProgramRails, railModelOf } from './rail-model';
import { RunNote } from './RunNote';

const MOST_CARDS = 3;
const MOST_OTHERS = 6;

/** The width of one step, in ems, up to which the usual number of steps is shown. */
const USUAL_PITCH = 13;

export const loopTitle = (run: Run, step: ProgramStep): string =>
  `The loop at line ${step.loop.line}: ${several(passesAround(run, step).length, 'pass', 'passes')}, from the ${step.isAscending ? 'bottom' : 'top'} of the scalar`;

const costText = (costs: string[]): string =>
  costs.length === 1 ? costs[0] : `${costs[0]}, ${new Set(costs).size === 1 ? 'each' : 'in the first'}`;

function cardsOf(run: Run, step: ProgramStep): Card[] {
  const byName = groupBy(formulaCallsIn(run, step), (call) => shortName(run, symbolOf(run, call)));
  return [...byName].slice(0, MOST_CARDS).map(([name, calls]) => ({
    calls,
    title: calls.length > 1 ? `${calls.length} × ${name}` : name,
    result: costText(calls.map((call) => costInWords(run, call))),
  }));
}

/** The step's cost and its temporaries, as many as fit on one line. The detail has them all. */
const Others = memo(function Others({
  run,
  step,
  model,
}: {
  run: Run;
  step: ProgramStep;
  model: ProgramRails;
}): JSX.Element {
  const others = temporariesAt(run, step);
  return (
    <p className="step-notes one-line">
      <span>
        {step.label[0].toUpperCase() + step.label.slice(1)} takes{' '}
        {costInWords(run, step) || 'no field operation'}.
      </span>
      {others.slice(0, MOST_OTHERS).map((held) => (
        <span key={held.variable.name}>
          <b>{pointName(held)}</b> {held.multiple ? '=' : 'is'} {model.labelOf(held, 5)}
        </span>
      ))}
    </p>
  );
});

/** The points that the loop carries, as rails over a few of its passes. */
export function ProgramIdea({ at, viewForScope, step }: PictureProps & { step: ProgramStep }): JSX.Element {
  const { run, cursor } = at;
  const box = useRef<HTMLDivElement>(null);
  const across = bitsAcross(useSize(box).width);
  const model = useMemo(() => {
    const modelWith = (length: number): ProgramRails =>
      railModelOf(run, pageOf(passesAround(run, step), step, length));
    const usual = modelWith(across);
    return usual.pill + usual.gap > USUAL_PITCH ? modelWith(across - 1) : usual;
  }, [run, step, across]);
  const cards = useMemo(() => cardsOf(run, step), [run, step]);
  const { before, after } = carriedAt(run, step);
  const forms = [...new Set(before.map(({ variable }) => variable.form))];
  const bases = groupOf(run).names.join(' and ');
  const isResting = isAtRest(run, cursor);
  const isWrong = after.some((held) => isWrongAt(run, { step }, held));
  const isChecked = after.length > 0 && after.every(({ multiple }) => multiple);

  return (
    <Figure
      hasDetail
      asTables={() => programStepTables(run)}
      title={loopTitle(run, step)}
      caption={
        before.length > 0
          ? `Each rail is a variable, and each label the multiple of ${bases} that its values in RAM were found to be.`
          : 'No variable that the loop carries from pass to pass was recognised as a point.'
      }
      legend={
        <>
          <Swatch tint="tint-opens">×2 double</Swatch>
          <Swatch tint="tint-closes">+ add</Swatch>
          {forms.map((form) => (
            <span key={form}>
              {FORM_TITLES[form]} coordinates{isPartial(form) && ', so up to sign'}
            </span>
          ))}
          {model.anchor && <span>{model.anchor}</span>}
          {model.addsLargeMultiple && <span>T: a large multiple</span>}
          {model.columns[0].before?.some(({ text }) => text === '∞') && <span>∞: the point at infinity</span>}
        </>
      }
    >
      <div ref={box} className={classes('ladder scalar-idea', before.length < 2 && 'has-one-rail')}>
        <RunNote run={run} />
        <StepOverview
          run={run}
          step={step}
          framed={model.columns.map((column) => column.step)}
          isAtRest={isResting}
          wrong={wrongStepOf(run)?.step}
        />
        <AutoSizer className="scalar-drawing">
          {(size) => <Rails {...size} run={run} model={model} step={step} isAtRest={isResting} />}
        </AutoSizer>
        <Others run={run} step={step} model={model} />
        <StepCards
          at={at}
          viewForScope={viewForScope}
          step={step}
          cards={cards}
          check={
            isWrong
              ? { isRight: false, text: 'a wrong point' }
              : isChecked
                ? { isRight: true, text: 'RAM holds this' }
                : undefined
          }
        />
      </div>
    </Figure>
  );
}
