import { type JSX, memo } from 'react';
import { costInWords } from '../../../../analysis/base/calls';
import { hasSmallValues, valueText } from '../../../../analysis/formula/algebra';
import { heldText, multipleText } from '../../../../analysis/program/multiple-text';
import { carriedAt, type Held, otherPointsAt } from '../../../../analysis/program/points';
import { FORM_TITLES, programStepTables } from '../../../../analysis/program/step-tables';
import { formulaCallsIn, passesAround, type ProgramStep } from '../../../../analysis/program/steps';
import { wrongStepOf } from '../../../../analysis/program/wrong-step';
import { isAtRest, pageOf } from '../../../../analysis/scalar/shown';
import { groupBy } from '../../../../lib/collections';
import { count } from '../../../../lib/format';
import type { Run } from '../../../../run/run';
import { type DataColumn, DataTable } from '../../../kit/tables/DataTable';
import { abbreviate } from '../../../kit/text';
import { Figure } from '../../Figure';
import type { PictureProps } from '../../picture';
import { FormulaCalls } from '../FormulaCalls';
import { COLUMNS, StepColumns } from '../StepColumns';
import { StepField } from '../StepField';
import { StepOverview } from '../StepOverview';
import { loopTitle } from './ProgramIdea';
import { isWrongAt } from './rail-model';
import { RunNote } from './RunNote';

const MOST_FORMULAS = 3;

/** Every point variable of the loop's function, once the step is over. */
const Points = memo(function Points({ run, step }: { run: Run; step: ProgramStep }): JSX.Element {
  const carried = carriedAt(run, step).after;
  const others = otherPointsAt(run, step, false);
  const lists = groupBy(
    others.filter(({ variable }) => variable.isEntry),
    ({ variable }) => variable.coordinates[0].variable,
  );
  const short = (value: bigint): string =>
    hasSmallValues(run) ? `${value}` : `0x${abbreviate(valueText(run, value).slice(2), 3)}`;
  const columns: DataColumn<Held>[] = [
    { title: 'After this pass', cell: ({ variable }) => variable.name },
    {
      title: 'Is',
      cell: (held) =>
        `${heldText(run, held)}${carried.includes(held) && isWrongAt(run, { step }, held) ? ' (wrong)' : ''}`,
    },
    { title: 'Coordinates', cell: ({ variable }) => FORM_TITLES[variable.form] },
    {
      title: 'Values',
      cell: ({ values }) => values.map(short).join(', '),
      cellProps: ({ values }) => ({ title: values.map((value) => valueText(run, value)).join('\n') }),
      render: (_, text) => <code>{text}</code>,
    },
  ];
  return (
    <div className="ladder-registers">
      <DataTable
        columns={columns}
        items={[...carried, ...others.filter(({ variable }) => !variable.isEntry)]}
      />
      {[...lists].map(([name, entries]) => (
        <p key={name}>
          {name} = [{entries.map((held) => heldText(run, held)).join(', ')}]
        </p>
      ))}
    </div>
  );
});

const digitsOf = ({ digits }: ProgramStep): string => digits.map(count).join(', ');

/** What each pass read and cost, the field calls of one, and every point that it leaves. */
export function ProgramDetail({ at, viewForScope, step }: PictureProps & { step: ProgramStep }): JSX.Element {
  const { run, cursor } = at;
  const steps = passesAround(run, step);
  const cost = costInWords(run, step);
  return (
    <Figure
      hasDetail
      asTables={() => programStepTables(run)}
      title={loopTitle(run, step)}
      caption="Each column is one pass, with the bit or digit that it read."
      hint="Click a pass, then a function or a field call, to zoom in."
      legend={step.expected && <span>What is read so far makes {multipleText(run, step.expected)}</span>}
    >
      <div className="ladder">
        <RunNote run={run} />
        <StepOverview
          run={run}
          step={step}
          framed={pageOf(steps, step, COLUMNS)}
          isAtRest={isAtRest(run, cursor)}
          wrong={wrongStepOf(run)?.step}
        />
        <StepColumns run={run} steps={steps} step={step} nameOf={(one) => `${one.label} is ${digitsOf(one)}`}>
          {(column) => <b>{digitsOf(column)}</b>}
        </StepColumns>
        <header>
          <StepField run={run} step={step} />
          <span>
            is <b>{digitsOf(step)}</b>, and takes <b>{count(step.end - step.start)}</b> cycles
            {cost && `: ${cost}`}
          </span>
        </header>
        {step.isComplete ? <Points run={run} step={step} /> : <p>This pass does not reach its end.</p>}
        <div className="formulas">
          {[...groupBy(formulaCallsIn(run, step), ({ site }) => site).values()]
            .map((calls) => calls.findLast(({ start }) => start <= cursor) ?? calls[0])
            .slice(0, MOST_FORMULAS)
            .map((call) => (
              <FormulaCalls
                key={call.start}
                viewForScope={viewForScope}
                run={run}
                formula={call}
                effect={`line ${run.program.parts.lines.get(call.site)?.line}`}
                cursor={at.flow?.call.start ?? cursor}
              />
            ))}
        </div>
      </div>
    </Figure>
  );
}
