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

/** A square of `size` by `size` cells from (i, j), whose factors are differences of halves `depth` times over. */
export interface Block extends Product {
  size: number;
  depth: number;
}

export const wholeBlock = ({ size }: Rhombus): Block => ({ i: 0, j: 0, size, depth: 0 });

export const dotsIn = ({ dots }: Rhombus, { i, j, size }: Block): Dot[] =>
  dots.filter((dot) => dot.i >= i && dot.i < i + size && dot.j >= j && dot.j < j + size);

/** A block is a level of Karatsuba if some of its dots multiply differences of its halves. */
export const isSplit = (dots: Dot[], { depth }: Block): boolean => dots.some((dot) => dot.depth > depth);

/** The quarters of a block in which Karatsuba's L, H and M lie. */
export function partsOf({ i, j, size, depth }: Block): Block[] {
  const half = size / 2;
  return [
    { i, j, size: half, depth },
    { i: i + half, j: j + half, size: half, depth },
    { i: i + half, j, size: half, depth: depth + 1 },
  ];
}

/** The cells that need a MUL in a block. Undefined if it is a level of Karatsuba, but has no equal halves. */
function neededIn(rhombus: Rhombus, block: Block): Product[] | undefined {
  const { i, j, size } = block;
  if (!isSplit(dotsIn(rhombus, block), block))
    return range(size).flatMap((x) =>
      range(rhombus.isSquare ? x + 1 : size).map((y) => ({ i: i + x, j: j + y })),
    );
  if (size % 2 !== 0) return undefined;
  const parts = partsOf(block).map((part) => neededIn(rhombus, part));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Returns undefined if the MULs follow neither the schoolbook pattern nor Karatsuba's. */
export const coverageOf = memoize((rhombus: Rhombus): Coverage | undefined => {
  const { dots, size } = rhombus;
  const keyOf = ({ i, j }: Product): number => i * size + j;
  const needed = dots.length > 0 ? neededIn(rhombus, wholeBlock(rhombus)) : undefined;
  const byCell = groupBy(dots, keyOf);
  const keys = new Set(needed?.map(keyOf));
  if (!needed || dots.some((dot) => !keys.has(keyOf(dot)))) return undefined;
  return {
    needed: needed.length,
    missing: needed.filter((product) => !byCell.has(keyOf(product))),
    repeated: [...byCell.values()].flatMap((cellDots) => cellDots.slice(1)),
  };
});

/** Whether the product is cut into equal halves, by the listing's annotations or by the pattern of its MULs. */
export const hasKaratsubaTree = (rhombus: Rhombus): boolean =>
  rhombus.size % 2 === 0 &&
  (rhombus.flow.values.has('L') || (rhombus.isKaratsuba && coverageOf(rhombus) !== undefined));

export const productName = ({ i, j }: Product, isSquare: boolean): string =>
  `A[${i}]·${isSquare ? 'A' : 'B'}[${j}]`;
