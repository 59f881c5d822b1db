import type { JSX } from 'react';
import { costOf } from '../../../../analysis/calls';
import { count } from '../../../../analysis/format';
import { ladderOf, stepAt } from '../../../../analysis/ladder';
import { Swatch } from '../../../shared/Legend';
import { NumberField } from '../../../shared/NumberField';
import { moveCursor } from '../../actions';
import type { Inspection } from '../../inspection';
import { Figure } from '../Figure';
import { BitColumns, BitOverview } from './Bits';
import { Formulas } from './Formulas';
import './ladder.css';
import { Registers } from './Registers';

export function LadderView({ at }: { at: Inspection }): JSX.Element {
  const { run, cursor } = at;
  const steps = ladderOf(run);
  const step = stepAt(run, cursor) ?? steps[0];
  const top = steps[0].index;

  return (
    <Figure
      title={`${steps.length} key bits, and the same work for a 0 as for a 1`}
      reading="The ladder walks min(k, n − k) + 3n from its top bit. Click a bit, then a formula or a field call, to zoom in."
      legend={
        <>
          <Swatch tint="tint-opens">conjugate addition</Swatch>
          <Swatch tint="tint-closes">addition</Swatch>
          <Swatch tint="tint-none">set-up, recovering Z</Swatch>
          <span>M multiply · S square · A add or subtract</span>
        </>
      }
    >
      <div className="ladder">
        <BitOverview run={run} step={step} />
        <BitColumns run={run} step={step} />
        <header>
          <NumberField
            label="Key bit"
            value={step.index}
            most={top}
            onCommit={(index) => moveCursor(steps[top - index].start)}
          />
          <span>
            is <b>{step.bit}</b>, and takes <b>{count(step.end - step.start)}</b> cycles: {costOf(run, step)}
          </span>
        </header>
        <Formulas run={run} step={step} cursor={at.flow?.call.start ?? cursor} />
        <Registers run={run} step={step} />
      </div>
    </Figure>
  );
}
