/** Hybrid squaring: the blocks on one side of the diagonal, doubled as their bytes are finished. */
import { range } from '../../integer/chains';
import { ADD, type DirectEmitter, PRODUCT, type Register, SHIFT_LEFT } from '../../emit/direct';
import { CarryCatcherSum, type RowShape } from './carry-catchers';
import {
  addBlock,
  type WordProduct,
  byColumns,
  registersOf,
  rowsOf,
  type Sink,
  titleOf,
  WORD,
} from './hybrid';
import type { PointerOperand } from './operand';

/** The products A[i]·A[j], i > j, within one word. */
function addTriangle(asm: DirectEmitter, sum: CarryCatcherSum, word: number[], a: PointerOperand): void {
  const y = word.map((j) => a.load(j));
  y.slice(1).forEach((x, n) => sum.addRow(x, y.slice(0, n + 1), x.index + word[0]));
  asm.release(registersOf(y));
}

/**
 * Doubles finished cross products and adds the squares A[i]² that lie there. What that carries out, at most 2,
 * waits in `carry`, and then goes into the low byte of a square: no square is above F9 modulo 256.
 */
function doubleAndAddSquares(
  asm: DirectEmitter,
  zero: Register,
  a: PointerOperand,
  size: number,
  sink: Sink,
): Sink {
  const carry = asm.claimOne();
  return (bytes, at) =>
    asm.phase('double', 'double the finished bytes, and add their A[i]²', () => {
      const indices = range(at / 2, (at + bytes.length) / 2);
      const squares = indices.flatMap((i) => {
        const x = a.load(i);
        asm.op('mul', [x.register, x.register], `${x.name}² → C[${2 * i}]`);
        asm.release([x.register]);
        if (i === indices.at(-1)) return PRODUCT;
        const parked = asm.claim(2);
        asm.copy(parked, PRODUCT, 'park it');
        return parked;
      });
      if (at > 0) asm.op('add', [squares[0], carry], 'what the bytes below carried');
      const above = at + bytes.length < 2 * size ? [carry] : [];
      asm.clear(above);
      asm.chain(SHIFT_LEFT, [...bytes, ...above], [], 'double: A[i]·A[j] also stands for A[j]·A[i]');
      asm.chain(ADD, [...bytes, ...above], [...squares, zero]);
      asm.release([...squares.slice(0, -2), ...(above.length > 0 ? [] : [carry])]);
      sink(bytes, at);
    });
}

export function square(
  asm: DirectEmitter,
  zero: Register,
  a: PointerOperand,
  size: number,
  sink: Sink,
): void {
  const sum = new CarryCatcherSum(asm, zero, 2 * size);
  const add = (all: WordProduct[]): void => {
    const blocks = all.filter(([is, js]) => is[0] >= js[0]);
    const isDiagonal = ([is, js]: WordProduct): boolean => is === js;
    const triangleRows = (word: number[]): RowShape[] =>
      word.slice(1).map((i, n) => ({ at: i + word[0], width: n + 1 }));
    sum.open(blocks.flatMap((block) => (isDiagonal(block) ? triangleRows(block[0]) : rowsOf(block))));
    for (const block of blocks) {
      asm.phase(`block${block[0][0] / WORD}`, titleOf(block, 'A'), () =>
        isDiagonal(block) ? addTriangle(asm, sum, block[0], a) : addBlock(asm, sum, block, [a, a]),
      );
    }
  };
  byColumns(asm, sum, size, add, doubleAndAddSquares(asm, zero, a, size, sink));
}
