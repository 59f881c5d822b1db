import { type JSX, memo } from 'react';
import { childrenOf, costOf } from '../../../analysis/base/calls';
import { stepAt } from '../../../analysis/base/scopes';
import { ladderOf, type LadderStep } from '../../../analysis/scalar/ladder';
import { type Role, roleOf } from '../../../analysis/scalar/step';
import { stepTables } from '../../../analysis/scalar/tables';
import type { LadderHints } from '../../../catalog/model/hints';
import { sum } from '../../../lib/collections';
import { count } from '../../../lib/format';
import type { Run } from '../../../run/run';
import { Swatch } from '../../kit/charts/Legend';
import { NumberField } from '../../kit/forms/NumberField';
import { useDebuggerActions } from '../../state/cursor/actions';
import { Figure } from '../Figure';
import type { PictureProps } from '../picture';
import { Formula } from './Formula';
import { Registers } from './Registers';
import { StepColumns } from './StepColumns';
import { StepOverview } from './StepOverview';
import './ladder.css';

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
      {(column) => (
        <>
          <b>{column.bit}</b>
          {['none', 'closes', 'opens']
            .filter((role) => cyclesIn(column, role))
            .map((role) => (
              <span key={role} className={`operation tint-${role}`}>
                {thousands(cyclesIn(column, role))}
              </span>
            ))}
        </>
      )}
    </StepColumns>
  );
});

interface Texts {
  caption: string;
  /**
   * `roles` names each formula for the legend. `effects` says what each does, given the points that the key bit
   * selects.
   */
  roles: Partial<Record<Role, string>>;
  effects(same: string, other: string, bit: number): Partial<Record<Role, string>>;
}

const TEXTS: Record<LadderHints['form'], Texts> = {
  'co-z': {
    caption: 'The ladder scans min(k, n − k) + 3n from its top bit.',
    roles: { opens: 'conjugate addition', closes: 'addition', none: 'set-up, recovering Z' },
    effects: (same, other) => ({
      opens: `${other} ← R0 + R1, ${same} ← ${same} − ${other}`,
      closes: `${same} ← R0 + R1`,
    }),
  },
  'x-only': {
    caption: 'The ladder scans k from R0 = ∞ and R1 = P, using only X and Z.',
    roles: { opens: 'differential addition', closes: 'doubling' },
    effects: (same, other) => ({ opens: `${other} ← R0 + R1`, closes: `${same} ← 2·${same}` }),
  },
  always: {
    caption: 'Each bit doubles Q and adds P, but only a 1 keeps the sum.',
    roles: { opens: 'doubling', closes: 'mixed addition', none: 'keeping one of the two' },
    effects: (_same, _other, bit) => ({
      opens: 'Q ← 2·Q',
      closes: bit ? 'Q + P, which becomes Q' : 'Q + P, which is thrown away',
    }),
  },
  plain: {
    caption: 'Each bit doubles Q, and only a 1 then adds P: the height of a column reveals its bit.',
    roles: { opens: 'doubling', closes: 'mixed addition', none: 'set-up' },
    effects: () => ({ opens: 'Q ← 2·Q', closes: 'Q ← Q + P' }),
  },
};

export function LadderView({ at, viewForScope }: PictureProps): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run, cursor } = at;
  const steps = ladderOf(run);
  const step = stepAt(steps, cursor) ?? steps[0];
  const top = steps[0].index;
  const { form } = run.kernel.hints?.ladder as LadderHints;
  const { caption, roles, effects } = TEXTS[form];

  return (
    <Figure
      asTables={() => stepTables(run, steps)}
      title={`${steps.length} key ${top > 0 ? 'bits' : 'bit'}, and ${form === 'plain' ? 'more work for a 1 than for a 0' : 'the same work for a 0 as for a 1'}`}
      caption={caption}
      hint="Click a bit, then a formula or a field call, to zoom in."
      legend={
        <>
          {Object.entries(roles).map(([role, title]) => (
            <Swatch key={role} tint={`tint-${role}`}>
              {title}
            </Swatch>
          ))}
          <span>
            M multiply · S square · {costOf(run, step).includes('C') && 'C times a constant · '}A add or
            subtract
          </span>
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
            max={top}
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
                viewForScope={viewForScope}
                key={call.start}
                run={run}
                formula={call}
                effect={effects(`R${step.bit}`, `R${1 - step.bit}`, step.bit)[roleOf(run, call)] ?? ''}
                cursor={at.flow?.call.start ?? cursor}
              />
            ))}
        </div>
        <Registers run={run} step={step} />
      </div>
    </Figure>
  );
}
