import { type JSX, memo, useEffect, useMemo, useRef } from 'react';
import type { FormulaNode } from '../../../analysis/formula/graph';
import { classes } from '../../kit/classes';
import { type Size, useSize } from '../../kit/hooks/useSize';
import { progressOf } from '../progress';
import { CALL_HEIGHT, type GraphLayout, layoutOf, type Spot } from './layout';
import { COMPACT_HEIGHT, NodeBox } from './NodeBox';

/** The sizes of type between which the graph is scaled. Below the smallest it scrolls instead. */
const [SMALLEST, LARGEST] = [11, 24];
const MARGIN = 3;

/** Pixels for one unit of the layout, across and down. Where height is short, boxes leave out their cost and value. */
function scaleFor(
  layout: GraphLayout,
  size: Size,
): { em: number; across: number; down: number; isCompact: boolean } {
  const [across, down] = [
    (size.width - 2 * MARGIN) / layout.width,
    (size.height - 2 * MARGIN) / layout.height,
  ];
  const isCompact = down < SMALLEST;
  const squeeze = isCompact ? (COMPACT_HEIGHT + 0.25) / CALL_HEIGHT : 1;
  const em = Math.max(SMALLEST, Math.min(across, down / squeeze, LARGEST));
  const stretch = (room: number, least: number): number => Math.min(Math.max(room, least), 1.6 * least);
  return { em, across: stretch(across, em), down: stretch(down, squeeze * em), isCompact };
}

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
  nodes: FormulaNode[];
  bytes: number;
  /** The start of the call at the cursor, or the cursor itself between calls. */
  cycle: number;
  /** The node at the cursor, which is kept in view, and the node whose edges stand out. */
  current?: FormulaNode;
  marked?: FormulaNode;
  onOpen(node: FormulaNode): void;
  onPoint(node: FormulaNode | undefined): void;
}

export const FormulaGraph = memo(function FormulaGraph(props: Props): JSX.Element {
  const { nodes, cycle, current, marked, ...shared } = props;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const layout = useMemo(() => layoutOf(nodes), [nodes]);
  const { em, across, down, isCompact } = scaleFor(layout, size);
  const [width, height] = [layout.width * across + 2 * MARGIN, layout.height * down + 2 * MARGIN];
  const place = ({ x, y }: Spot, right = 0): Spot => ({
    x: MARGIN + x * across + right,
    y: MARGIN + y * down,
  });

  const followed = current && place(layout.boxes[nodes.indexOf(current)]);
  const [left, top] = followed ? [followed.x - size.width / 2, followed.y - size.height / 2] : [];
  useEffect(() => {
    if (left !== undefined) frame.current?.scrollTo({ left, top });
  }, [left, top]);

  const edges = layout.edges.map(({ from, to, bends }) => {
    const [start, end] = [layout.boxes[from], layout.boxes[to]];
    // An edge runs level through a column, so that it bends only in the gaps and never behind a box.
    const halfAt = ({ x }: Spot): number =>
      (em *
        Math.max(0, ...layout.boxes.filter((box) => Math.abs(box.x - x) < 0.01).map((box) => box.width))) /
      2;
    const through = (spot: Spot): Spot[] => [place(spot, -halfAt(spot)), place(spot, halfAt(spot))];
    const spots = [place(start), through(start)[1], ...bends.flatMap(through), through(end)[0], place(end)];
    const isMarked = nodes[to] === marked || nodes[from] === marked;
    return { key: `${from} ${to}`, d: curveThrough(spots), isMarked };
  });

  return (
    <div ref={frame} className={classes('formula-graph', isCompact && 'is-compact')}>
      {size.width > 0 && (
        <svg
          width={Math.floor(width)}
          height={Math.floor(height)}
          fontSize={em}
          role="group"
          aria-label="The graph"
        >
          {edges.map(({ key, d, isMarked }) => (
            <path key={key} className={classes('edge', isMarked && 'is-marked')} d={d} />
          ))}
          {nodes.map((node, i) => (
            <NodeBox
              key={i}
              {...shared}
              {...place(layout.boxes[i])}
              node={node}
              width={layout.boxes[i].width * em}
              em={em}
              isCompact={isCompact}
              progress={node.call ? progressOf(node.call, cycle) : 'is-done'}
            />
          ))}
        </svg>
      )}
    </div>
  );
});
