import { type JSX, memo } from 'react';
import { groupBy, range } from '../../../../analysis/collections';
import type { Dot, Rhombus } from '../../../../analysis/rhombus';
import { tintOf } from '../../../shared/classes';
import { type Geometry, outlineOf } from './geometry';

export const RESULT_HEIGHT = 10;
const LABEL_EVERY = 8;

/** The name of an outermost Karatsuba part, in the empty space under its dots. */
function PartLabel({ name, dots, geometry }: { name: string; dots: Dot[]; geometry: Geometry }): JSX.Element {
  const i = Math.min(...dots.map((dot) => dot.i));
  const j = Math.max(...dots.map((dot) => dot.j));
  const [x, y] = geometry.at(i + 3.5, j - 3.5);
  return (
    <text x={x} y={y + 2} className={`part-label ${tintOf(name)}`} textAnchor="middle">
      {name}
    </text>
  );
}

/** All that does not depend on the cursor: the saved cells, the blocks, the corners and the result's bytes. */
export const Backdrop = memo(function Backdrop({
  rhombus,
  geometry,
}: {
  rhombus: Rhombus;
  geometry: Geometry;
}): JSX.Element {
  const { size, isSquare, dots, blocks } = rhombus;
  const { at, pitch, resultY } = geometry;
  const taken = new Set(dots.map(({ i, j }) => i * size + j));
  const cells = range(size).flatMap((i) =>
    range(isSquare ? i + 1 : size).flatMap((j) => (taken.has(i * size + j) ? [] : [`M${at(i, j).join()}h0`])),
  );
  const last = size - 1;
  const corner = (i: number, j: number, dx: number, dy: number, anchor: 'start' | 'end'): JSX.Element => (
    <text x={at(i, j)[0] + dx} y={at(i, j)[1] + dy} textAnchor={anchor} className="axis-label">
      {`A[${i}]·${isSquare ? 'A' : 'B'}[${j}]`}
    </text>
  );

  return (
    <>
      <path className="cells" d={cells.join('')} />
      {[...blocks].map(([name, members]) => (
        <polygon key={name} className={`block ${tintOf(name)}`} points={outlineOf(members, geometry)} />
      ))}
      {[...groupBy(dots, ({ block }) => block.split('.')[0])].map(([name, members]) => (
        <PartLabel key={name} name={name} dots={members} geometry={geometry} />
      ))}
      {corner(0, 0, pitch, 19, 'start')}
      {corner(last, last, -pitch, 19, 'end')}
      {!isSquare && corner(0, last, 2 * pitch, 4, 'start')}
      {range(2 * size).map((column) => {
        const [x] = at(column, 0);
        return (
          <g key={column}>
            <rect
              className="result-byte"
              x={x - pitch / 2 + 0.5}
              y={resultY}
              width={pitch - 1}
              height={RESULT_HEIGHT}
            />
            {column % LABEL_EVERY === 0 && (
              <text x={x} y={resultY + RESULT_HEIGHT + 13} textAnchor="middle" className="axis-label">
                C[{column}]
              </text>
            )}
          </g>
        );
      })}
    </>
  );
});
