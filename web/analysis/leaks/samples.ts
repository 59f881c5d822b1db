/**
 * The values that a byte could have had with another secret. They tell which bytes a store at a secret address might
 * have written.
 *
 * Most bytes that depend on a secret could hold anything, and their labels have the bit ANY_VALUE. But a pointer that a
 * secret chooses comes from a flag, or from a few bits that a mask cuts out. Such bits are given each of their values,
 * spread over 16 samples, and whatever is computed from them is computed for each sample. Few of those values
 * ever become an address, so each is computed only when it is asked for.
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

/** One execution of an instruction, with all that is needed to repeat it for each sample. */
interface Step {
  pc: number;
  effects: Effects;
  /** Each operand's samples, or its value if that is public. */
  operands: (Sampled | number)[];
  /** The real SREG, and the samples of each flag that is read and is not public. */
  sreg: number;
  flags: (Sampled | undefined)[];
  /** The longest chain of steps that wait to be computed, this one included. */
  depth: number;
  /** Once it is computed, the samples of each result, and last those of SREG. */
  outputs?: Uint8Array[];
}

/** The samples themselves, or the output of a step that gives them. Those of a flag are whole bytes of SREG. */
type Sampled = Uint8Array | { step: Step; output: number };

/** A longer chain is computed at once, which bounds the memory and the recursion. */
const MAX_DEPTH = 32;

const depthOf = (input: Sampled | number | undefined): number =>
  typeof input === 'object' && 'step' in input ? input.step.depth : 0;

const bySample = (byteIn: (sample: number) => number): Uint8Array => {
  const bytes = new Uint8Array(SAMPLES);
  for (let i = 0; i < SAMPLES; i++) bytes[i] = byteIn(i);
  return bytes;
};

export class Samples {
  /** The samples of each location that has them. */
  private readonly sampled = new Array<Sampled>(LOCATIONS + 2).fill(new Uint8Array(SAMPLES));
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
    if (hasSamples(this.labels[from])) this.sampled[to] = this.sampled[from];
  }

  /** The value of a pointer in one sample. */
  pointerIn(sample: number, data: Uint8Array, pointer: number): number {
    return this.byteIn(sample, data, pointer) | (this.byteIn(sample, data, pointer + 1) << 8);
  }

  stepPointer(data: Uint8Array, pointer: number, step: number): void {
    const low = bySample((i) => this.pointerIn(i, data, pointer) + step);
    this.sampled[pointer + 1] = bySample((i) => (this.pointerIn(i, data, pointer) + step) >> 8);
    this.sampled[pointer] = low;
  }

  /** Loads a register from another address in each sample. */
  gather(register: number, data: Uint8Array, addresses: Int32Array): void {
    this.sampled[register] = bySample((i) => this.byteIn(i, data, addresses[i]));
  }

  /** Gives samples to the results of the ALU's next instruction. Returns false if they could be anything. */
  compute({ next, data }: Machine): boolean {
    const { labels, sampled } = this;
    let effects = this.effectsByPc.get(next.pc);
    if (!effects) this.effectsByPc.set(next.pc, (effects = effectsOf(next)));
    if (!this.sampleInputs(next, effects, data)) return false;
    const operands = effects.operands.map((at) => (labels[at] === 0 ? data[at] : sampled[at]));
    const flags = effects.flagsRead.map((bit) =>
      labels[FLAG_LOCATIONS[bit]] === 0 ? undefined : sampled[FLAG_LOCATIONS[bit]],
    );
    const depth =
      1 + Math.max(depthOf(operands[0]), depthOf(operands[1]), depthOf(flags[0]), depthOf(flags[1]));
    const step: Step = { pc: next.pc, effects, operands, sreg: data[SREG], flags, depth, outputs: undefined };
    if (depth > MAX_DEPTH) this.evaluate(step);
    const { results, flagsWritten } = effects;
    for (let output = 0; output < results.length; output++) sampled[results[output]] = { step, output };
    const sregs = { step, output: results.length };
    for (const bit of flagsWritten) sampled[FLAG_LOCATIONS[bit]] = sregs;
    return true;
  }

  private valuesOf(sampled: Sampled): Uint8Array {
    return 'step' in sampled
      ? (sampled.step.outputs ?? this.evaluate(sampled.step))[sampled.output]
      : sampled;
  }

  /** Executes the step once for each sample, and then lets go of its inputs. */
  private evaluate(step: Step): Uint8Array[] {
    const { alu } = this;
    const { pc, effects } = step;
    const operands = step.operands.map((one) =>
      typeof one === 'number' ? bySample(() => one) : this.valuesOf(one),
    );
    const flags = step.flags.map((one) => one && this.valuesOf(one));
    const written = [...effects.results, SREG];
    const outputs = written.map(() => new Uint8Array(SAMPLES));
    for (let i = 0; i < SAMPLES; i++) {
      effects.operands.forEach((register, n) => (alu.data[register] = operands[n][i]));
      alu.data[SREG] = effects.flagsRead.reduce(
        (sreg, bit, n) => (sreg & ~(1 << bit)) | ((flags[n]?.[i] ?? sreg) & (1 << bit)),
        step.sreg,
      );
      alu.restore({ cycle: 0, pc, data: NOTHING });
      alu.step();
      written.forEach((at, n) => (outputs[n][i] = alu.data[at]));
    }
    Object.assign(step, { outputs, operands: [], flags: [], depth: 0 });
    return outputs;
  }

  private byteIn(sample: number, data: Uint8Array, location: number): number {
    return this.labels[location] === 0 ? data[location] : this.valuesOf(this.sampled[location])[sample];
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
    this.sampled[location] = bySample((i) => subsets[order[i] % subsets.length]);
  }
}
