import { type JSX, memo } from 'react';
import { groupBy, range } from '../../../lib/collections';
import type { DoubleRhombus, Stretch } from '../../../analysis/product/montgomery';
import { classes } from '../../kit/classes';
import type { Geometry } from '../rhombus/geometry';
import { borderOf } from './border';
import { type DoubleRhombusLayout, type Spot, tintOfWork } from './layout';

const COLUMN_LABELS = 8;

interface Props {
  double: DoubleRhombus;
  layout: DoubleRhombusLayout;
}

/** With more cells along a side, the borders would hide the dots. */
const MAX_CELLS_OUTLINED = 40;

/** With fewer cells along a side, the lower rhombus has no room for a note inside it. */
const MIN_CELLS_FOR_NOTE = 16;

const productsOf = ({ stretches }: DoubleRhombus): Stretch[] =>
  stretches.filter(({ work }) => work === 'product');

const spotsOf = ({ spotOf }: DoubleRhombusLayout, stretches: Stretch[]): Spot[] => [
  ...new Set(stretches.flatMap(({ points }) => points.map(spotOf))),
];

/** Draws a border round each uninterrupted part of A·B, and shades every other one. */
function Borders({ double, layout }: Props): JSX.Element {
  return (
    <>
      {productsOf(double).map((stretch, n) => (
        <path
          key={n}
          className={classes('stretch', tintOfWork(stretch.points[0]), n % 2 === 0 && 'is-shaded')}
          data-block={stretch.phase}
          d={borderOf(spotsOf(layout, [stretch]), layout.upper)}
        />
      ))}
    </>
  );
}

/** Labels each part halfway down its share of the longest column. */
export const PartLabels = memo(function PartLabels({ double, layout }: Props): JSX.Element {
  const parts = groupBy(productsOf(double), ({ points }) => points[0].part);
  parts.delete(undefined);
  return (
    <>
      {[...parts].map(([part, stretches]) => {
        const column = spotsOf(layout, stretches).filter(({ i, j }) => i + j === layout.cells - 1);
        if (column.length === 0) return null;
        const ys = column.map((spot) => layout.centreOf(spot)[1]);
        return (
          <text
            key={part}
            x={layout.centreOf(column[0])[0]}
            y={(Math.min(...ys) + Math.max(...ys)) / 2 + 4}
            textAnchor="middle"
            className={`row-label ${tintOfWork({ work: 'product', part })}`}
          >
            part {part}
          </text>
        );
      })}
    </>
  );
});

/** Draws everything that does not depend on the cursor: the outlines, the labels and the column numbers. */
export const Frames = memo(function Frames({ double, layout }: Props): JSX.Element {
  const { cells, grain, upper, lower } = layout;
  const { size, isSquare } = double;
  const [low, high, middle] = [-0.5, cells - 0.5, (cells - 1) / 2];
  const label = (
    { at }: Geometry,
    [i, j]: number[],
    dx: number,
    dy: number,
    text: string,
    tint = '',
  ): JSX.Element => (
    <text
      x={at(i, j)[0] + dx}
      y={at(i, j)[1] + dy}
      textAnchor={dx ? (dx > 0 ? 'start' : 'end') : 'middle'}
      className={tint ? `operand-label ${tint}` : 'axis-label'}
    >
      {text}
    </text>
  );
  const second = isSquare ? 'A' : 'B';
  const below = (isSquare ? 20 : 34) + 1.5 * upper.radius;
  const every = Math.ceil((2 * size) / COLUMN_LABELS / 4) * 4;

  return (
    <>
      {cells <= MAX_CELLS_OUTLINED && <Borders double={double} layout={layout} />}
      <polygon
        className="lower-frame"
        points={[lower.at(low, low), lower.at(high, low), lower.at(high, high), lower.at(low, high)].join(
          ' ',
        )}
      />
      {label(upper, [0, 0], -1, below, `A[0]·${second}[0]`)}
      {label(upper, [cells - 1, cells - 1], 1, below, `A[${size - 1}]·${second}[${size - 1}]`)}
      {cells >= MIN_CELLS_FOR_NOTE && label(lower, [middle, middle], -4, 4, 'p’s other bytes are 0')}
      {label(lower, [middle / 2, 0], -16, 14, '+ Q, as p[0] = 1', 'tint-q')}
      {label(lower, [middle, cells - 1], -14, 16, 'Q·u', 'tint-u')}
      {range(Math.ceil((2 * size) / every)).map((n) => (
        <text
          key={n}
          x={upper.at((n * every) / grain, 0)[0]}
          y={upper.resultY + 15}
          textAnchor="middle"
          className="axis-label"
        >
          {n === 0 && 'column '}
          {n * every}
        </text>
      ))}
    </>
  );
});
