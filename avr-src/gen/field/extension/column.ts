/**
 * The accumulator for one coefficient of a product in F_p[X] / (X^11 − 3). It sums 16×16-bit products in 40 bits,
 * with two carry catchers (Kargl et al., Figure 2). The sum stays below 31·2^32.
 */
import { repeat } from '../../integer/chains';
import {
  ADD,
  type DirectEmitter,
  PRODUCT,
  type Register,
  type RegisterPair,
  SHIFT_LEFT,
} from '../../emit/direct';
import { OEF176 } from '../../../curves/extension';

const HALVES = ['low', 'high'];

export class ColumnAccumulator {
  readonly zero: Register;
  readonly bytes: Register[];
  /** The registers that count the carries into bytes 2 and 3. */
  readonly catchers: RegisterPair;

  constructor(private readonly asm: DirectEmitter) {
    const [top, zero] = asm.claimPair();
    this.zero = zero;
    this.bytes = [...asm.claimPair(), ...asm.claimPair(), top];
    this.catchers = asm.claimPair();
    asm.op('clr', [zero], 'zero');
    this.bytes.forEach((byte, i) => asm.mark(byte, `sum${i}`));
    this.catchers.forEach((catcher, i) => asm.mark(catcher, `catcher${i + 2}`));
  }

  clear(): void {
    this.asm.clear([...this.bytes, ...this.catchers], 'clear the sum and its carry catchers', [this.zero]);
  }

  /** Adds byte `i` of one coefficient times both bytes of another: 10 cycles. */
  addHalf(x: Register, i: number, y: readonly Register[], names: [string, string]): void {
    const { asm, bytes, zero } = this;
    y.forEach((byte, j) => {
      const at = i + j;
      asm.op('mul', [x, byte], `${names[0]}.${HALVES[i]}·${names[1]}.${HALVES[j]}`);
      asm.chain(ADD, bytes.slice(at, at + 2), PRODUCT);
      if (at === 2) asm.op('adc', [bytes[4], zero]);
      else asm.op('adc', [this.catchers[at], zero], `catch the carry into byte ${at + 2}`);
    });
  }

  /** Adds the catchers to the sum. They must be cleared before the next product. */
  addCatchers(): void {
    this.asm.chain(ADD, this.bytes.slice(2), [...this.catchers, this.zero], 'add the caught carries');
  }

  /** Multiplies the sum so far by 3, which is what X^11 stands for. `spare` is three registers. */
  triple(spare: readonly Register[]): void {
    const { asm, bytes } = this;
    const copy = [...PRODUCT, ...spare];
    this.addCatchers();
    asm.clear(this.catchers);
    asm.copy(copy, bytes);
    asm.chain(SHIFT_LEFT, copy, [], 'twice the sum');
    asm.chain(ADD, bytes, copy, 'three times');
  }

  /** Adds a number of up to five bytes. `addCatchers` must have been called first. */
  add(addend: readonly Register[], comment: string): void {
    this.asm.chain(ADD, this.bytes, [...addend, ...repeat(this.zero, 5 - addend.length)], comment);
  }

  /**
   * Reduces the sum to below p after `addCatchers`, in three folds by 2^16 = 129. The part above 16 bits is at most
   * 4,129 after the first fold, and 10 after the second. Returns the two bytes. `upper` must take immediates.
   */
  reduce(spare: RegisterPair, upper: Register): Register[] {
    const { asm, zero, catchers: top } = this;
    const [c0, c1, c2, c3, c4] = this.bytes;
    const times = (byte: Register, comment = ''): void => asm.op('mul', [byte, upper], comment);
    /** Adds 129·(low, high) to the two low bytes, but for spare[0], which belongs at byte 1. */
    const fold = (low: Register, high: Register, comment: string): void => {
      times(high, comment);
      asm.copy(spare, PRODUCT);
      times(low);
      asm.chain(ADD, [c0, c1, spare[1]], [...PRODUCT, zero]);
    };
    asm.op('ldi', [upper, 2 ** 16 - Number(OEF176.p)], `2^16 mod p`);
    fold(c2, c3, 'first fold: 129·the upper three bytes');
    times(c4);
    asm.chain(ADD, [c1, ...PRODUCT], [...spare, zero]);
    asm.copy(top, PRODUCT);

    fold(top[0], top[1], 'second fold');
    asm.chain(ADD, [c1, spare[1]], [spare[0], zero]);

    asm.op('inc', [spare[1]], 'third fold, with 129 more: that carries if p must go');
    times(spare[1]);
    asm.chain(ADD, [c0, c1], PRODUCT);
    asm.op('sbc', [c2, c2]);
    asm.op('com', [c2], 'FF if it did not carry');
    asm.op('and', [c2, upper]);
    asm.op('sub', [c0, c2], 'if so, take the 129 off again');
    asm.annotate('@next=C');
    asm.op('sbc', [c1, zero], '@next=C');
    return [c0, c1];
  }
}
