import { type JSX, memo } from 'react';
import { childrenOf, costLetterOf, costOf, shortName, symbolOf } from '../../../analysis/base/calls';
import { callScope, restingPoint } from '../../../analysis/base/scopes';
import { roleOf } from '../../../analysis/scalar/step';
import { count } from '../../../lib/format';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { classes } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { PictureProps } from '../picture';
import { progressOf } from '../progress';

interface Props extends Pick<PictureProps, 'viewForScope'> {
  run: Run;
  formula: Call;
  /** What the formula does to the points, such as `Q ← 2·Q`. */
  effect: string;
  cursor: number;
}

/** A point formula, with its field calls in order. */
export const Formula = memo(function Formula({
  run,
  formula,
  effect,
  cursor,
  viewForScope,
}: Props): JSX.Element {
  const { zoomTo, currentRoute } = useDebuggerActions();
  const name = shortName(run, symbolOf(run, formula));
  // A call opens at its end, where its picture is complete.
  const openCall = (call: Call): void => {
    const scope = callScope(run, call);
    zoomTo(run, scope, restingPoint(run, scope), viewForScope(run, scope, currentRoute().view));
  };
  return (
    <div className={`formula tint-${roleOf(run, formula)}`} role="group" aria-label={name}>
      <p>
        <button type="button" className="link" onClick={() => openCall(formula)}>
          {name}
        </button>
        <span>{effect}</span>
        <span className="muted">
          {[costOf(run, formula), `${count(formula.end - formula.start)} cycles`].filter(Boolean).join(', ')}
        </span>
      </p>
      <div className="field-calls">
        {childrenOf(run, formula).map((call, n) => {
          const callee = shortName(run, symbolOf(run, call));
          return (
            <button
              key={call.start}
              type="button"
              className={classes('tile', progressOf(call, cursor))}
              style={{ flexGrow: Math.min(call.end - call.start, 8000) }}
              aria-label={`Call ${n + 1}: ${callee}`}
              title={`${callee}: ${count(call.end - call.start)} cycles`}
              onClick={() => openCall(call)}
            >
              {costLetterOf(run, call) ?? callee.split('_')[0]}
            </button>
          );
        })}
      </div>
    </div>
  );
});
