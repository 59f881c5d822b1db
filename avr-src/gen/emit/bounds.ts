/**
 * Proves that every carry which a routine drops is 0.
 *
 * An addition keeps x + y + carry in = sum + 256·carry out. So, going back from the dropped carry, each sum and
 * carry gives way to what it was made from, and the carry is at most a weighted sum of earlier values. Once the
 * largest that this can be is below 1, the carry is 0.
 */
import { type Byte, type Emitter, KEEPS_CARRY, type Operation, READS_CARRY } from './emitter';

/** A byte or a carry. */
interface Value {
  most: number;
  /** The number that it is a byte of, where that has a tighter bound than its bytes alone. */
  whole?: { bytes: Value[]; most: bigint };
}

interface Addition {
  terms: Value[];
  sum: Value;
  carry: Value;
}

/** Weights are fractions of this, so they are exact over 80 bytes. */
const ONE = 256n ** 80n;

/** weight / 256^bytes. It is rounded up, since a weight that is too small could prove a false bound. */
const scaleDown = (weight: bigint, bytes: number): bigint => -(-weight >> BigInt(8 * bytes));

const ADDS = new Set<string>(['add', 'adc', 'lsl', 'rol']);
const SUBTRACTS = new Set<string>(['sub', 'sbc']);

/** No byte above F9 is a square modulo 256. */
const LOW_BYTE_OF_SQUARE = 0xf9;

/** A weighted sum of values, and the largest that it can be. */
class Estimate {
  private readonly weights = new Map<Value, bigint>();
  most = 0n;

  weightOf(value: Value): bigint {
    return this.weights.get(value) ?? 0n;
  }

  add(value: Value, weight: bigint): void {
    this.most -= this.shareOf(value);
    this.weights.set(value, this.weightOf(value) + weight);
    this.most += this.shareOf(value);
  }

  /** What the value can add to the sum, with the rest of its number. */
  private shareOf(value: Value): bigint {
    const { bytes, most } = value.whole ?? { bytes: [value], most: BigInt(value.most) };
    let [byBytes, heaviest] = [0n, 0n];
    bytes.forEach((byte, i) => {
      const weight = this.weightOf(byte);
      byBytes += weight * BigInt(byte.most);
      if (scaleDown(weight, i) > heaviest) heaviest = scaleDown(weight, i);
    });
    return byBytes < heaviest * most ? byBytes : heaviest * most;
  }
}

/** Whether the last of these additions cannot carry. */
function cannotCarry(additions: readonly Addition[]): boolean {
  const estimate = new Estimate();
  estimate.add(additions[additions.length - 1].carry, ONE);
  for (let at = additions.length - 1; at >= 0 && estimate.most >= ONE; at--) {
    const { terms, sum, carry } = additions[at];
    const [ofSum, ofCarry] = [estimate.weightOf(sum), estimate.weightOf(carry)];
    if (ofSum === 0n && ofCarry === 0n) continue;
    estimate.add(sum, -ofSum);
    estimate.add(carry, -ofCarry);
    const throughCarry = scaleDown(ofCarry, 1);
    for (const term of terms) estimate.add(term, ofSum > throughCarry ? ofSum : throughCarry);
  }
  return estimate.most < ONE;
}

class Checker {
  private readonly values = new Map<Byte, Value>();
  private readonly stored = new Map<number, Value>();
  private readonly additions: Addition[] = [];
  private flag: Value = { most: 1 };
  /** The addition or subtraction whose carry is in the flag, until that is read. */
  private unread?: { mnemonic: string; where: string };
  private path = '';

  constructor(private readonly asm: Emitter) {}

  run(): void {
    for (const operation of this.asm.operations) {
      this.follow(operation);
      if (operation.wraps) this.unread = undefined;
      for (const { bytes, most } of operation.bounds ?? []) {
        const ceilings = bytes.map((byte) => this.valueOf(byte).most);
        this.bind(bytes, ceilings, most);
      }
    }
    this.dropCarry();
  }

  private follow(operation: Operation): void {
    switch (operation.kind) {
      case 'phase':
        this.path = operation.path;
        break;
      case 'modify':
      case 'compare':
        this.compute(operation);
        break;
      case 'clear':
        this.values.set(operation.result, { most: 0 });
        break;
      case 'mask':
        this.unread = undefined;
        break;
      case 'mul': {
        this.dropCarry();
        const [x, y] = operation.reads.map((byte) => this.valueOf(byte));
        const most = x.most * y.most;
        this.bind(operation.results, [x === y ? LOW_BYTE_OF_SQUARE : 0xff, most >> 8], BigInt(most));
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

  private compute(operation: Operation & { kind: 'modify' | 'compare' }): void {
    const { mnemonic, reads, comment } = operation;
    if (KEEPS_CARRY.has(mnemonic)) return;
    const carryIn = READS_CARRY.has(mnemonic) ? [this.flag] : [];
    if (carryIn.length > 0) this.unread = undefined;
    this.dropCarry();
    if (ADDS.has(mnemonic) || SUBTRACTS.has(mnemonic))
      this.unread = { mnemonic, where: `${comment ? ` (${comment})` : ''} in phase ${this.path}` };
    if (operation.kind === 'compare' || !ADDS.has(mnemonic)) return;

    const terms = [this.valueOf(reads[0]), this.valueOf(reads.at(1) ?? reads[0]), ...carryIn];
    const most = terms.reduce((total, term) => total + term.most, 0);
    const sum = { most: Math.min(most, 0xff) };
    this.flag = { most: most >> 8 };
    this.values.set(operation.result, sum);
    this.additions.push({ terms, sum, carry: this.flag });
  }

  private dropCarry(): void {
    const { unread } = this;
    if (unread && !(ADDS.has(unread.mnemonic) && cannotCarry(this.additions)))
      throw new Error(`${unread.mnemonic}${unread.where} drops a carry that is not proved to be 0`);
    this.unread = undefined;
    this.flag = { most: 1 };
  }

  /** From here on these bytes are one number, whatever they were made from. */
  private bind(bytes: readonly Byte[], ceilings: number[], most: bigint): void {
    const whole = { bytes: [] as Value[], most };
    whole.bytes = ceilings.map((ceiling) => ({ most: ceiling, whole }));
    bytes.forEach((byte, i) => this.values.set(byte, whole.bytes[i]));
  }

  private valueOf(byte: Byte): Value {
    const { home } = byte;
    const constant = home?.kind === 'constant' ? this.asm.constants.get(home.name)?.[home.offset] : undefined;
    const value = this.values.get(byte) ?? { most: home?.kind === 'zero' ? 0 : (constant ?? 0xff) };
    this.values.set(byte, value);
    return value;
  }
}

/** Refuses a routine that drops a carry or a borrow, unless that is proved to be 0 or is declared with `wrap`. */
export const checkCarries = (asm: Emitter): void => new Checker(asm).run();
