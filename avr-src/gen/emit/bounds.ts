/**
 * Proves that every carry which a routine drops is 0.
 *
 * An addition satisfies x + y + carry in = sum + 256·carry out. The proof walks backwards from the dropped carry, and
 * substitutes the operands for each sum and carry. This bounds the carry by a weighted sum of earlier values. Once
 * the maximum of that sum is below 1, the carry is 0.
 */
import { readsCarry, writesCarry } from '../../../web/avr/isa/effects';
import { formNamed } from '../../../web/avr/isa/instructions';
import type { Byte, ByteOperation, Emitter } from './emitter';

/** A byte or a carry, with an upper bound. */
interface Value {
  max: number;
  /** The number that it is a byte of, where that has a tighter bound than its bytes alone. */
  whole?: { bytes: Value[]; max: bigint };
}

interface Addition {
  terms: Value[];
  sum: Value;
  carry: Value;
}

/** Weights are fixed-point numbers with this denominator, so they are exact over 80 bytes. */
const ONE = 256n ** 80n;

/** weight / 256^bytes. It is rounded up, since a weight that is too small could prove a false bound. */
const scaleDown = (weight: bigint, bytes: number): bigint => -(-weight >> BigInt(8 * bytes));

/** No byte above F9 is a square modulo 256. */
const LOW_BYTE_OF_SQUARE = 0xf9;

/** A weighted sum of values, and the largest that it can be. */
class Estimate {
  private readonly weights = new Map<Value, bigint>();
  max = 0n;

  weightOf(value: Value): bigint {
    return this.weights.get(value) ?? 0n;
  }

  add(value: Value, weight: bigint): void {
    this.max -= this.shareOf(value);
    this.weights.set(value, this.weightOf(value) + weight);
    this.max += this.shareOf(value);
  }

  /** The most that a value can contribute to the sum, together with the other bytes of its number. */
  private shareOf(value: Value): bigint {
    const { bytes, max } = value.whole ?? { bytes: [value], max: BigInt(value.max) };
    let [byBytes, heaviest] = [0n, 0n];
    bytes.forEach((byte, i) => {
      const weight = this.weightOf(byte);
      byBytes += weight * BigInt(byte.max);
      if (scaleDown(weight, i) > heaviest) heaviest = scaleDown(weight, i);
    });
    return byBytes < heaviest * max ? byBytes : heaviest * max;
  }
}

/** Whether the last of these additions cannot carry. */
function cannotCarry(additions: readonly Addition[]): boolean {
  const estimate = new Estimate();
  estimate.add(additions[additions.length - 1].carry, ONE);
  for (let at = additions.length - 1; at >= 0 && estimate.max >= ONE; at--) {
    const { terms, sum, carry } = additions[at];
    const [ofSum, ofCarry] = [estimate.weightOf(sum), estimate.weightOf(carry)];
    if (ofSum === 0n && ofCarry === 0n) continue;
    estimate.add(sum, -ofSum);
    estimate.add(carry, -ofCarry);
    const throughCarry = scaleDown(ofCarry, 1);
    for (const term of terms) estimate.add(term, ofSum > throughCarry ? ofSum : throughCarry);
  }
  return estimate.max < ONE;
}

class Checker {
  private readonly values = new Map<Byte, Value>();
  private readonly stored = new Map<number, Value>();
  private readonly additions: Addition[] = [];
  private flag: Value = { max: 1 };
  /** The addition or subtraction whose carry is in the flag, until that is read. */
  private unread?: { mnemonic: string; where: string };
  private path = '';

  constructor(private readonly asm: Emitter) {}

  run(): void {
    for (const operation of this.asm.operations) {
      this.follow(operation);
      if (operation.wraps) this.unread = undefined;
      for (const { bytes, max } of operation.bounds ?? []) {
        const ceilings = bytes.map((byte) => this.valueOf(byte).max);
        this.bind(bytes, ceilings, max);
      }
    }
    this.dropCarry();
  }

  private follow(operation: ByteOperation): void {
    switch (operation.kind) {
      case 'phase':
        this.path = operation.path;
        break;
      case 'modify':
      case 'compare':
        this.compute(operation);
        break;
      case 'clear':
        this.values.set(operation.result, { max: 0 });
        break;
      case 'mask':
        this.unread = undefined;
        break;
      case 'mul': {
        this.dropCarry();
        const [x, y] = operation.reads.map((byte) => this.valueOf(byte));
        const max = x.max * y.max;
        this.bind(operation.results, [x === y ? LOW_BYTE_OF_SQUARE : 0xff, max >> 8], BigInt(max));
        break;
      }
      case 'park':
        operation.results.forEach((byte, i) => this.values.set(byte, this.valueOf(operation.reads[i])));
        break;
      case 'store':
        this.stored.set(operation.offset, this.valueOf(operation.reads[0]));
        break;
      case 'load': {
        const value = operation.pointer === this.asm.output && this.stored.get(operation.offset);
        if (value) this.values.set(operation.result, value);
        break;
      }
      case 'advance':
        this.dropCarry();
    }
  }

  private compute(operation: ByteOperation & { kind: 'modify' | 'compare' }): void {
    const { mnemonic, reads, comment } = operation;
    const form = formNamed(mnemonic);
    if (!writesCarry(form)) return;
    const carryIn = readsCarry(form) ? [this.flag] : [];
    if (carryIn.length > 0) this.unread = undefined;
    this.dropCarry();
    if (form.effect === 'add' || form.effect === 'subtract')
      this.unread = { mnemonic, where: `${comment ? ` (${comment})` : ''} in phase ${this.path}` };
    if (operation.kind === 'compare' || form.effect !== 'add') return;

    const terms = [this.valueOf(reads[0]), this.valueOf(reads.at(1) ?? reads[0]), ...carryIn];
    const max = terms.reduce((total, term) => total + term.max, 0);
    const sum = { max: Math.min(max, 0xff) };
    this.flag = { max: max >> 8 };
    this.values.set(operation.result, sum);
    this.additions.push({ terms, sum, carry: this.flag });
  }

  private dropCarry(): void {
    const { unread } = this;
    if (unread && !(formNamed(unread.mnemonic).effect === 'add' && cannotCarry(this.additions)))
      throw new Error(`${unread.mnemonic}${unread.where} drops a carry that is not proved to be 0`);
    this.unread = undefined;
    this.flag = { max: 1 };
  }

  /** Declares that these bytes form one number of at most `max`, and forgets how they were computed. */
  private bind(bytes: readonly Byte[], ceilings: number[], max: bigint): void {
    const whole = { bytes: [] as Value[], max };
    whole.bytes = ceilings.map((ceiling) => ({ max: ceiling, whole }));
    bytes.forEach((byte, i) => this.values.set(byte, whole.bytes[i]));
  }

  private valueOf(byte: Byte): Value {
    const { home } = byte;
    const constant = home?.kind === 'constant' ? this.asm.constants.get(home.name)?.[home.offset] : undefined;
    const value = this.values.get(byte) ?? { max: home?.kind === 'zero' ? 0 : (constant ?? 0xff) };
    this.values.set(byte, value);
    return value;
  }
}

/** Refuses a routine that drops a carry or a borrow, unless that is proved to be 0 or is declared with `wrap`. */
export const checkCarries = (asm: Emitter): void => new Checker(asm).run();
