import { type JSX, memo } from 'react';
import type { GraphLayout, Spot } from './layout';

/** A curve through the spots, level at each of them. */
const curveThrough = (spots: Spot[]): string =>
  spots
    .map(({ x, y }, i) => {
      if (i === 0) return `M${x},${y}`;
      const middle = (spots[i - 1].x + x) / 2;
      return `C${middle},${spots[i - 1].y} ${middle},${y} ${x},${y}`;
    })
    .join('');

interface Props {
  layout: GraphLayout;
  /** Pixels for one unit of a box's width, and for one unit of the layout across and down. */
  em: number;
  across: number;
  down: number;
  /** The index of the node whose edges stand out. */
  marked?: number;
}

/** An edge runs level through each column, so that it bends only in the gaps and never behind a box. */
export const Edges = memo(function Edges({ layout, em, across, down, marked }: Props): JSX.Element {
  const { boxes, edges } = layout;
  const through = ({ x, y }: Spot): Spot[] => {
    const widths = boxes.filter((box) => Math.abs(box.x - x) < 0.01).map(({ width }) => width);
    const half = (em * Math.max(0, ...widths)) / 2;
    return [-half, 0, half].map((offset) => ({
      x: Math.round(x * across + offset),
      y: Math.round(y * down),
    }));
  };
  const pathOf = (some: GraphLayout['edges']): string =>
    some
      .map(({ from, to, bends }) =>
        curveThrough([boxes[from], ...bends, boxes[to]].flatMap(through).slice(1, -1)),
      )
      .join('');
  return (
    <>
      <path className="edge" d={pathOf(edges)} />
      <path
        className="edge is-marked"
        d={pathOf(edges.filter(({ from, to }) => from === marked || to === marked))}
      />
    </>
  );
});
