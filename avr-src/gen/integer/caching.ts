/**
 * Operand caching. While e bytes of one operand stay in registers, the other streams past them, so that each
 * load serves e MULs. The price is that each row reads and rewrites the part of the result that it crosses.
 */
import { range } from './chains';
import type { Emitter } from '../emit/emitter';
import { BandSum, productsWhere } from './bands';
import { type OperandCache, cached, type ResultStore, type OperandSource } from './memory';

/** Loads e bytes into the cache together, so that only one pointer is needed at a time. */
function fill(cache: OperandCache, from: number, e: number): void {
  for (const i of range(from, Math.min(from + e, cache.size))) cache.load(i);
}

const bytesOf = (name: string, from: number, to: number): string => `${name}[${from}..${to - 1}]`;

/**
 * Hutter and Wenger's rows nest round the top corner, the smallest first. Each caches e bytes of A until B
 * runs out, and then the last e bytes of B. Where e divides n: 2n²/e loads and n²/e + n stores.
 * Where `a` is part of a longer A, comments count from its byte `first`.
 */
export function operandCaching(
  asm: Emitter,
  a: OperandSource,
  b: OperandSource,
  c: ResultStore,
  e: number,
  first = 0,
): void {
  const n = a.size;
  const sum = new BandSum(asm, c, false, first);
  const starts = range(0, Math.ceil(n / e)).map((row) => row * e);
  starts.toReversed().forEach((from, row) => {
    const isWithin = (start: number, i: number, j: number): boolean => i >= start && j < n - start;
    const products = productsWhere(n, (i, j) => isWithin(from, i, j) && !isWithin(from + e, i, j));
    const title = `${bytesOf('A', first + from, first + n)}·${bytesOf('B', 0, n - from)}${row ? ', less the rows before' : ''}`;
    asm.phase(`row${row}`, title, () => {
      const x = cached(a);
      fill(x, from, e);
      sum.add(products, x, cached(b));
    });
  });
}

/**
 * Seo and Kim's rows follow on from one another: each ends on the bytes that the next begins with, so no
 * row starts with an empty cache. The top corner hands on its bytes of B, and each other row e bytes of A.
 */
export function consecutiveCaching(
  asm: Emitter,
  a: OperandSource,
  b: OperandSource,
  c: ResultStore,
  e: number,
  first = 0,
): void {
  const n = a.size;
  const sum = new BandSum(asm, c, true, first);
  const ofA = (from: number, to: number): string => bytesOf('A', first + from, first + Math.min(to, n));
  const rows = Math.ceil(n / e) - 1;
  /** A[i] is in block p of e bytes. It meets the first n − p·e bytes of B in row p, and the rest in row p − 1. */
  const rowOf = (i: number, j: number): number => {
    const block = Math.floor(i / e);
    return j < n - block * e ? block : block - 1;
  };
  const productsOf = (row: number): ReturnType<typeof productsWhere> =>
    productsWhere(n, (i, j) => rowOf(i, j) === row);

  const lowB = cached(b);
  asm.phase('row0', `the top corner: ${ofA(rows * e, n)}·${bytesOf('B', 0, n - rows * e)}`, () => {
    const x = cached(a);
    fill(x, rows * e, e);
    sum.add(productsOf(rows), x, lowB);
  });
  // Each byte of A is loaded once more: it serves the end of one row and the start of the next.
  const x = cached(a);
  for (const row of range(0, rows)) {
    const [from, middle] = [row * e, (row + 1) * e];
    const title = `${ofA(from, middle)} cached, then ${ofA(middle, middle + e)}`;
    asm.phase(`row${row + 1}`, title, () => {
      fill(x, from, e);
      sum.add(productsOf(row), x, row === 0 ? lowB : cached(b));
    });
  }
}
