/**
 * Hybrid multiplication and squaring with carry catchers (Kargl et al., section 3.1): columns of 4×4-byte
 * blocks. A 21st byte widens the top word to five.
 */
import { range } from '../../chains';
import { ADD, type DirectEmitter, halvesOf, PRODUCT, type Register, SHIFT_LEFT } from '../../emit/direct';
import { CaughtSum, type Factor, type RowShape } from './catchers';

const WORD = 4;

/** Takes the registers of finished bytes of the product, from byte `at` up. */
export type Sink = (bytes: Register[], at: number) => void;

/** An operand behind Y or Z. It knows where the pointer is, as loops move that. */
export class Source {
  private at = 0;

  constructor(
    private readonly asm: DirectEmitter,
    readonly name: string,
    readonly pointer: 'Y' | 'Z',
  ) {}

  load(index: number): Factor {
    if (index < this.at) this.seek(0);
    const factor = { register: this.asm.claimOne(), name: `${this.name}[${index}]`, index };
    this.asm.op('ldd', [factor.register, `${this.pointer}+${index - this.at}`], factor.name);
    return factor;
  }

  seek(index: number): void {
    const by = index - this.at;
    const [low] = halvesOf(this.pointer);
    if (by) this.asm.op(by > 0 ? 'adiw' : 'sbiw', [low, Math.abs(by)], `to ${this.name}[${index}] @loop`);
    this.at = index;
  }

  /** Takes note that a loop has left the pointer here. */
  arrive(index: number): void {
    this.at = index;
  }
}

/** The byte indices of its two words. */
type Block = readonly [is: number[], js: number[]];

function wordsOf(size: number): number[][] {
  const count = Math.floor(size / WORD);
  return range(0, count).map((n) => range(WORD * n, n === count - 1 ? size : WORD * (n + 1)));
}

/** For each column its blocks, by rising word of the first operand. */
function columnsOf(size: number): Block[][] {
  const words = wordsOf(size);
  return range(0, 2 * words.length - 1).map((column) =>
    words.flatMap((is, n): Block[] => (words[column - n] ? [[is, words[column - n]]] : [])),
  );
}

const titleOf = ([is, js]: Block, second: string): string =>
  `A[${is[0]}..${is.at(-1)}]·${second}[${js[0]}..${js.at(-1)}]`;

/** The shorter word waits in registers, and each byte of the other makes a row. */
const isTurned = ([is, js]: Block): boolean => js.length > is.length;

function rowsOf(block: Block): RowShape[] {
  const [rows, kept] = isTurned(block) ? [block[1], block[0]] : block;
  return rows.map((i) => ({ at: i + kept[0], width: kept.length }));
}

const registersOf = (factors: readonly Factor[]): Register[] => factors.map(({ register }) => register);

function addBlock(asm: DirectEmitter, sum: CaughtSum, block: Block, sources: Source[]): void {
  const [byRow, kept] = isTurned(block) ? [1, 0] : [0, 1];
  const y = block[kept].map((j) => sources[kept].load(j));
  for (const i of block[byRow]) {
    const x = sources[byRow].load(i);
    sum.addRow(x, y, i + y[0].index);
    asm.release([x.register]);
  }
  asm.release(registersOf(y));
}

/** The same for several 4×4 blocks of one column, as a loop in which A's pointer rises and B's falls. */
function addBlocksInLoop(asm: DirectEmitter, sum: CaughtSum, blocks: Block[], [a, b]: Source[]): void {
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
  a.arrive(i + length);
  b.arrive(j + WORD - length);
}

/** Runs `add` on each column, and gives `sink` the bytes that this finishes. */
function byColumns(
  asm: DirectEmitter,
  sum: CaughtSum,
  size: number,
  add: (blocks: Block[]) => void,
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

export interface Setting {
  size: number;
  /** A column with this many 4×4 blocks runs them as a loop, which trades a few cycles for flash. */
  loopFrom: number;
}

export function multiply(
  asm: DirectEmitter,
  zero: Register,
  sources: Source[],
  { size, loopFrom }: Setting,
  sink: Sink,
): void {
  const sum = new CaughtSum(asm, zero, 2 * size);
  const add = (blocks: Block[]): void => {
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

/** The products A[i]·A[j], i > j, within one word. */
function addTriangle(asm: DirectEmitter, sum: CaughtSum, word: number[], a: Source): void {
  const y = word.map((j) => a.load(j));
  y.slice(1).forEach((x, n) => sum.addRow(x, y.slice(0, n + 1), x.index + word[0]));
  asm.release(registersOf(y));
}

/**
 * Doubles finished cross products and adds the squares A[i]² that lie there. What that carries out, at most 2,
 * waits in `carry`, and then goes into the low byte of a square: no square is above F9 modulo 256.
 */
function doubleAndAddSquares(asm: DirectEmitter, zero: Register, a: Source, size: number, sink: Sink): Sink {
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

export function square(asm: DirectEmitter, zero: Register, a: Source, size: number, sink: Sink): void {
  const sum = new CaughtSum(asm, zero, 2 * size);
  const add = (all: Block[]): void => {
    const blocks = all.filter(([is, js]) => is[0] >= js[0]);
    const isDiagonal = ([is, js]: Block): boolean => is === js;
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
