/** Whether a multiplication forms each byte product that its method needs, and forms it once. */
import { groupBy, range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Dot, Rhombus } from './rhombus';

export interface Product {
  i: number;
  j: number;
}

export interface Coverage {
  /** How many byte products the method needs. */
  needed: number;
  missing: Product[];
  /** Each MUL that forms a byte product for a second time. */
  repeated: Dot[];
}

/**
 * The cells that need a MUL in the block of `size` by `size` at (i, j). A block with products of differences is a level
 * of Karatsuba, and needs three of its quarters. Undefined if such a block has no equal halves.
 */
function neededIn(rhombus: Rhombus, { i, j }: Product, size: number, depth: number): Product[] | undefined {
  const isInside = (dot: Dot): boolean => dot.i >= i && dot.i < i + size && dot.j >= j && dot.j < j + size;
  if (!rhombus.dots.some((dot) => isInside(dot) && dot.depth > depth))
    return range(size).flatMap((x) =>
      range(rhombus.isSquare ? x + 1 : size).map((y) => ({ i: i + x, j: j + y })),
    );
  if (size % 2 !== 0) return undefined;
  const half = size / 2;
  const parts = [
    neededIn(rhombus, { i, j }, half, depth),
    neededIn(rhombus, { i: i + half, j: j + half }, half, depth),
    neededIn(rhombus, { i: i + half, j }, half, depth + 1),
  ];
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Returns undefined if the MULs follow neither the schoolbook pattern nor Karatsuba's. */
export const coverageOf = memoize((rhombus: Rhombus): Coverage | undefined => {
  const { dots, size } = rhombus;
  const keyOf = ({ i, j }: Product): number => i * size + j;
  const needed = dots.length > 0 ? neededIn(rhombus, { i: 0, j: 0 }, size, 0) : undefined;
  const byCell = groupBy(dots, keyOf);
  const keys = new Set(needed?.map(keyOf));
  if (!needed || dots.some((dot) => !keys.has(keyOf(dot)))) return undefined;
  return {
    needed: needed.length,
    missing: needed.filter((product) => !byCell.has(keyOf(product))),
    repeated: [...byCell.values()].flatMap((cellDots) => cellDots.slice(1)),
  };
});

export const productName = ({ i, j }: Product, isSquare: boolean): string =>
  `A[${i}]·${isSquare ? 'A' : 'B'}[${j}]`;
