import type { JSX } from 'react';
import { classes } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { progressOf } from '../progress';
import { LabelRow } from './LabelRow';
import type { LookUpState } from './look-up-state';

export const DIGITS_HEIGHT = 17;

interface Props {
  state: LookUpState;
  /** The left edge of a bit of A. */
  xOf(bit: number): number;
}

/** The operand A as the digits that the steps use. Nibbles are shown in hex, and single bits as bars. */
export function Digits({ state: { steps, step: latest, isAdding, width, cursor }, xOf }: Props): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  return (
    <>
      {steps.map((step) => {
        const { position, digit, start } = step;
        const [left, right] = [xOf(width * (position + 1) - 1), xOf(width * position - 1)];
        return (
          <g
            key={position}
            className={classes('cell tint-a', progressOf(step, cursor), width === 1 && digit > 0 && 'is-set')}
            data-digit={position}
            aria-current={(isAdding && step === latest) || undefined}
            onClick={() => moveCursor(start)}
          >
            <rect x={left + 0.5} width={right - left - 1} height={DIGITS_HEIGHT} rx={width > 1 ? 2 : 0} />
          </g>
        );
      })}
      {width > 1 && (
        <LabelRow
          y={12.5}
          labels={steps.map(({ position, digit }) => [xOf(width * (position + 0.5) - 1), digit.toString(16)])}
        />
      )}
    </>
  );
}
