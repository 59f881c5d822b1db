import type { JSX } from 'react';
import { hasDigits, stepsOf } from '../../../analysis/base/scopes';
import { cursorFor } from '../../../analysis/scalar/shown';
import type { ScalarStep } from '../../../analysis/scalar/step';
import type { Run } from '../../../run/run';
import { NumberField } from '../../kit/forms/NumberField';
import { useDebuggerActions } from '../../state/cursor/actions';

/** The position of the key bit or digit that is shown. Typing another moves the cursor there. */
export function StepField({ run, step }: { run: Run; step: ScalarStep }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const steps = stepsOf(run);
  const top = steps.reduce((most, { index }) => Math.max(most, index), 0);
  // A curve program may skip a position, or pass it in several loops. The nearest step is then taken.
  const stepFor = (index: number): ScalarStep =>
    steps.toSorted(
      (a, b) =>
        Math.abs(a.index - index) - Math.abs(b.index - index) ||
        Math.abs(a.start - step.start) - Math.abs(b.start - step.start),
    )[0];
  return (
    <NumberField
      label={hasDigits(run) ? 'Digit' : 'Key bit'}
      value={step.index}
      max={top}
      onCommit={(index) => moveCursor(cursorFor(stepFor(index)))}
    />
  );
}
