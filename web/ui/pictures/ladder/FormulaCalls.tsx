import { type JSX, memo } from 'react';
import {
  callsIn,
  childrenOf,
  costInWords,
  costLetterOf,
  isProgram,
  kernelOf,
  shortName,
  symbolOf,
  writtenOperationOf,
} from '../../../analysis/base/calls';
import { MOST_CALLS } from '../../../analysis/formula/formula';
import { roleOf } from '../../../analysis/scalar/step';
import type { CostLetter } from '../../../catalog/operations/operation';
import { count } from '../../../lib/format';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { classes } from '../../kit/classes';
import type { PictureProps } from '../picture';
import { progressOf } from '../progress';
import { useOpenCall } from '../useOpenCall';

interface Props extends Pick<PictureProps, 'viewForScope'> {
  run: Run;
  formula: Call;
  /** What the formula does to the points, such as `Q ← 2·Q`. */
  effect: string;
  cursor: number;
}

const SIGNS: Record<CostLetter, string> = { M: 'mul', S: 'sqr', C: '×c', A: '+', I: 'inv' };

function signOf(run: Run, call: Call): string | undefined {
  const letter = costLetterOf(run, call);
  return (writtenOperationOf(run, call) ?? kernelOf(run, call))?.operation === 'sub' && letter
    ? '−'
    : letter && SIGNS[letter];
}

/** In a curve program they are the operations that its author wrote, in whichever function. */
const callsShown = (run: Run, formula: Call): readonly Call[] =>
  isProgram(run)
    ? callsIn(run, formula)
        .filter((call) => writtenOperationOf(run, call))
        .slice(0, MOST_CALLS)
    : childrenOf(run, formula);

/** A point formula, with its field calls in order. */
export const FormulaCalls = memo(function FormulaCalls({
  run,
  formula,
  effect,
  cursor,
  viewForScope,
}: Props): JSX.Element {
  const openCall = useOpenCall(run, viewForScope);
  const name = shortName(run, symbolOf(run, formula));
  return (
    <div className={`formula tint-${roleOf(run, formula)}`} role="group" aria-label={name}>
      <p>
        <button type="button" className="link" onClick={() => openCall(formula)}>
          {name}
        </button>
        <span>{effect}</span>
        <span className="muted">
          {[costInWords(run, formula), `${count(formula.end - formula.start)} cycles`]
            .filter(Boolean)
            .join(', ')}
        </span>
      </p>
      <div className="field-calls">
        {callsShown(run, formula).map((call, n) => {
          const callee = shortName(run, symbolOf(run, call));
          return (
            <button
              key={n}
              type="button"
              className={classes('tile', progressOf(call, cursor))}
              style={{ flexGrow: Math.min(call.end - call.start, 8000) }}
              aria-label={`Call ${n + 1}: ${callee}`}
              title={`${callee}: ${count(call.end - call.start)} cycles`}
              onClick={() => openCall(call)}
            >
              {signOf(run, call) ?? callee.split('_')[0]}
            </button>
          );
        })}
      </div>
    </div>
  );
});
