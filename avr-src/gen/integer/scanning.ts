/** Operand scanning and product scanning. Neither reuses a loaded byte, except for the multiplier of a row. */
import { chain, range } from './chains';
import type { Byte, Emitter } from '../emit/emitter';
import { Accumulator } from './accumulator';
import type { ResultStore, OperandSource } from './memory';

/** The number of products that are parked and then added together. Eleven pairs of registers are free for them. */
const PRODUCTS_AT_ONCE = 11;

/** Row i adds A[i]·B to the result in memory: 2n² loads and n² + n stores. */
export function operandScanning(asm: Emitter, a: OperandSource, b: OperandSource, c: ResultStore): void {
  for (const i of range(0, a.size)) {
    asm.phase(`row${i}`, `add A[${i}]·B at ${asm.productName}[${i}]`, () => {
      const x = a.load(i);
      let carry: Byte | undefined;
      for (let from = 0; from < b.size; from += PRODUCTS_AT_ONCE) {
        const js = range(from, Math.min(from + PRODUCTS_AT_ONCE, b.size));
        const products = js.map((j) => {
          const y = b.load(j);
          asm.note(`${x.label}·${y.label} → ${asm.productName}[${i + j}]`);
          const product = asm.mul(x, y);
          return j === js.at(-1) ? product : asm.park(product);
        });
        carry = addSegment(asm, products, carry, c, i + from);
      }
      c.store(i + b.size, carry as Byte);
    });
  }
}

/**
 * Adds neighbouring products, and a carry byte, to the m bytes of the result from `at`. Returns the next
 * carry byte, which cannot overflow: with W = 256^m, FF·(W − 1) + FF + (W − 1) = 256·W − 1.
 */
function addSegment(
  asm: Emitter,
  products: (readonly Byte[])[],
  carry: Byte | undefined,
  c: ResultStore,
  at: number,
): Byte {
  const [lows, highs] = [0, 1].map((half) => products.map((product) => product[half]));
  const [above, below] = [[...lows.slice(1), highs[highs.length - 1]], highs.slice(0, -1)];
  const sum = carry
    ? chain(asm, '+', [lows[0], ...above], [carry, ...below])
    : [lows[0], ...(below.length > 0 ? chain(asm, '+', above, below) : above)];
  asm.label(asm.productName, sum, at);

  let isAdding = false;
  for (const n of products.keys()) {
    const stored = c.load(at + n);
    c.store(at + n, stored ? asm.op(isAdding ? 'adc' : 'add', sum[n], stored) : sum[n]);
    isAdding = stored !== undefined;
  }
  const top = sum[products.length];
  return asm.label(asm.productName, [isAdding ? asm.op('adc', top, asm.zero) : top], at + products.length)[0];
}

/** The indices i of column k's products A[i]·B[k − i]. */
const columnOf = (k: number, size: number): number[] =>
  range(Math.max(0, k - size + 1), Math.min(k + 1, size));

/** Calls `fill` to sum each column in turn, and stores each byte of the result once. */
function byColumns(
  asm: Emitter,
  size: number,
  c: ResultStore,
  fill: (sum: Accumulator, k: number) => void,
): void {
  const last = 2 * size - 2;
  const sum = new Accumulator(asm, 0, 2 * size);
  for (const k of range(0, last + 1)) {
    asm.phase(`column${k}`, `the products that belong at ${asm.productName}[${k}]`, () => {
      fill(sum, k);
      c.store(k, sum.shift());
    });
  }
  c.store(last + 1, sum.shift());
}

/** Column k sums its products in three registers: 2n² loads, and only 2n stores. */
export function productScanning(asm: Emitter, a: OperandSource, b: OperandSource, c: ResultStore): void {
  byColumns(asm, a.size, c, (sum, k) => {
    for (const i of columnOf(k, a.size)) sum.addProduct(a.load(i), b.load(k - i));
  });
}

/** Product scanning for a square. Each column sums its cross products once, and doubles them: n² loads. */
export function productScanningSquare(asm: Emitter, a: OperandSource, c: ResultStore): void {
  byColumns(asm, a.size, c, (sum, k) => {
    const cross = new Accumulator(asm, k, 2 * a.size);
    for (const j of columnOf(k, a.size).filter((j) => j < k - j)) cross.addProduct(a.load(k - j), a.load(j));
    cross.double();
    sum.absorb(cross);
    if (k % 2 === 1) return;
    const x = a.load(k / 2);
    sum.addProduct(x, x);
  });
}
