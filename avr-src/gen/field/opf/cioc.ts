/**
 * Coarsely integrated operand caching: Montgomery multiplication for p = u·2^k + 1, unrolled.
 *
 * Part 1 is a plain product, of all but A's lowest word by all but B's highest. Part 2 goes along the two
 * edges of the rhombus that this leaves, a word at a time, and reduces as it goes.
 */
import { chain, chainToResult, continueChain, range, repeat } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import { consecutiveCaching, operandCaching } from '../../integer/caching';
import { argument, cached, inBytes, type OperandSource } from '../../integer/memory';
import { RowSum } from '../../integer/rows';
import { maskedModulus } from './modulus';
import type { OpfParams } from '../../../curves/curve';

/** The paper's m and c. */
const WORD = 4;
const CACHE_BYTES = 10;

const PART_1 = { cioc: operandCaching, cicoc: consecutiveCaching };
export type CiocMethod = keyof typeof PART_1;

const bytesFrom = (source: OperandSource, first: number, size: number): OperandSource => ({
  size,
  load: (index) => source.load(first + index),
});

const wordOf = (source: OperandSource, word: number): Byte[] =>
  range(0, WORD).map((i) => source.load(WORD * word + i));

const span = (name: string, word: number): string => `${name}[${WORD * word}..${WORD * word + WORD - 1}]`;

/** Part 2 keeps two running sums: A·B, and A·B + Q·u·2^k, which lags behind and takes in the finished bytes of A·B. */
class Integration {
  private readonly product: RowSum;
  private reduced?: RowSum;
  private readonly q: Byte[] = [];
  /** FF if adding the last word of Q carried. */
  private carry?: Byte;

  /** `partial` holds part 1 from byte WORD on. */
  constructor(
    private readonly asm: Emitter,
    private readonly n: number,
    private readonly u: readonly Byte[],
    private readonly partial: readonly Byte[],
  ) {
    this.product = new RowSum(asm, 'C');
  }

  /**
   * Adds a 4×4 block, four streamed bytes times a cached word, at this word of the product. Returns the finished
   * word.
   */
  multiply(word: number, streamed: (i: number) => Byte, kept: readonly Byte[]): Byte[] {
    return range(WORD * word, WORD * word + WORD).map((at, i) => {
      this.product.addRow(streamed(i), kept, at, at < WORD ? undefined : this.partial[at - WORD]);
      return this.product.sum[at];
    });
  }

  /** Adds the next `count` bytes of Q times u. Returns the bytes that this finishes. */
  timesU(count: number): Byte[] {
    const k = this.n - this.u.length;
    this.reduced ??= new RowSum(this.asm, 'C', k, this.product.sum.slice(k, this.n));
    const { reduced } = this;
    const first = reduced.sum.length - this.u.length;
    return range(first, first + count).map((i) => {
      reduced.addRow(this.q[i], this.u, i, k + i < this.n ? undefined : this.product.sum[k + i]);
      return reduced.sum[i];
    });
  }

  /**
   * Derives the next word of Q, which is −`word` because M′ = −1. Adding Q times p's lowest word, 1, leaves only a
   * carry.
   */
  cancel(word: readonly Byte[]): void {
    const { asm, carry } = this;
    const withCarry = (sign: '+' | '-', x: readonly Byte[], y: readonly Byte[]): Byte[] => {
      if (!carry) return chain(asm, sign, x, y);
      asm.note('the carry from the word before');
      this.carry = asm.op('asr', this.carry as Byte);
      return continueChain(asm, sign, x, y);
    };
    const zeros = word.map(() => asm.clear());
    const q = asm.name('Q', withCarry('-', zeros, word), this.q.length);
    this.q.push(...asm.buffer('Q', q, this.q.length));
    withCarry('+', word, q);
    asm.note('keep the carry');
    this.carry = asm.mask();
  }

  /**
   * Adds the last carry of `cancel` to the top two bytes of Q·u so far. They are at most u, so they cannot overflow.
   */
  passCarry(): void {
    const { sum } = this.reduced as RowSum;
    const top = sum.splice(-this.u.length);
    sum.push(...chain(this.asm, '-', top, repeat(this.carry as Byte, top.length)));
  }

  /** The top two bytes of both sums. The carry flag is then bit n of the result. */
  top(): Byte[] {
    const last = ({ sum }: RowSum): Byte[] => sum.slice(-this.u.length);
    return chain(this.asm, '+', last(this.reduced as RowSum), last(this.product));
  }
}

function part2(asm: Emitter, a: OperandSource, b: OperandSource, u: Byte[], partial: Byte[]): Byte[] {
  const n = a.size;
  const last = n / WORD - 1;
  const sums = new Integration(asm, n, u, partial);
  const result: Byte[] = [];
  let block = 0;
  const step = <T>(title: string, body: () => T): T => asm.phase(`block${++block}`, title, body);

  const [lowA, keptB] = [cached(a), cached(b)];
  for (const word of range(0, last + 1)) {
    const low = step(`${span('A', 0)}·${span('B', word)}`, () =>
      sums.multiply(word, (i) => keptB.load(WORD * word + i), wordOf(lowA, 0)),
    );
    // Q·u begins two bytes below the top of p, and so must be added before the last word of Q is known.
    if (word === last) low.splice(-2, 2, ...step('Q[0..1]·u', () => sums.timesU(2)));
    step(`derive ${span('Q', word)}, and add it`, () => {
      sums.cancel(low);
      if (word === last) sums.passCarry();
    });
  }
  for (const word of range(1, last + 1)) {
    step(`${span('A', word)}·${span('B', last)}`, () =>
      sums.multiply(last + word, (i) => a.load(WORD * word + i), wordOf(keptB, last)),
    );
    const [first, count] = [result.length + 2, word === last ? WORD + 2 : WORD];
    step(`Q[${first}..${first + count - 1}]·u`, () => {
      result.push(...sums.timesU(count), ...(word === last ? sums.top() : []));
    });
  }
  return asm.buffer('result', asm.label('result', result));
}

export function integratedProduct(asm: Emitter, { bits, u }: OpfParams, method: CiocMethod): void {
  const n = bits / 8;
  const [a, b] = [argument(asm, 'A', n), argument(asm, 'B', n)];
  const uBytes = asm.constant('u', [u & 0xff, u >> 8]);
  const partial: Byte[] = [];

  asm.phase('part1', `A[${WORD}..${n - 1}]·B[0..${n - WORD - 1}], a plain product`, () =>
    PART_1[method](
      asm,
      bytesFrom(a, WORD, n - WORD),
      bytesFrom(b, 0, n - WORD),
      inBytes(partial),
      CACHE_BYTES,
      WORD,
    ),
  );
  const result = asm.phase('part2', 'the other products, with the reduction', () =>
    part2(asm, a, b, uBytes, asm.buffer('part1', partial)),
  );
  asm.phase('correct', 'subtract p if the result has n + 1 bits, else 0, and store', () =>
    chainToResult(asm, '-', result, maskedModulus(asm, n, uBytes)),
  );
}
