import { type JSX, memo } from 'react';
import { stepScope } from '../../../analysis/base/scopes';
import { ladderHintsOf, type LadderStep } from '../../../analysis/scalar/ladder';
import { LADDER_FORMS } from '../../../analysis/scalar/ladder-check';
import type { RailStep } from '../../../analysis/scalar/rails';
import { cursorFor } from '../../../analysis/scalar/shown';
import type { Run } from '../../../run/run';
import { classes } from '../../kit/classes';
import type { Size } from '../../kit/hooks/useSize';
import { useDebuggerActions } from '../../state/cursor/actions';
import { buttonProps } from '../worked/shapes';
import { DoubleAndAdd, LadderBit, type RailLayout, Rung, SetUp } from './rail-parts';

interface Props extends Size {
  run: Run;
  rails: RailStep[];
  step: LadderStep;
  isAtRest: boolean;
}

/** All lengths follow from the size of the type, `em`, which is the largest that fits. */
function layOut(
  { width, height }: Size,
  rails: RailStep[],
  count: number,
): RailLayout & { left: number; top: number } {
  const pillEms = rails[0].before.times > 0 ? 5.8 : 4;
  const em = Math.min(
    width / (2 + pillEms + rails.length * (pillEms + (count > 1 ? 4.2 : 6.2))),
    height / (count > 1 ? 9.5 : 7),
    26,
  );
  const used = Math.min(height, (count > 1 ? 21 : 8) * em);
  const top = (height - used) / 2;
  const margin = 1.3 * em + Math.max(0, used - 11 * em) / 5;
  const first = top + 2.9 * em + margin;
  const pill = pillEms * em;
  const left = 2 * em + pill / 2;
  return {
    em,
    pill,
    left,
    top,
    pitch: (width - left - pill / 2 - 1) / rails.length,
    ys: count > 1 ? [first, top + used - margin] : [first],
    bottom: top + used,
  };
}

/** The registers run from left to right. A column between two rungs is one key bit. */
export const Rails = memo(function Rails({ run, rails, step, isAtRest, ...size }: Props): JSX.Element {
  const { zoomTo } = useDebuggerActions();
  const { form } = ladderHintsOf(run);
  const { points } = LADDER_FORMS[form];
  const layout = layOut(size, rails, points);
  const { em, pitch, left, top, bottom, ys } = layout;
  const Bit = points > 1 ? LadderBit : DoubleAndAdd;
  const isPending = (rail: RailStep): boolean => !isAtRest && rail.step.index < step.index;
  return (
    <svg {...size} className="rails" fontSize={em} role="group" aria-label="The registers, bit by bit">
      {ys.map((y, i) => (
        <text key={i} className="rail-name" y={y}>
          {points > 1 ? `R${i}` : 'Q'}
        </text>
      ))}
      {rails.map((rail, n) => (
        <g
          key={rail.step.index}
          transform={`translate(${left + n * pitch})`}
          className={classes('rail-bit', rail.step === step && 'is-current', isPending(rail) && 'is-pending')}
          {...buttonProps(`Key bit ${rail.step.index} is ${rail.step.bit}`, () =>
            zoomTo(run, stepScope(rail.step), cursorFor(rail.step)),
          )}
        >
          <rect className="column" y={top} width={pitch} height={bottom - top} rx={0.6 * em} />
          <text className="bit" x={pitch / 2} y={top + 1.1 * em}>
            {rail.step.bit}
          </text>
          <text className="muted small" x={pitch / 2} y={top + 2.4 * em}>
            key bit {rail.step.index}
          </text>
          {rail.isSetUp ? <SetUp layout={layout} /> : <Bit rail={rail} layout={layout} form={form} />}
        </g>
      ))}
      {!rails[0].isSetUp && <Rung x={left} multiple={rails[0].before} layout={layout} />}
      {rails.map((rail, n) => (
        <Rung
          key={rail.step.index}
          x={left + (n + 1) * pitch}
          multiple={rail.after}
          layout={layout}
          isWrong={rail.isWrong}
          isPending={isPending(rail)}
        />
      ))}
      {points > 1 &&
        rails.map(
          ({ swaps, step: { index } }, n) =>
            swaps && (
              <g key={index} className="swap" transform={`translate(${left + n * pitch},${top + 1.1 * em})`}>
                <rect x={-2 * em} y={-0.7 * em} width={4 * em} height={1.4 * em} rx={0.7 * em} />
                <text className="small">↑↓ swap</text>
              </g>
            ),
        )}
    </svg>
  );
});
