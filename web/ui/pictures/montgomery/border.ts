import type { GridPosition, Geometry } from '../rhombus/geometry';

/** The outline of a set of cells, as an SVG path. The sides that no two cells share are joined into loops. */
export function borderOf(cells: readonly GridPosition[], { at }: Geometry): string {
  const inside = new Set(cells.map(({ i, j }) => `${i},${j}`));
  /** Maps each corner on the outline to the next corners. Corner (i, j) is where cell (i, j) begins. */
  const sides = new Map<string, number[][]>();
  for (const { i, j } of cells) {
    const corners = [
      [i, j],
      [i + 1, j],
      [i + 1, j + 1],
      [i, j + 1],
    ];
    const neighbours = [
      [i, j - 1],
      [i + 1, j],
      [i, j + 1],
      [i - 1, j],
    ];
    corners.forEach((corner, n) => {
      if (!inside.has(`${neighbours[n]}`))
        sides.set(`${corner}`, [...(sides.get(`${corner}`) ?? []), corners[(n + 1) % 4]]);
    });
  }
  const loops = [...sides.values()].map((onward) => {
    const points: string[] = [];
    for (let next = onward.pop(); next; next = sides.get(`${next}`)?.pop())
      points.push(`${at(next[0] - 0.5, next[1] - 0.5)}`);
    return points.length > 0 ? `M${points.join('L')}z` : '';
  });
  return loops.join('');
}
