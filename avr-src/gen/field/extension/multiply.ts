/**
 * Coefficient k of a product is 3·Σ a(i)·b(k + 11 − i) + Σ a(i)·b(k − i), so reducing by X^11 = 3 is part of each
 * column. Unrolled, this would take 6 kB, and the ladder more flash than the paper's. So the first columns are a
 * loop, and each pass jumps into the middle of two runs of products: those that wrap round, and the others.
 */
import { range } from '../../integer/chains';
import { type DirectEmitter, halvesOf, PRODUCT, type Register } from '../../emit/direct';
import { ColumnAccumulator } from './column';
import { BYTES, cacheA, DEGREE } from './operand';

const LOOPED = 5;
/** The loop counter is k + FIRST, so the loop ends when its bit 4 is set. */
const FIRST = 16 - LOOPED;
/** Local labels. In the two runs of products, the product with a(i) has the run's label plus i. */
const LABELS = { pass: 1, wrapTable: 2, plainTable: 3, unrolled: 4, wrap: 100, plain: 200 };

/** Z holds a coefficient of B, except during a jump. */
const B = halvesOf('Z');

class Product {
  /** Both are upper registers, for immediate operands. `spare` holds a byte of A that is not cached. */
  private readonly spare: Register;
  private readonly counter: Register;
  private readonly column: ColumnAccumulator;
  private readonly a: ReturnType<typeof cacheA>;

  constructor(private readonly asm: DirectEmitter) {
    [this.spare, this.counter] = [asm.claimUpper(), asm.claimUpper()];
    this.column = new ColumnAccumulator(asm);
    this.a = cacheA(asm);
  }

  /** Emits the looped columns. Each product in a run has a fixed a(i), and Y advances with k to select b(j). */
  loop(): void {
    const { asm, counter } = this;
    const [y] = halvesOf('Y');
    const product = (run: 'wrap' | 'plain', i: number, offset: number): void => {
      asm.label(LABELS[run] + i);
      this.add(i, offset, offset ? `k${offset < 0 ? '−' : '+'}${Math.abs(offset)}` : 'k');
    };
    asm.op('sbiw', [y, BYTES - 2], 'Y = the address of b(k − 10) @loop');
    asm.op('ldi', [counter, FIRST], `k + ${FIRST} @loop`);
    asm.phase('wrap', 'a(i)·b(j) for i + j = k + 11, which X^11 = 3 wraps round', () => {
      asm.label(LABELS.pass);
      this.column.clear();
      this.jump(LABELS.wrapTable);
      for (const i of range(1, DEGREE)) product('wrap', i, DEGREE - i);
    });
    this.triple();
    asm.phase('plain', 'a(i)·b(j) for i + j = k', () => {
      this.jump(LABELS.plainTable);
      for (const i of range(0, LOOPED).reverse()) product('plain', i, -i);
    });
    this.reduce();
    asm.op('adiw', [y, 2], '@loop');
    asm.op('inc', [counter], '@loop');
    asm.op('sbrs', [counter, 4], '@loop');
    asm.op('rjmp', [`${LABELS.pass}b`], 'the next column @loop');
    asm.op('rjmp', [`${LABELS.unrolled}f`], '@loop');

    asm.phase('jump', 'for each pass, its first product in each run', () => {
      asm.directive('    .p2align 5'); // within one page of 256 words, so that only ZL depends on k
      asm.label(LABELS.wrapTable);
      for (const k of range(0, LOOPED)) asm.op('rjmp', [`${LABELS.wrap + k + 1}b`], `k = ${k} @loop`);
      asm.label(LABELS.plainTable);
      for (const k of range(0, LOOPED)) asm.op('rjmp', [`${LABELS.plain + k}b`], `k = ${k} @loop`);
    });
    asm.label(LABELS.unrolled);
  }

  /** Emits column k after the loop. Y stays where the loop left it. */
  unrolled(k: number): void {
    const { asm } = this;
    const sum = (name: string, total: number, isFirst: boolean): void =>
      asm.phase(name, `a(i)·b(j) for i + j = ${total}`, () => {
        if (isFirst) this.column.clear();
        for (const i of range(Math.max(0, total - DEGREE + 1), Math.min(total + 1, DEGREE)))
          this.add(i, total - i - LOOPED, `${total - i}`);
      });
    asm.phase(`column${k}`, `the coefficient of X^${k}`, () => {
      const wraps = k < DEGREE - 1;
      if (wraps) sum('wrap', k + DEGREE, true);
      if (wraps) this.triple();
      sum('plain', k, !wraps);
      this.reduce();
    });
  }

  /** Adds a(i) times the coefficient of B that is `offset` places above b(k). */
  private add(i: number, offset: number, index: string): void {
    const name = `b(${index})`;
    B.forEach((byte, n) => this.asm.op('ldd', [byte, `Y+${2 * (DEGREE - 1 + offset) + n}`], n ? '' : name));
    for (const n of [0, 1]) this.column.addHalf(this.a(2 * i + n, this.spare), n, B, [`a(${i})`, name]);
  }

  private jump(table: number): void {
    const { asm } = this;
    asm.op('ldi', [B[0], `pm_lo8(${table}f - ${2 * FIRST})`], 'to this column’s first product @loop');
    asm.op('add', [B[0], this.counter], '@loop');
    asm.op('ldi', [B[1], `pm_hi8(${table}f)`], '@loop');
    asm.op('ijmp', [], '@loop');
  }

  private triple(): void {
    this.asm.phase('triple', 'multiply their sum by 3', () => this.column.triple([...B, this.spare]));
  }

  private reduce(): void {
    this.asm.phase('reduce', 'the sum modulo p is coefficient k', () => {
      this.column.addCatchers();
      for (const byte of this.column.reduce(B, this.spare)) this.asm.op('push', [byte]);
    });
  }
}

export function multiply(asm: DirectEmitter): void {
  const output = asm.argument(0);
  asm.point('Z', asm.argument(1), 'A');
  asm.point('Y', asm.argument(2), 'B');
  const result = asm.spillPointer(output, 'r');
  const product = new Product(asm);
  product.loop();
  for (const k of range(LOOPED, DEGREE)) product.unrolled(k);
  asm.phase('store', 'from the stack, since r may be B', () => {
    asm.release(B);
    asm.point('Z', result, 'r');
    for (const n of range(0, BYTES).reverse()) {
      asm.op('pop', [PRODUCT[0]]);
      asm.op('std', [`Z+${n}`, PRODUCT[0]], n % 2 ? `r(${n >> 1})` : '');
    }
  });
}
