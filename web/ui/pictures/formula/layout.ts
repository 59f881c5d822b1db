/** Lays out a formula's graph from left to right. Lengths are in units of the type's size. */
import { Graph, layout } from '@dagrejs/dagre';
import { algebraText } from '../../../analysis/formula/algebra';
import type { FormulaNode } from '../../../analysis/formula/formula';
import { straighten } from './straighten';

export interface Spot {
  x: number;
  y: number;
}

export interface GraphLayout {
  width: number;
  height: number;
  /** The centre and the width of each node. */
  boxes: (Spot & { width: number })[];
  /** Nodes are given by their index. An edge passes through `bends` on its way past other nodes. */
  edges: { from: number; to: number; bends: Spot[] }[];
}

export const CALL_HEIGHT = 4.9;
export const INPUT_HEIGHT = 1.8;

const [BOX_GAP, EDGE_GAP, COLUMN_GAP] = [0.8, 0.6, 1.3];

const LONGEST_LABEL = 18;

/** A user's names may be of any length. */
export const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

/** A node's algebra without its spaces. */
export const labelOf = (node: FormulaNode): string => shortened(algebraText(node).replaceAll(' ', ''));

/** The room for " = 60" after a name, whatever the value, so that all calls of a formula have one shape. */
const DECIMAL_WIDTH = 2.3;

/** Digits and dots are narrower than letters, the more so as subscripts. */
function textWidth(text: string): number {
  const narrow = text.replace(/[^\d·.′²()/t[\]]/g, '').length;
  return 0.68 * (text.length - narrow) + 0.45 * narrow;
}

function widthOf(node: FormulaNode, isDecimal: boolean): number {
  const value = isDecimal ? DECIMAL_WIDTH : 0;
  const label = textWidth(labelOf(node));
  const text = node.call
    ? Math.max(label, 0.88 * (textWidth(shortened(node.name)) + (value || 0.9)))
    : label + value;
  return Math.max(node.call ? 3.8 : 2, Math.round(10 * text + 7) / 10);
}

interface Shape {
  width: number;
  height: number;
  sources: number[];
}

function layOutShapes(shapes: Shape[]): GraphLayout {
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: BOX_GAP,
    edgesep: EDGE_GAP,
    ranksep: COLUMN_GAP,
  });
  shapes.forEach(({ width, height }, i) => graph.setNode(`${i}`, { width, height }));
  const pairs = shapes.flatMap(({ sources }, to) => sources.map((from) => ({ from, to })));
  for (const { from, to } of pairs) graph.setEdge(`${from}`, `${to}`, {});
  layout(graph);
  const boxes = shapes.map(({ width, height }, i) => {
    const { x, y } = graph.node(`${i}`) as Spot;
    return { x, y, width, room: height + BOX_GAP };
  });
  const edges = pairs.map(({ from, to }) => {
    // Dagre gives a point at each end, one in each gap between columns, and one in each column that is passed.
    const { points } = graph.edge(`${from}`, `${to}`) as { points: Spot[] };
    const passed = points.slice(1, -1).filter((_, i) => i % 2 === 1);
    return { from, to, bends: passed.map(({ x, y }) => ({ x, y, room: EDGE_GAP })) };
  });
  const height = straighten(
    [...boxes, ...edges.flatMap(({ bends }) => bends)],
    edges.map(({ from, to, bends }) => [boxes[from], ...bends, boxes[to]]),
  );
  return { width: (graph.graph() as GraphLayout).width, height, boxes, edges };
}

const MAX_SHAPES = 64;
const byShape = new Map<string, GraphLayout>();

/** Every call of a formula has the same shape, so a drag along a ladder lays out nothing new. */
export function layoutOf(nodes: FormulaNode[], isDecimal = false): GraphLayout {
  const shapes = nodes.map((node) => ({
    width: widthOf(node, isDecimal),
    height: node.call ? CALL_HEIGHT : INPUT_HEIGHT,
    sources: [...new Set(node.sources)].map((source) => nodes.indexOf(source)),
  }));
  const key = JSON.stringify(shapes);
  const known = byShape.get(key) ?? layOutShapes(shapes);
  if (byShape.size >= MAX_SHAPES) byShape.clear();
  byShape.set(key, known);
  return known;
}
