import { type JSX, memo, useEffect, useMemo, useRef } from 'react';
import type { FormulaNode } from '../../../analysis/formula/formula';
import { classes } from '../../kit/classes';
import { type Size, useSize } from '../../kit/hooks/useSize';
import { progressOf } from '../progress';
import { Edges } from './Edges';
import { CALL_HEIGHT, type GraphLayout, layoutOf, type Spot } from './layout';
import { COMPACT_HEIGHT, NodeBox } from './NodeBox';

/** The type grows up to `LARGEST`. It shrinks below `SMALLEST` only if the whole graph then fits, and else that scrolls. */
const [SMALLEST_WHOLE, SMALLEST, LARGEST] = [9, 11, 24];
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
  const fitting = Math.min(across, down / squeeze, LARGEST);
  const em = fitting >= SMALLEST_WHOLE ? fitting : SMALLEST;
  const stretch = (room: number, least: number): number => Math.min(Math.max(room, least), 1.6 * least);
  return { em, across: stretch(across, em), down: stretch(down, squeeze * em), isCompact };
}

interface Props {
  nodes: FormulaNode[];
  bytes: number;
  isDecimal: boolean;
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
  const layout = useMemo(() => layoutOf(nodes, props.isDecimal), [nodes, props.isDecimal]);
  const { em, across, down, isCompact } = scaleFor(layout, size);
  const [width, height] = [layout.width * across + 2 * MARGIN, layout.height * down + 2 * MARGIN];
  const place = ({ x, y }: Spot): Spot => ({ x: MARGIN + x * across, y: MARGIN + y * down });

  const followed = current && place(layout.boxes[nodes.indexOf(current)]);
  const [left, top] = followed ? [followed.x - size.width / 2, followed.y - size.height / 2] : [];
  useEffect(() => {
    if (left !== undefined) frame.current?.scrollTo({ left, top });
  }, [left, top]);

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
          <g transform={`translate(${MARGIN},${MARGIN})`}>
            <Edges
              layout={layout}
              em={em}
              across={across}
              down={down}
              marked={marked && nodes.indexOf(marked)}
            />
          </g>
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
