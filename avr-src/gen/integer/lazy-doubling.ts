/**
 * Liu, Seo, Großschädl and Kim's squaring. Each cross product A[i]·A[j], i > j, is summed once, by operand
 * caching with carry-once. The whole sum is doubled only at the end, as the squares A[i]² go in.
 */
import { range } from './chains';
import { doubleAndAddSquares } from './diagonal';
import type { Byte, Emitter } from '../emit/emitter';
import { BandSum, productsWhere } from './bands';
import { cached, inBytes, type OperandSource } from './memory';

/**
 * Rows run parallel to the diagonal, the top corner first. Both factors come from one operand, so in the
 * last row a window of 2e cached bytes slides along it once.
 */
export function lazyDoubling(asm: Emitter, a: OperandSource, e: number): Byte[] {
  const n = a.size;
  const depth = 2 * e - 1;
  const cross: Byte[] = [];
  const sum = new BandSum(asm, inBytes(cross), true);
  const rows = Math.ceil((n - 1) / depth);
  for (const row of range(0, rows)) {
    const near = 1 + (rows - 1 - row) * depth;
    const far = Math.min(near + depth - 1, n - 1);
    const products = productsWhere(n, (i, j) => near <= i - j && i - j <= far);
    asm.phase(`row${row}`, `A[i]·A[j] for ${near} ≤ i − j ≤ ${far}`, () => {
      const x = cached(a);
      sum.add(products, x, x);
    });
  }
  return asm.phase('double', 'double the sum, and add each A[i]²', () =>
    doubleAndAddSquares(asm, cross.slice(1), n, a.load, asm.productName),
  );
}
