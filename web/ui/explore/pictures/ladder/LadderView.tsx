import { type JSX, memo } from 'react';
import { childrenOf, costOf } from '../../../../analysis/calls';
import { sum } from '../../../../analysis/collections';
import { count } from '../../../../analysis/format';
import { ladderOf, type LadderStep } from '../../../../analysis/ladder';
import { stepAt } from '../../../../analysis/scopes';
import { type Role, roleOf } from '../../../../analysis/step';
import type { Run } from '../../../../run/run';
import { Swatch } from '../../../shared/Legend';
import { NumberField } from '../../../shared/NumberField';
import { moveCursor } from '../../actions';
import type { Inspection } from '../../inspection';
import { Figure } from '../Figure';
import { Formula } from './Formula';
import './ladder.css';
import { Registers } from './Registers';
import { StepColumns } from './StepColumns';
import { StepOverview } from './StepOverview';

const thousands = (cycles: number): string =>
  cycles < 1e6 ? `${(cycles / 1e3).toFixed(1)}k` : `${(cycles / 1e6).toFixed(2)}M`;

const Bits = memo(function Bits({ run, step }: { run: Run; step: LadderStep }): JSX.Element {
  const cyclesIn = ({ calls }: LadderStep, role: string): number =>
    sum(calls.filter((call) => roleOf(run, call) === role).map(({ start, end }) => end - start));
  return (
    <StepColumns
      run={run}
      steps={ladderOf(run)}
      step={step}
      nameOf={({ index, bit }) => `Key bit ${index} is ${bit}`}
    >
      {(own) => (
        <>
          <b>{own.bit}</b>
          {['none', 'closes', 'opens']
            .filter((role) => cyclesIn(own, role))
            .map((role) => (
              <span key={role} className={`operation tint-${role}`}>
                {thousands(cyclesIn(own, role))}
              </span>
            ))}
        </>
      )}
    </StepColumns>
  );
});

function effectOf(role: Role, bit: number): string {
  const [same, other] = [`R${bit}`, `R${1 - bit}`];
  if (role === 'opens') return `${other} ← R0 + R1, ${same} ← ${same} − ${other}`;
  return role === 'closes' ? `${same} ← R0 + R1` : '';
}

export function LadderView({ at }: { at: Inspection }): JSX.Element {
  const { run, cursor } = at;
  const steps = ladderOf(run);
  const step = stepAt(steps, cursor) ?? steps[0];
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
        <StepOverview run={run} step={step} />
        <Bits run={run} step={step} />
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
        <div className="formulas">
          {step.calls
            .filter((call) => childrenOf(run, call).length > 0)
            .map((call) => (
              <Formula
                key={call.start}
                run={run}
                formula={call}
                effect={effectOf(roleOf(run, call), step.bit)}
                cursor={at.flow?.call.start ?? cursor}
              />
            ))}
        </div>
        <Registers run={run} step={step} />
      </div>
    </Figure>
  );
}
