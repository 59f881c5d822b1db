import type { JSX, ReactNode } from 'react';
import { stepScope } from '../../../analysis/base/scopes';
import { cursorFor, pageOf } from '../../../analysis/scalar/shown';
import type { ScalarStep } from '../../../analysis/scalar/step';
import { count } from '../../../lib/format';
import type { Run } from '../../../run/run';
import { useDebuggerActions } from '../../state/cursor/actions';

export const COLUMNS = 16;

interface Props<S> {
  run: Run;
  steps: S[];
  step: S;
  /** `nameOf` labels a column for screen readers, and `children` draws its content below its index. */
  nameOf(step: S): string;
  children(step: S): ReactNode;
}

/** One column for each step of the page that the overview frames. */
export function StepColumns<S extends ScalarStep>({
  run,
  steps,
  step,
  nameOf,
  children,
}: Props<S>): JSX.Element {
  const { zoomTo } = useDebuggerActions();
  return (
    <div className="bit-columns">
      {pageOf(steps, step, COLUMNS).map((column, n) => (
        <button
          key={n}
          type="button"
          className={column === step ? 'is-current' : column.start < step.start ? 'is-done' : 'is-pending'}
          aria-label={nameOf(column)}
          title={`${count(column.end - column.start)} cycles`}
          onClick={() => zoomTo(run, stepScope(column), cursorFor(column))}
        >
          <span className="muted">{column.index}</span>
          {children(column)}
        </button>
      ))}
    </div>
  );
}
