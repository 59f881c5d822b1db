/**
 * A tape is the arithmetic of one call as straight-line code: only the steps that depend on the inputs, with loops
 * unrolled and with no loads, stores or moves. Playing it on other inputs shows every carry, many times faster than
 * a watched run does.
 */
import type { Moment } from '../../../analysis/dataflow/flow';
import type { Values } from '../../../catalog/model/operand';
import { fromLittleEndian } from '../../../lib/bigint';

/** What a step does with its operands x, y and z. A lookup gives entry 256·y + x of table z. */
export const STEP = { input: 0, sum: 1, difference: 2, and: 3, or: 4, xor: 5, lookup: 6 } as const;

/** Each step gives four bytes: its result, its carry, the high byte of a product, and the T flag. */
export const [CARRY, HIGH, TRANSFER] = [1, 2, 3];

/** One byte that a step gives, as 4·step for its result, and that plus one of the above for the others. */
export type Wire = number;

/** The first steps stand for the constants 0 to 255. */
export const CONSTANTS = 256;
export const constantWire = (value: number): Wire => 4 * value;
export const isConstant = (wire: Wire): boolean => wire < 4 * CONSTANTS;
export const stepOf = (wire: Wire): number => wire >> 2;

/** One execution of an instruction that adds or subtracts bytes which depend on the inputs. */
export interface Sum extends Moment {
  step: number;
  /** How many sums the instruction has formed before, in this call. */
  nth: number;
  /** Its carry reaches the result, a branch or an address. Otherwise the kernel drops that carry. */
  isUsed: boolean;
  /** A branch tests its carry. */
  isTested: boolean;
}

/** One execution of a branch on Z, of a CPSE, or of the last OR that gathers some bytes. */
export interface Equality {
  pc: number;
  /** How many such tests the instruction has made before, in this call. */
  nth: number;
  /** The test passes if all of these are 0. */
  wires: Wire[];
}

export interface TapeParts {
  /** Four numbers for each step: what it does, and then x, y and z. */
  steps: Int32Array;
  tables: Uint32Array[];
  /** The bytes of an input are consecutive steps, the least significant first. */
  inputs: { name: string; size: number; step: number }[];
  outputs: { name: string; wires: Wire[] }[];
  sums: Sum[];
  /** They are worked out only for a search that aims at them. */
  equalities(): Equality[];
  /** The cycles of the call that was recorded. */
  cycles: number;
  /** No branch or address depends on the inputs, so the tape holds for all inputs, and not only for those recorded. */
  isGeneral: boolean;
}

export class Tape {
  /** The value on each wire, as of the last play. */
  readonly values: Uint8Array;
  private readonly words: Uint32Array;

  constructor(readonly parts: TapeParts) {
    this.words = new Uint32Array(parts.steps.length / 4);
    for (let value = 0; value < CONSTANTS; value++) this.words[value] = value;
    this.values = new Uint8Array(this.words.buffer);
  }

  get length(): number {
    return this.words.length - CONSTANTS;
  }

  play(stored: Values): void {
    for (const { name, size, step } of this.parts.inputs) {
      let value = stored[name];
      for (let i = 0, word = 0; i < size; i++, word >>>= 8) {
        if (i % 4 === 0) [word, value] = [Number(BigInt.asUintN(32, value)), value >> 32n];
        this.words[step + i] = word & 0xff;
      }
    }
    this.playFrom(CONSTANTS);
  }

  /** Changes the last play, as if a sum had taken in this much more as its carry. 256 flips the carry that it gives. */
  nudge(sum: number, amount: number): void {
    const isDifference = this.parts.steps[4 * sum] === STEP.difference;
    this.words[sum] = (this.words[sum] + (isDifference ? -amount : amount)) & 0x1ff;
    this.playFrom(sum + 1);
  }

  /** Whether such a nudge would change an output. The last play stays as it is. */
  changesOutputs(sum: number, amount: number): boolean {
    const before = this.values.slice();
    this.nudge(sum, amount);
    const changes = this.parts.outputs.some(({ wires }) => wires.some((w) => this.values[w] !== before[w]));
    this.values.set(before);
    return changes;
  }

  private playFrom(first: number): void {
    const { values, words } = this;
    const { steps, tables } = this.parts;
    for (let step = first, at = 4 * step; step < words.length; step++, at += 4) {
      const kind = steps[at];
      const x = values[steps[at + 1]];
      const y = values[steps[at + 2]];
      const z = steps[at + 3];
      if (kind === STEP.sum) words[step] = x + y + values[z];
      else if (kind === STEP.difference) words[step] = (x - y - values[z]) & 0x1ff;
      else if (kind === STEP.lookup) words[step] = tables[z][(y << 8) | x];
      else if (kind === STEP.xor) words[step] = x ^ y;
      else if (kind === STEP.and) words[step] = x & y;
      else if (kind === STEP.or) words[step] = x | y;
    }
  }

  /** The stored outputs of the last play. */
  get outputs(): Values {
    return Object.fromEntries(
      this.parts.outputs.map(({ name, wires }) => [name, fromLittleEndian(wires.map((w) => this.values[w]))]),
    );
  }

  carryOf(step: number): number {
    return this.values[4 * step + CARRY];
  }

  /** How many bits kept a test from passing, in the last play. */
  distanceToEqual({ wires }: Equality): number {
    let bits = 0;
    for (const wire of wires) for (let rest = this.values[wire]; rest; rest &= rest - 1) bits++;
    return bits;
  }

  /**
   * How far a sum was, in the last play, from giving the other carry. Bytes that sum to FF pass on the carry from
   * below, so each of them brings the goal 256 nearer, and the first other byte says how much is missing.
   */
  distanceToFlip(sum: number): number {
    const { values } = this;
    const { steps } = this.parts;
    for (let step = sum, depth = 0; ; depth++) {
      const at = 4 * step;
      const kind = steps[at];
      const x = values[steps[at + 1]];
      const y = values[steps[at + 2]];
      const missing =
        kind === STEP.sum ? Math.abs(x + y - 0xff) : kind === STEP.difference ? Math.abs(x - y) : 0xff;
      if (missing > 0 || isConstant(steps[at + 3])) return missing - 256 * depth;
      step = stepOf(steps[at + 3]);
    }
  }
}
