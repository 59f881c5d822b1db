import { type JSX, memo } from 'react';
import { range } from '../../../../analysis/collections';
import type { Rhombus } from '../../../../analysis/rhombus';
import { Blocks } from './Blocks';
import type { Geometry } from './geometry';

export const RESULT_HEIGHT = 10;
const LABEL_EVERY = 8;
const MOST_ASIDE = 16;

/** All that does not depend on the cursor: the saved cells, the blocks, the corners and the result's bytes. */
export const Backdrop = memo(function Backdrop({
  rhombus,
  geometry,
}: {
  rhombus: Rhombus;
  geometry: Geometry;
}): JSX.Element {
  const { size, isSquare, dots } = rhombus;
  const { at, pitch, resultY } = geometry;
  const taken = new Set(dots.map(({ i, j }) => i * size + j));
  const cells = range(size).flatMap((i) =>
    range(isSquare ? i + 1 : size).flatMap((j) => (taken.has(i * size + j) ? [] : [`M${at(i, j).join()}h0`])),
  );
  const last = size - 1;
  const aside = Math.min(pitch, MOST_ASIDE);
  const corner = (i: number, j: number, dx: number, dy: number, anchor: 'start' | 'end'): JSX.Element => (
    <text x={at(i, j)[0] + dx} y={at(i, j)[1] + dy} textAnchor={anchor} className="axis-label">
      {`A[${i}]·${isSquare ? 'A' : 'B'}[${j}]`}
    </text>
  );

  return (
    <>
      <path className="cells" d={cells.join('')} />
      <Blocks rhombus={rhombus} geometry={geometry} />
      {corner(0, 0, aside, 19, 'start')}
      {corner(last, last, -aside, 19, 'end')}
      {!isSquare && corner(0, last, 2 * aside, resultY - 4 - at(0, last)[1], 'start')}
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
