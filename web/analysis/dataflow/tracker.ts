/** Follows each byte's origin through the instructions that move and combine it. */
import { addressesWritten, dataAddress } from '../../avr/isa/access';
import type { Instruction } from '../../avr/isa/decode';
import type { Machine } from '../../avr/sim/machine';
import { combined, named, NO_ORIGIN, type Origin, PRODUCT_HALVES, scaled } from './origin';

/** One addition to, or subtraction from, a byte. */
export interface Addition {
  previous?: Addition;
  cycle: number;
  pc: number;
  /** Additions that one carry chain links have the same number. */
  chain: number;
  sign: 1 | -1;
  source: TrackedByte;
  value: number;
  carryOut: number;
}

/** What is known of a register or a byte of RAM. */
export interface TrackedByte {
  origin: Origin;
  /** How it came to be: its origin before any addition, and the latest addition since. */
  base: Origin;
  latest?: Addition;
  /** It has taken in a carry with nothing else, as a counter of carries does. */
  counts: boolean;
}

export const trackedByte = (origin: Origin): TrackedByte => ({ origin, base: origin, counts: false });

export const BLANK = trackedByte(NO_ORIGIN);

export class Tracker {
  private readonly cells = new Map<number, TrackedByte>();
  private multiplications = 0;
  private chain = 0;
  private carryContinuesChain = false;

  /** @param followsProducts if not, what a MUL gives has no origin, and nor has any sum of such bytes */
  constructor(private readonly followsProducts = true) {}

  get(address: number): TrackedByte {
    return this.cells.get(address) ?? BLANK;
  }

  set(address: number, cell: TrackedByte): void {
    this.cells.set(address, cell);
  }

  /** Takes account of the instruction that the machine is about to run. Returns the addresses written. */
  follow(instruction: Instruction, machine: Machine): number[] {
    const { effect, flags } = instruction.form;
    const written = addressesWritten(instruction, machine.data);
    const results = this.resultsOf(instruction, machine);
    written.forEach((address, i) => this.set(address, results[i] ?? BLANK));
    if (flags.includes('C')) this.carryContinuesChain = effect === 'add' || effect === 'subtract';
    return written;
  }

  private resultsOf(instruction: Instruction, machine: Machine): TrackedByte[] {
    const { form, d, r, wide } = instruction;
    switch (form.effect) {
      case 'move':
        return wide ? [this.get(r), this.get(r + 1)] : [this.get(r)];
      case 'load':
      case 'pop':
        return [this.get(dataAddress(instruction, machine.data))];
      case 'store':
      case 'push':
        return [this.get(r)];
      case 'add':
      case 'subtract':
        return [this.summed(instruction, machine)];
      case 'negate':
        return [trackedByte(scaled(this.get(d).origin, -1))];
      case 'logic':
        return [this.masked(instruction, machine.data)];
      case 'multiply': {
        if (!this.followsProducts) return [];
        const number = this.multiplications++;
        return PRODUCT_HALVES.map((half) => trackedByte(named(half, number)));
      }
      default:
        return [];
    }
  }

  private summed({ form, d, r, k, pc }: Instruction, { data, cycle, carry }: Machine): TrackedByte {
    const sign = form.effect === 'add' ? 1 : -1;
    const takesCarry = form.mnemonic.includes('c');
    if (!takesCarry || !this.carryContinuesChain) this.chain++;
    const [target, source] = [this.get(d), this.get(r)];
    if (d === r) return trackedByte(sign > 0 ? scaled(target.origin, 2) : NO_ORIGIN);

    if (!this.followsProducts && target === BLANK && source === BLANK) return BLANK;

    const value = r < 0 ? k : data[r];
    const carryOut = ((data[d] + sign * (value + (takesCarry ? carry : 0))) >> 8) & 1;
    return {
      origin: combined(target.origin, sign, source.origin),
      base: target.base,
      latest: { previous: target.latest, cycle, pc, chain: this.chain, sign, source, value, carryOut },
      counts: target.counts || (takesCarry && source.origin.length === 0),
    };
  }

  /** A mask is a byte of 00 or FF that has no origin. By its value in this run, it keeps, drops or negates. */
  private masked({ form, d, r, k }: Instruction, data: Uint8Array): TrackedByte {
    if (d === r) return form.mnemonic === 'eor' ? BLANK : this.get(d);
    const operands = [
      { cell: this.get(r), value: r < 0 ? k : data[r] },
      { cell: this.get(d), value: data[d] },
    ];
    const mask = operands.find(
      ({ cell, value }) => cell.origin.length === 0 && (value === 0 || value === 0xff),
    );
    const other = operands.find((operand) => operand !== mask)?.cell;
    if (!mask || !other) return BLANK;
    if (form.mnemonic === 'eor') return mask.value ? trackedByte(scaled(other.origin, -1)) : other;
    return mask.value ? other : BLANK;
  }
}
