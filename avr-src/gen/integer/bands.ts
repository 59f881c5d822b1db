/** Operand caching sweeps the rhombus in rows: bands that are summed column by column, as in product scanning. */
import { range } from './chains';
import type { Emitter } from '../emit/emitter';
import { Accumulator, LARGEST_PRODUCT } from './accumulator';
import type { ResultStore, OperandSource } from './memory';

export type ProductIndex = readonly [i: number, j: number];

/** The byte products A[i]·B[j] that pass the test, in the order of their columns. */
export function productsWhere(size: number, test: (i: number, j: number) => boolean): ProductIndex[] {
  const all = range(0, size).flatMap((i) => range(0, size).map((j): ProductIndex => [i, j]));
  return all.filter(([i, j]) => test(i, j)).sort(([i, j], [k, l]) => i + j - (k + l));
}

/** A result to which bands are added, one after another. */
export class BandSum {
  /** An upper bound on the sum so far: its value if every operand byte is FF. */
  private largest = 0n;

  /**
   * With `carryOnce`, stored bytes come in two at a time: ADD, ADC, ADC for the pair, where each alone
   * takes ADD, ADC (Seo et al.). Comments number the columns from `offset`.
   */
  constructor(
    private readonly asm: Emitter,
    private readonly c: ResultStore,
    private readonly carryOnce: boolean,
    private readonly offset = 0,
  ) {}

  add(products: readonly ProductIndex[], a: OperandSource, b: OperandSource): void {
    const { c } = this;
    for (const [i, j] of products) this.largest += BigInt(LARGEST_PRODUCT) << BigInt(8 * (i + j));
    const end = Math.ceil(this.largest.toString(16).length / 2);
    const first = products[0][0] + products[0][1];
    const sum = new Accumulator(this.asm, this.offset + first, this.offset + end);
    /** The stored bytes below this one have been taken in. */
    let taken = first;

    for (const k of range(first, end)) {
      if (k === taken) {
        // Stored bytes go in before the products, while the sum's upper byte is too small to overflow.
        const low = c.load(k);
        const high = low && this.carryOnce ? c.load(k + 1) : undefined;
        const bytes = [low, high].filter((byte) => byte !== undefined);
        if (low) sum.add(bytes);
        taken += Math.max(1, bytes.length);
      }
      for (const [i, j] of products) if (i + j === k) sum.addProduct(a.load(i), b.load(j));
      c.store(k, sum.shift());
    }
  }
}
