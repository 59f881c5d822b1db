import { type JSX, memo, useMemo } from 'react';
import type { Dot, Rhombus } from '../../../analysis/product/rhombus';
import { groupBy } from '../../../lib/collections';
import type { Size } from '../../kit/hooks/useSize';
import { Blocks } from './Blocks';
import { geometryOf, pointsPath } from './geometry';
import './miniature.css';
import './rhombus.css';

const tintOfDot = ({ loaded, depth }: Dot): string =>
  loaded > 0 ? 'tint-load' : `depth-${Math.min(depth, 1)}`;

interface MiniatureProps extends Size {
  rhombus: Rhombus;
  /** The number of MULs that have been executed. */
  done: number;
  isOver: boolean;
}

/** A small rhombus. Thousands of dots change in each animation frame, so all dots of one colour share one path. */
export const Miniature = memo(function Miniature({
  rhombus,
  done,
  isOver,
  width,
  height,
}: MiniatureProps): JSX.Element {
  const geometry = useMemo(() => geometryOf(rhombus, { width, height }, true), [rhombus, width, height]);
  const all = useMemo(() => pointsPath(rhombus.dots, geometry), [rhombus, geometry]);
  const size = 2 * geometry.radius;
  const reached = rhombus.dots.slice(0, done);
  const current = isOver ? undefined : reached.at(-1);
  const [cx, cy] = current ? geometry.at(current.i, current.j) : [];
  return (
    <>
      <svg className="still" width={width} height={height} aria-hidden>
        <Blocks rhombus={rhombus} geometry={geometry} />
        <path className="discs" strokeWidth={0.6 * size} d={all} />
      </svg>
      <svg className="moving" width={width} height={height} aria-hidden>
        {[...groupBy(reached, tintOfDot)].map(([tint, dots]) => (
          <path
            key={tint}
            className={`discs is-done ${tint}`}
            strokeWidth={size}
            d={pointsPath(dots, geometry)}
          />
        ))}
        {current && (
          <g className="pointer">
            <circle cx={cx} cy={cy} r={geometry.radius + 3} />
          </g>
        )}
      </svg>
    </>
  );
});
