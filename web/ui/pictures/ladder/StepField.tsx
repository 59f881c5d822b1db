import type { JSX } from 'react';
import { stepsOf } from '../../../analysis/base/scopes';
import { cursorFor } from '../../../analysis/scalar/shown';
import type { ScalarStep } from '../../../analysis/scalar/step';
import type { Run } from '../../../run/run';
import { NumberField } from '../../kit/forms/NumberField';
import { useDebuggerActions } from '../../state/cursor/actions';

/** The position of the key bit or digit that is shown. Typing another moves the cursor there. */
export function StepField({ run, step }: { run: Run; step: ScalarStep }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const steps = stepsOf(run);
  const top = steps[0].index;
  return (
    <NumberField
      label={run.kernel.hints?.ladder ? 'Key bit' : 'Digit'}
      value={step.index}
      max={top}
      onCommit={(index) => moveCursor(cursorFor(steps[top - index]))}
    />
  );
}
