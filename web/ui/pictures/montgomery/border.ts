import type { GridPosition, Geometry } from '../rhombus/geometry';

/** A cell or a corner is the one number STRIDE·i + j, since numbers are much faster keys than text. */
const STRIDE = 1024;

/** For each side of a cell, in order round it: the offsets of the neighbour there, and of the side's two ends. */
const SIDES = [
  [-1, 0, STRIDE],
  [STRIDE, STRIDE, STRIDE + 1],
  [1, STRIDE + 1, 1],
  [-STRIDE, 1, 0],
];

/** The outline of a set of cells, as an SVG path. The sides that no two cells share are joined into loops. */
export function borderOf(cells: readonly GridPosition[], { at }: Geometry): string {
  const inside = new Set(cells.map(({ i, j }) => STRIDE * i + j));
  /** Maps each corner on the outline to the next corners. Corner (i, j) is where cell (i, j) begins. */
  const sides = new Map<number, number[]>();
  for (const cell of inside) {
    for (const [neighbour, from, to] of SIDES) {
      if (!inside.has(cell + neighbour))
        sides.set(cell + from, [...(sides.get(cell + from) ?? []), cell + to]);
    }
  }
  const loops = [...sides.values()].map((onward) => {
    const points: string[] = [];
    for (let next = onward.pop(); next !== undefined; next = sides.get(next)?.pop())
      points.push(`${at(Math.floor(next / STRIDE) - 0.5, (next % STRIDE) - 0.5)}`);
    return points.length > 0 ? `M${points.join('L')}z` : '';
  });
  return loops.join('');
}
