import type { JSX } from 'react';
import { phaseSpansOf } from '../../../analysis/base/phases';
import type { LookUp } from '../../../analysis/product/look-ups';
import { classes } from '../../kit/classes';
import type { Size } from '../../kit/hooks/useSize';
import { useDebuggerActions } from '../../state/cursor/actions';
import { progressOf } from '../progress';
import type { LookUpState } from './look-up-state';

const GAP = 14;

/** Draws each added row at its position in the product, in order. A comb's shift is drawn between its two passes. */
export function Staircase({ state, width, height }: Size & { state: LookUpState }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run, flow, steps, cursor } = state;
  const bits = 8 * flow.kernel.family.bytes;
  const shifts = phaseSpansOf(run, flow.call).filter(({ phase }) => phase.path === 'shift');
  const shift = shifts.length === 1 ? shifts[0] : undefined;
  const before = steps.filter(({ start }) => shift && start < shift.start).length;
  const pitch = (height - (shift ? GAP : 0)) / steps.length;
  const xOf = (bit: number): number => width * (1 - bit / (2 * bits));
  /** Before the comb's shift, its rows are drawn at the byte positions at which they were added. */
  const bitOf = ({ at, position }: LookUp): number =>
    shift && cursor < shift.end ? 8 * at : state.width * position;

  return (
    <>
      {steps.map((step, n) => (
        <rect
          key={n}
          className={classes(
            'stair tint-b',
            progressOf(step, cursor),
            step.reads.length === 0 && 'is-skipped',
          )}
          x={xOf(bitOf(step) + bits)}
          y={n * pitch + (shift && n >= before ? GAP : 0)}
          width={width / 2}
          height={pitch > 3 ? pitch - 1 : pitch}
          onClick={() => moveCursor(step.start)}
        />
      ))}
      {shift && (
        <g
          className={classes('turn', progressOf(shift, cursor))}
          transform={`translate(0,${before * pitch + GAP / 2})`}
          onClick={() => moveCursor(shift.start)}
        >
          <path d={`M${width},-0.5H${width / 2 - 4}m5,-4l-5,4l5,4`} />
          <text x={width / 2 - 10} y={3.5} textAnchor="end">
            shift by four bits
          </text>
        </g>
      )}
    </>
  );
}
