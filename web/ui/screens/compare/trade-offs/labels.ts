/** Places labels beside points so that none overlaps another. */
import type { Size } from '../../../kit/hooks/useSize';

interface Box extends Size {
  x: number;
  y: number;
}

const [CHARACTER_WIDTH, HEIGHT, GAP, DOT] = [6.2, 12, 5, 9];

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const within = (a: Box, b: Box): boolean =>
  a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

/** The left end of each label's baseline. Earlier points choose first, and a label with no room is left out. */
export function placeLabels(
  points: readonly { x: number; y: number; label?: string }[],
  room: Box,
): { x: number; y: number; label: string }[] {
  const taken: Box[] = points.map(({ x, y }) => ({
    x: x - DOT / 2,
    y: y - DOT / 2,
    width: DOT,
    height: DOT,
  }));
  return points.flatMap(({ x, y, label }) => {
    if (!label) return [];
    const width = label.length * CHARACTER_WIDTH;
    const [right, left, middle] = [x + GAP, x - GAP - width, x - width / 2];
    const [level, above, below] = [y - HEIGHT / 2, y - HEIGHT - 2, y + 2];
    // A Pareto front runs right and down from each of its points, so the positions that avoid it are tried first.
    const box = [
      [right, above],
      [left, level],
      [left, below],
      [right, level],
      [right, below],
      [left, above],
      [middle, above - 3],
      [middle, below + 3],
    ]
      .map(([x, y]) => ({ x, y, width, height: HEIGHT }))
      .find((one) => within(one, room) && !taken.some((other) => overlap(one, other)));
    if (!box) return [];
    taken.push(box);
    return [{ x: box.x, y: box.y + HEIGHT - 2, label }];
  });
}
