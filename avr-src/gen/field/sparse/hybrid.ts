/**
 * Hybrid multiplication with carry catchers (Kargl et al., section 3.1): columns of 4×4-byte
 * blocks. A 21st byte widens the top word to five.
 */
import { range } from '../../integer/chains';
import { type DirectEmitter, halvesOf, type Register } from '../../emit/direct';
import { CarryCatcherSum, type Factor, type RowShape } from './carry-catchers';
import type { PointerOperand } from './operand';

export const WORD = 4;

/** Receives the registers of finished bytes of the product, from byte `at` up. */
export type Sink = (bytes: Register[], at: number) => void;

/** A block is the product of two words, each given by its byte indices. */
export type WordProduct = readonly [is: number[], js: number[]];

function wordsOf(size: number): number[][] {
  const count = Math.floor(size / WORD);
  return range(0, count).map((n) => range(WORD * n, n === count - 1 ? size : WORD * (n + 1)));
}

/** For each column its blocks, by rising word of the first operand. */
function columnsOf(size: number): WordProduct[][] {
  const words = wordsOf(size);
  return range(0, 2 * words.length - 1).map((column) =>
    words.flatMap((is, n): WordProduct[] => (words[column - n] ? [[is, words[column - n]]] : [])),
  );
}

export const titleOf = ([is, js]: WordProduct, second: string): string =>
  `A[${is[0]}..${is.at(-1)}]·${second}[${js[0]}..${js.at(-1)}]`;

/** Whether the operands swap roles, so that the shorter word is cached and each byte of the longer makes a row. */
const isTransposed = ([is, js]: WordProduct): boolean => js.length > is.length;

export function rowsOf(block: WordProduct): RowShape[] {
  const [rows, kept] = isTransposed(block) ? [block[1], block[0]] : block;
  return rows.map((i) => ({ at: i + kept[0], width: kept.length }));
}

export const registersOf = (factors: readonly Factor[]): Register[] =>
  factors.map(({ register }) => register);

export function addBlock(
  asm: DirectEmitter,
  sum: CarryCatcherSum,
  block: WordProduct,
  sources: PointerOperand[],
): void {
  const [byRow, kept] = isTransposed(block) ? [1, 0] : [0, 1];
  const y = block[kept].map((j) => sources[kept].load(j));
  for (const i of block[byRow]) {
    const x = sources[byRow].load(i);
    sum.addRow(x, y, i + y[0].index);
    asm.release([x.register]);
  }
  asm.release(registersOf(y));
}

/** Like `addBlock` for several 4×4 blocks of one column, as a loop in which A's pointer rises and B's falls. */
function addBlocksInLoop(
  asm: DirectEmitter,
  sum: CarryCatcherSum,
  blocks: WordProduct[],
  [a, b]: PointerOperand[],
): void {
  const [[i], [j]] = blocks[0];
  const length = WORD * blocks.length;
  const [low] = halvesOf(a.pointer);
  const end = asm.claimUpper();
  a.seek(i);
  b.seek(j + WORD);
  asm.op('mov', [end, low], 'where A’s pointer will end @loop');
  asm.op('subi', [end, -length], '@loop');

  const load = (name: string, index: number, address: string): Factor => {
    const factor = { register: asm.claimOne(), name, index };
    asm.op('ld', [factor.register, address], name);
    return factor;
  };
  const plus = (index: number): string => (index ? `+${index}` : '');
  asm.label(1);
  const downwards = range(0, WORD).reverse();
  const y = downwards.map((n) => load(`B[j${plus(n)}]`, n, `-${b.pointer}`)).reverse();
  for (const n of range(0, WORD)) {
    const x = load(`A[i${plus(n)}]`, n, `${a.pointer}+`);
    sum.addRow(x, y, i + j + n);
    asm.release([x.register]);
  }
  asm.op('cpse', [low, end], '@loop');
  asm.op('rjmp', ['1b'], 'i + 4 and j − 4 @loop');
  asm.release([end, ...registersOf(y)]);
  a.assumeAt(i + length);
  b.assumeAt(j + WORD - length);
}

/** Runs `add` on each column, and gives `sink` the bytes that this finishes. */
export function byColumns(
  asm: DirectEmitter,
  sum: CarryCatcherSum,
  size: number,
  add: (blocks: WordProduct[]) => void,
  sink: Sink,
): void {
  const columns = columnsOf(size);
  columns.forEach((blocks, column) => {
    const at = WORD * column;
    asm.phase(`column${column}`, `the blocks that belong at C[${at}]`, () => {
      add(blocks);
      sum.close();
      sink(sum.retire(at, column === columns.length - 1 ? 2 * size : at + WORD), at);
    });
  });
  sum.finish();
}

export interface HybridOptions {
  size: number;
  /** A column with this many 4×4 blocks runs them as a loop, which trades a few cycles for flash. */
  loopFrom: number;
}

export function multiply(
  asm: DirectEmitter,
  zero: Register,
  sources: PointerOperand[],
  { size, loopFrom }: HybridOptions,
  sink: Sink,
): void {
  const sum = new CarryCatcherSum(asm, zero, 2 * size);
  const add = (blocks: WordProduct[]): void => {
    sum.open(blocks.flatMap(rowsOf));
    const regular = blocks.filter((block) => block.every(({ length }) => length === WORD));
    const looped = regular.length >= loopFrom ? regular : [];
    for (const block of blocks) {
      const row = block[0][0] / WORD;
      if (!looped.includes(block)) {
        asm.phase(`block${row}`, titleOf(block, 'B'), () => addBlock(asm, sum, block, sources));
      } else if (block === looped[0]) {
        const title = `${looped.length} blocks A[i..i+3]·B[j..j+3], from ${titleOf(block, 'B')}`;
        asm.phase('blocks', title, () => addBlocksInLoop(asm, sum, looped, sources));
      }
    }
  };
  byColumns(asm, sum, size, add, sink);
}
