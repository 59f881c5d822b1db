/** What the comb's grid and the window's tape share. */
import type { ReactNode, SVGProps } from 'react';
import { stepScope } from '../../../../analysis/base/scopes';
import type { Reading } from '../../../../analysis/scalar/readings';
import type { Run } from '../../../../run/run';
import { useDebuggerActions } from '../../../state/cursor/actions';
import { buttonProps } from '../../worked/shapes';
import { digitsText } from './PrecomputedTable';

export interface Spot {
  x: number;
  y: number;
}

export interface ScalarProps {
  run: Run;
  reading: Reading;
  /** In pixels. `em` is the size of the type. */
  width: number;
  height: number;
  em: number;
  /** Draws what lies below the scalar, given the spot from which an arrow leaves the step's digit. */
  children(from: Spot): ReactNode;
}

/** Returns the attributes of a button that zooms to a digit. */
export function useDigitButton(run: Run): (reading: Reading) => SVGProps<SVGGElement> {
  const { zoomTo } = useDebuggerActions();
  return ({ step }) =>
    buttonProps(`Digit ${step.index} is ${digitsText(step.digits)}`, () =>
      zoomTo(run, stepScope(step), step.start),
    );
}
