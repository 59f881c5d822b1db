/** Dagre leaves long detours and much empty space. This draws each item towards its neighbours, in dagre's order. */
import { groupBy, mean, range } from '../../../lib/collections';

/** A box, or the place where an edge passes a column. */
export interface Item {
  x: number;
  y: number;
  /** The height that it needs, with its share of the space around it. */
  room: number;
}

const ROUNDS = 40;

/** Each round also pulls every item this far towards the middle, which keeps the graph low. */
const GRAVITY = 0.04;

/** Puts a column's items as near to their targets as their order and their room allow (pool adjacent violators). */
function settle(column: Item[], targets: number[]): void {
  const offsets: number[] = [];
  column.forEach(({ room }, i) =>
    offsets.push(i === 0 ? 0 : offsets[i - 1] + (column[i - 1].room + room) / 2),
  );
  const pools: number[][] = [];
  targets.forEach((target, i) => {
    let pool = [target - offsets[i]];
    while (pools.length > 0 && mean(pools[pools.length - 1]) > mean(pool))
      pool = [...(pools.pop() ?? []), ...pool];
    pools.push(pool);
  });
  pools.flatMap((pool) => pool.map(() => mean(pool))).forEach((y, i) => (column[i].y = y + offsets[i]));
}

/**
 * Moves the items up and down, and returns the height that they then take from y = 0.
 * @param paths the items that each edge joins, from left to right
 */
export function straighten(items: Item[], paths: Item[][]): number {
  // An edge's bends all pull on one another, so that it runs level and not in steps.
  const links = paths.flatMap((path) => {
    const bends = path.slice(1, -1);
    const ends = [
      [path[0], path[1]],
      [path[path.length - 1], path[path.length - 2]],
    ];
    return [...ends, ...bends.flatMap((bend) => [...path, ...bends, ...bends].map((other) => [bend, other]))];
  });
  const neighbours = groupBy(links, ([item]) => item);
  const columns = [...groupBy(items, ({ x }) => x.toFixed(2)).values()];
  for (const column of columns) column.sort((a, b) => a.y - b.y);
  const middle = mean(items.map(({ y }) => y));
  const targetOf = (item: Item): number => {
    const around = mean(neighbours.get(item)?.map(([, other]) => other.y) ?? [item.y]);
    return around + GRAVITY * (middle - around);
  };
  for (const column of range(ROUNDS).flatMap(() => columns)) settle(column, column.map(targetOf));
  const top = Math.min(...items.map(({ y, room }) => y - room / 2));
  for (const item of items) item.y -= top;
  return Math.max(...items.map(({ y, room }) => y + room / 2));
}
