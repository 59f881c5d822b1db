/**
 * The values that a byte could have had with another secret. They tell which bytes a store at a secret address might
 * have written.
 *
 * Most bytes that depend on a secret could hold anything, and their labels have the bit ANY_VALUE. But a pointer that a
 * secret chooses comes from a flag, or from a few bits that a mask cuts out. Such bits are given each of their values,
 * spread over 16 samples, and whatever is computed from them is computed for each sample.
 */
import type { Program } from '../../avr/formats/program';
import { registersWritten } from '../../avr/isa/access';
import { FLAGS, SREG } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import { Machine } from '../../avr/sim/machine';
import { range } from '../../lib/collections';
import { seededBytes } from '../../run/random';
import { FLAG_LOCATIONS, LOCATIONS, operandsOf } from './dependencies';

/** Not a secret's label, but a bit beside those labels. */
export const ANY_VALUE = 0x8000;

const SAMPLED_BITS = 4;
export const SAMPLES = 2 ** SAMPLED_BITS;

export const hasSamples = (labels: number): boolean => labels !== 0 && labels < ANY_VALUE;

/** Orders of the samples. Each new secret bit takes the next, so that two such bits meet in all combinations. */
const ORDERS = range(251).map((seed) => {
  const keys = seededBytes(seed + 1)(SAMPLES);
  return range(SAMPLES).sort((a, b) => keys[a] - keys[b]);
});

/** By mask, the bytes that have no other bits. */
const SUBSETS = range(256).map((mask) => {
  const subsets = [0];
  for (let byte = mask; byte > 0; byte = (byte - 1) & mask) subsets.push(byte);
  return subsets;
});

const bitsOf = (letters: string): number[] =>
  FLAGS.flatMap(([letter], bit) => (letters.includes(letter) ? [bit] : []));

interface Effects {
  operands: number[];
  results: number[];
  flagsRead: number[];
  flagsWritten: number[];
}

const effectsOf = (instruction: Instruction): Effects => ({
  operands: operandsOf(instruction),
  results: registersWritten(instruction),
  flagsRead: bitsOf(instruction.form.flagsRead),
  flagsWritten: bitsOf(instruction.form.flagsWritten),
});

const NOTHING = new Uint8Array(0);

export class Samples {
  /** The samples of each location that has them. Those of a flag are whole bytes of SREG. */
  private readonly values = new Uint8Array(LOCATIONS * SAMPLES);
  private readonly sregs = new Uint8Array(SAMPLES);
  /** The inputs of the present instruction in each sample, as one number. */
  private readonly keys = new Int32Array(SAMPLES);
  /** The machine that computes the samples. */
  private readonly alu: Machine;
  private readonly effectsByPc = new Map<number, Effects>();
  private draws = 0;

  constructor(
    program: Program,
    private readonly labels: Uint16Array,
  ) {
    this.alu = new Machine(program);
  }

  copy(to: number, from: number): void {
    if (hasSamples(this.labels[from]))
      this.values.copyWithin(to * SAMPLES, from * SAMPLES, (from + 1) * SAMPLES);
  }

  /** The value of a pointer in one sample. */
  pointerIn(sample: number, data: Uint8Array, pointer: number): number {
    return this.byteIn(sample, data, pointer) | (this.byteIn(sample, data, pointer + 1) << 8);
  }

  stepPointer(data: Uint8Array, pointer: number, step: number): void {
    for (let i = 0; i < SAMPLES; i++) {
      const value = this.pointerIn(i, data, pointer) + step;
      this.values[pointer * SAMPLES + i] = value;
      this.values[(pointer + 1) * SAMPLES + i] = value >> 8;
    }
  }

  /** Loads a register from another address in each sample. */
  gather(register: number, data: Uint8Array, addresses: Int32Array): void {
    for (let i = 0; i < SAMPLES; i++)
      this.values[register * SAMPLES + i] = this.byteIn(i, data, addresses[i]);
  }

  /** Computes the samples of the results of the ALU's next instruction. Returns false if they could be anything. */
  compute({ next, data }: Machine): boolean {
    const { labels, values, sregs, keys, alu } = this;
    let effects = this.effectsByPc.get(next.pc);
    if (!effects) this.effectsByPc.set(next.pc, (effects = effectsOf(next)));
    const { operands, results, flagsRead, flagsWritten } = effects;
    if (!this.sampleInputs(next, effects, data)) return false;
    for (let i = 0; i < SAMPLES; i++) {
      let sreg = data[SREG];
      for (const bit of flagsRead)
        if (labels[FLAG_LOCATIONS[bit]] !== 0)
          sreg = (sreg & ~(1 << bit)) | (values[FLAG_LOCATIONS[bit] * SAMPLES + i] & (1 << bit));
      let key = sreg;
      for (const register of operands)
        key = (key << 8) | (alu.data[register] = this.byteIn(i, data, register));
      keys[i] = key;
      // Most samples have the same inputs as an earlier one.
      let same = 0;
      while (keys[same] !== key) same++;
      if (same === i) {
        alu.data[SREG] = sreg;
        alu.restore({ cycle: 0, pc: next.pc, data: NOTHING });
        alu.step();
      }
      for (const register of results)
        values[register * SAMPLES + i] = same === i ? alu.data[register] : values[register * SAMPLES + same];
      sregs[i] = same === i ? alu.data[SREG] : sregs[same];
    }
    for (const bit of flagsWritten) values.set(sregs, FLAG_LOCATIONS[bit] * SAMPLES);
    return true;
  }

  private byteIn(sample: number, data: Uint8Array, location: number): number {
    return this.labels[location] === 0 ? data[location] : this.values[location * SAMPLES + sample];
  }

  /** Gives samples to the inputs that could hold anything, if only a few bits of them count. */
  private sampleInputs(
    instruction: Instruction,
    { operands, flagsRead }: Effects,
    data: Uint8Array,
  ): boolean {
    const { labels } = this;
    // An offset is a secret times a size. A product of two secrets is data.
    if (instruction.form.effect === 'multiply' && operands.every((register) => labels[register] !== 0))
      return false;
    const wide = operands.find((register) => labels[register] >= ANY_VALUE);
    if (wide !== undefined) {
      const other = instruction.d + instruction.r - wide;
      const mask = instruction.r < 0 ? instruction.k : labels[other] === 0 ? data[other] : 0xff;
      if (instruction.form.operator !== '&' || SUBSETS[mask].length > SAMPLES) return false;
      this.draw(wide, mask);
    }
    for (const bit of flagsRead) {
      const flag = FLAG_LOCATIONS[bit];
      if (labels[flag] < ANY_VALUE) continue;
      // Z flows into nothing but Z. Any other flag that joins a sampled byte is counting carries, which has no end.
      if (FLAGS[bit][0] !== 'Z' && operands.some((register) => labels[register] !== 0)) return false;
      this.draw(flag, 1 << bit);
      labels[flag] &= ~ANY_VALUE;
    }
    return true;
  }

  /** Gives a location each value that the bits of the mask can have. */
  private draw(location: number, mask: number): void {
    const [order, subsets] = [ORDERS[this.draws++ % ORDERS.length], SUBSETS[mask]];
    for (let i = 0; i < SAMPLES; i++)
      this.values[location * SAMPLES + i] = subsets[order[i] % subsets.length];
  }
}
