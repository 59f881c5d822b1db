import type { JSX } from 'react';
import { markerPath } from '../../kit/charts/markers';
import { classes } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { SHAPES, type Spot, WORD_BYTES } from './layout';

const PITCH = 12;
const RISE = 7;

interface Props {
  spot: Spot;
  cursor: number;
  /** The centre of the magnifier. */
  x: number;
  y: number;
}

/** Shows the 4×4 byte products that one dot stands for when the operands are long. */
export function Magnifier({ spot, cursor, x, y }: Props): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  return (
    <g className="magnifier" transform={`translate(${x},${y})`}>
      <text x={-2 * PITCH} y={3 * RISE + 2} textAnchor="end" className="axis-label">
        within this dot
      </text>
      {spot.points.map(({ work, cycle, i: byteI, j: byteJ }) => {
        const [i, j] = [byteI % WORD_BYTES, byteJ % WORD_BYTES];
        return (
          <path
            key={cycle}
            className={classes('spot', `work-${work}`, cycle <= cursor ? 'is-done' : 'is-pending')}
            d={markerPath(SHAPES[work], 4.5, [(WORD_BYTES - 1 - i - j) * PITCH, (j - i) * RISE])}
            onClick={() => moveCursor(cycle)}
          />
        );
      })}
    </g>
  );
}
