/**
 * The hybrid method of Gura et al.: product scanning over blocks of d×d bytes, and operand scanning within
 * each, in registers. 2n·⌈n/d⌉ loads and 2n stores.
 */
import { chain, range } from './chains';
import type { Byte, Emitter } from '../emit/emitter';
import { RowSum } from './rows';
import type { ResultStore, OperandSource } from './memory';

export function hybrid(asm: Emitter, a: OperandSource, b: OperandSource, c: ResultStore, d: number): void {
  const n = a.size;
  const blocks = Math.ceil(n / d);
  const bytesOf = (block: number): number[] => range(block * d, Math.min((block + 1) * d, n));
  /** The column's running sum, from byte column·d up: at most 2d + 1 bytes. */
  let sum: Byte[] = [];
  let largest = 0n;

  const addBlock = (is: number[], js: number[], at: number): void => {
    // A block's product has room for an addend as long as one factor. The rest of the sum follows as a chain.
    const block = new RowSum(asm, asm.productName, at, sum.slice(0, js.length));
    const y = js.map(b.load);
    is.forEach((i, row) => block.addRow(a.load(i), y, row));
    const [rest, high] = [sum.slice(js.length), block.sum.slice(js.length)];
    largest += (256n ** BigInt(is.length) - 1n) * (256n ** BigInt(js.length) - 1n);
    const length = Math.min(Math.ceil(largest.toString(16).length / 2), 2 * n - at) - js.length;
    const [longer, shorter] = rest.length < high.length ? [high, rest] : [rest, high];
    const room = range(longer.length, length).map(() => asm.clear());
    const top = rest.length > 0 ? chain(asm, '+', [...longer, ...room], shorter) : high;
    sum = asm.label(asm.productName, [...block.sum.slice(0, js.length), ...top], at);
  };

  for (const column of range(0, 2 * blocks - 1)) {
    const at = column * d;
    asm.phase(`column${column}`, `the blocks that belong at ${asm.productName}[${at}]`, () => {
      for (const row of range(Math.max(0, column - blocks + 1), Math.min(column + 1, blocks))) {
        const [is, js] = [bytesOf(row), bytesOf(column - row)];
        const title = `A[${is[0]}..${is.at(-1)}]·B[${js[0]}..${js.at(-1)}]`;
        asm.phase(`block${row}`, title, () => addBlock(is, js, at));
      }
      const finished = sum.splice(0, column === 2 * blocks - 2 ? sum.length : d);
      finished.forEach((byte, i) => c.store(at + i, byte));
      largest >>= BigInt(8 * d);
    });
  }
}
