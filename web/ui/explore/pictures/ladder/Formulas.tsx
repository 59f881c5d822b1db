import { type JSX, memo } from 'react';
import { childrenOf, costLetterOf, costOf, shortName, symbolOf } from '../../../../analysis/calls';
import { count } from '../../../../analysis/format';
import { type LadderStep, roleOf } from '../../../../analysis/ladder';
import { callScope, restingPoint } from '../../../../analysis/scopes';
import type { Call } from '../../../../run/record';
import type { Run } from '../../../../run/run';
import { classes } from '../../../shared/classes';
import { zoomTo } from '../../actions';
import { progressOf } from '../progress';
import { viewForScope } from '../views';

/** A call opens at its end, where its picture is complete. */
function open(run: Run, call: Call): void {
  const scope = callScope(run, call);
  zoomTo(run, scope, restingPoint(run, scope), viewForScope(run, scope));
}

function effectOf(role: string, bit: number): string {
  const [same, other] = [`R${bit}`, `R${1 - bit}`];
  if (role === 'opens') return `${other} ← R0 + R1, ${same} ← ${same} − ${other}`;
  return role === 'closes' ? `${same} ← R0 + R1` : '';
}

/** The point formulas of one key bit, each with its field calls in order. */
export const Formulas = memo(function Formulas({
  run,
  step,
  cursor,
}: {
  run: Run;
  step: LadderStep;
  cursor: number;
}): JSX.Element {
  const formulas = step.calls.filter((call) => childrenOf(run, call).length > 0);
  return (
    <div className="formulas">
      {formulas.map((formula) => {
        const name = shortName(run, symbolOf(run, formula));
        const role = roleOf(run, formula);
        return (
          <div key={formula.start} className={`formula tint-${role}`} role="group" aria-label={name}>
            <p>
              <button type="button" className="link" onClick={() => open(run, formula)}>
                {name}
              </button>
              <span>{effectOf(role, step.bit)}</span>
              <span className="muted">
                {costOf(run, formula)}, {count(formula.end - formula.start)} cycles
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
                    onClick={() => open(run, call)}
                  >
                    {costLetterOf(run, call) ?? callee.split('_')[0]}
                  </button>
                );
              })}
            </div>
          </div>
        );
      })}
    </div>
  );
});
