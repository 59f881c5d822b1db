/**
 * Reduction by a prime of the NIST shape is a signed sum of 32-bit or 64-bit words. The result does not fit in
 * the registers beside its terms, so it is summed in parts, one carry chain (a row) at a time.
 */
import { chain, continueChain, flip, repeat, type Sign } from '../integer/chains';
import type { Byte, Emitter } from '../emit/emitter';

/** Words by name. One that is shorter than the rest is padded with zeros. */
export type Words = Record<string, readonly Byte[]>;

/** `wordsOf('l', bytes)` names them l0, l1, … */
export function wordsOf(prefix: string, bytes: readonly Byte[], size = 4, first = 0): Words {
  const count = Math.ceil(bytes.length / size);
  return Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`${prefix}${first + i}`, bytes.slice(size * i, size * (i + 1))]),
  );
}

const wordBytesOf = (words: Words): number => Math.max(...Object.values(words).map(({ length }) => length));

/** A few neighbouring words of the result, and what has overflowed them. */
export class PartialSum {
  /** How many rows carried out, and how many borrowed. The top part counts both, signed, in `carries`. */
  carries?: Byte;
  borrows?: Byte;
  private readonly wordBytes: number;

  constructor(
    private readonly asm: Emitter,
    public bytes: Byte[],
    private readonly words: Words,
    /** The lowest word of the result that it holds. */
    private readonly firstWord: number,
    private readonly isTop: boolean,
  ) {
    this.wordBytes = wordBytesOf(words);
  }

  /** The counters, as the words `carries` and `borrows` of the part above. */
  get overflow(): Words {
    const word = (counter?: Byte): Byte[] => (counter ? [counter] : []);
    return { carries: word(this.carries), borrows: word(this.borrows) };
  }

  /** Adds or subtracts a row of words, lowest first, such as `- h3 0 0 h1`. Leading zeros cost nothing. */
  row(text: string, source = ''): void {
    const [sign, ...names] = text.split(' ') as [Sign, ...string[]];
    const skipped = names.findIndex((name) => name !== '0');
    const addend = names.slice(skipped).flatMap((name) => this.word(name));
    this.asm.note(`${source && `${source}: `}${sign === '+' ? '+' : '−'} (${names.join(', ')})`);
    const changed = chain(this.asm, sign, this.bytes.slice(this.wordBytes * skipped), addend);
    this.bytes = [
      ...this.bytes.slice(0, this.wordBytes * skipped),
      ...this.asm.label('sum', changed, this.wordBytes * (this.firstWord + skipped)),
    ];
    this.count(sign);
  }

  /**
   * Adds one part of ±x, where the mask `subtract` gives the sign. −x is x complemented, plus 1 at the bottom and −1
   * on top.
   */
  maskedRow(piece: readonly Byte[], subtract: Byte): void {
    const { asm } = this;
    if (!this.isTop) asm.op('asr', subtract);
    this.bytes = this.bytes.map((byte, i) =>
      asm.op(this.isTop && i === 0 ? 'add' : 'adc', byte, flip(asm, [piece[i]], subtract)[0]),
    );
    asm.label('sum', this.bytes, this.wordBytes * this.firstWord);
    asm.note('count the carry');
    this.carries = asm.op('adc', this.carries ?? asm.clear(), this.isTop ? subtract : asm.zero);
  }

  private count(sign: Sign): void {
    const counter = sign === '+' || this.isTop ? 'carries' : 'borrows';
    const previous = this[counter] ?? this.asm.clear();
    this.asm.note(sign === '+' ? 'count the carry' : 'count the borrow');
    const [total] = continueChain(this.asm, this.isTop ? sign : '+', [previous]);
    total.label = counter;
    this[counter] = total;
  }

  private word(name: string): Byte[] {
    const bytes = name === '0' ? [] : this.words[name];
    if (!bytes) throw new Error(`no word is called ${name}`);
    return [...bytes, ...repeat(this.asm.zero, this.wordBytes - bytes.length)];
  }
}

/** A sum as bytes, and the signed carry out of them. */
export interface Sum {
  bytes: Byte[];
  carry: Byte;
}

/**
 * Sums a table with one line for each result word, such as `z0 +z8 -z11`.
 * `widths` are the sizes of the parts, in words. `finish` may name a finished part's words for the parts above.
 */
export function sumTable(
  asm: Emitter,
  table: readonly string[],
  words: Words,
  widths: readonly number[],
  finish?: (bytes: Byte[], firstWord: number) => Words,
): Sum {
  const lines = table.map((line) => line.split(' '));
  const bytes: Byte[] = [];
  let below: PartialSum | undefined;
  widths.forEach((width, n) => {
    const from = bytes.length / wordBytesOf(words);
    const columns = lines.slice(from, from + width).map((terms) => [...terms]);
    if (below?.carries) columns[0].push('+carries');
    if (below?.borrows) columns[0].push('-borrows');
    const start = columns.flatMap(([first]) => words[first]);
    const part = new PartialSum(asm, start, { ...words, ...below?.overflow }, from, n === widths.length - 1);
    const title = width === 1 ? `word ${from}` : `words ${from} to ${from + width - 1}`;
    asm.phase(`part${n + 1}`, title, () => rowsOf(columns).forEach((row) => part.row(row)));
    bytes.push(...part.bytes);
    words = { ...words, ...finish?.(part.bytes, from) };
    below = part;
  });
  return { bytes, carry: below?.carries ?? asm.clear() };
}

/** Row k of each sign takes the k-th term with that sign from every column. */
function rowsOf(columns: string[][]): string[] {
  return ['+', '-'].flatMap((sign) => {
    const terms = columns.map((column) => column.filter((t) => t[0] === sign).map((t) => t.slice(1)));
    const count = Math.max(...terms.map((column) => column.length));
    return Array.from({ length: count }, (_, k) =>
      [sign, ...terms.map((column) => column[k] ?? '0')].join(' '),
    );
  });
}
