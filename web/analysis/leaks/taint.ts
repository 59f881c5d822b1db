/**
 * Dynamic taint tracking through registers, flags, RAM and the stack. Each secret has a label, and a set of labels
 * is a bit mask.
 */
import type { Program } from '../../avr/formats/program';
import { dataAddress } from '../../avr/isa/access';
import { SREG, wordAt } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import type { Machine } from '../../avr/sim/machine';
import type { Observer } from '../../run/replay';
import { FLAG_LOCATIONS } from './dependencies';
import * as layout from './rules';
import * as sampling from './samples';

// Copied into constants of this module, the offsets are compiled into the hot loop.
const { SOURCE, SINK, UNSEEN, SUM, MASK, MOVE, OTHER, ROW, CONTROL_DEPENDENCE, ADDRESSING } = layout;
const { FIRST_FROM, FIRST_TO, LAST_FROM, LAST_TO, REPLACED, REPLACED_BY, OPERANDS, RULES: rules } = layout;
const { ANY_VALUE, SAMPLES, Samples, hasSamples } = sampling;

/** How far a byte of a secret can move a pointer. */
const INDEX_REACH = 255;

/** The labels for a value that is computed from these, and has no samples. */
const unsampled = (labels: number): number => labels && labels | ANY_VALUE;

function hasMoreThanTwo(values: Int32Array): boolean {
  const second = values.find((value) => value !== values[0]);
  return values.some((value) => value !== values[0] && value !== second);
}

/** Called for an instruction whose successor, or whose address, depends on these labels. */
export type Listener = (machine: Machine, what: 'path' | 'address', labels: number) => void;

export class Taint implements Observer {
  /** The labels of each location. */
  private readonly labels = new Uint16Array(SINK + 1);
  /**
   * Registers of one family differ by a public amount, mod 256. A loop often runs until a pointer meets its end. If
   * a secret chose the pointer, then both the pointer and its end depend on that secret, but their equality does
   * not.
   */
  private readonly families = new Int32Array(SINK + 1).map((_, location) => location);
  private readonly samples: sampling.Samples;
  /** The address of the present load or store, in each sample. */
  private readonly addresses = new Int32Array(SAMPLES);
  /** By address, 1 for a saved register or a return address, which is part of no array. */
  private readonly isPushed = new Uint8Array(SINK + 1);

  /** @param isSampling makes a store at a secret address mark fewer bytes, but takes up to twice as long */
  constructor(
    private readonly program: Program,
    private readonly listener: Listener,
    private readonly isSampling = false,
  ) {
    this.samples = new Samples(program, this.labels);
  }

  /** Replaces the labels of `count` locations. There are 15 labels. */
  mark(labels: number, first: number, count = 1): void {
    this.labels.fill(unsampled(labels), first, first + count);
  }

  labelsOf(location: number): number {
    return this.labels[location] & ~ANY_VALUE;
  }

  /** Propagates the labels through the instruction that is about to run. */
  before(machine: Machine): void {
    const { labels, families } = this;
    const row = this.program.flash[machine.pc] * ROW;
    if (rules[row] === UNSEEN) rules.set(layout.rowOf(machine.next), row);
    const kind = rules[row];
    if (kind === OTHER) this.checkSinks(machine, row);

    if (kind !== SUM || !this.movesPointer(machine, row)) {
      families[SOURCE]++; // a family that no register has yet
      families[rules[row + REPLACED]] = families[rules[row + REPLACED_BY]];
      if (rules[row + REPLACED + 1] !== SINK) {
        families[SOURCE]++;
        families[rules[row + REPLACED + 1]] = families[rules[row + REPLACED_BY + 1]];
      }
    }
    let first = this.union(row + FIRST_FROM) | labels[rules[row + FIRST_FROM + 3]];
    let all = this.union(row + LAST_FROM);
    if (this.isSampling && kind !== OTHER && (first | all) !== 0 && this.sample(machine, row, kind)) {
      first &= ~ANY_VALUE;
      all &= ~ANY_VALUE;
    }
    labels[rules[row + FIRST_TO]] = first;
    // These stores are the hottest code, and run faster without a loop.
    labels[rules[row + LAST_TO]] = labels[rules[row + LAST_TO + 1]] = labels[rules[row + LAST_TO + 2]] = all;
    labels[rules[row + LAST_TO + 3]] = labels[rules[row + LAST_TO + 4]] = all;
    labels[rules[row + LAST_TO + 5]] = labels[rules[row + LAST_TO + 6]] = all;
  }

  /** Gives samples to the results of an instruction on registers. Returns true if it has computed new ones. */
  private sample(machine: Machine, row: number, kind: number): boolean {
    const { labels, samples } = this;
    if (kind === MOVE) {
      samples.copy(rules[row + FIRST_TO], rules[row + FIRST_FROM]);
      samples.copy(rules[row + LAST_TO], rules[row + LAST_FROM]);
      return false;
    }
    const operands = labels[rules[row + OPERANDS]] | labels[rules[row + OPERANDS + 1]];
    return (operands < ANY_VALUE || kind === MASK) && samples.compute(machine);
  }

  /** The union of the labels of three consecutive locations in a row. */
  private union(at: number): number {
    const { labels } = this;
    return labels[rules[at]] | labels[rules[at + 1]] | labels[rules[at + 2]];
  }

  /** If one operand of an ADD or SUB is public, the result stays in the other operand's family. */
  private movesPointer(machine: Machine, row: number): boolean {
    const { labels, families } = this;
    const [d, r] = [rules[row + LAST_FROM], rules[row + LAST_FROM + 1]];
    if (d === SOURCE) return false; // a register less itself
    if (labels[r] === 0) return true;
    if (labels[d] !== 0 || machine.next.form.operator !== '+') return false;
    families[d] = families[r];
    return true;
  }

  /** Reports an address or a path that depends on a label. */
  private checkSinks(machine: Machine, row: number): void {
    const { form, d, r, pointer, pointerStep } = machine.next;
    const isSettled = form.operator === '==' && this.families[d] === this.families[r];
    const byAddress = this.union(row + ADDRESSING);
    const byPath = (isSettled ? 0 : this.union(row + CONTROL_DEPENDENCE)) | this.access(machine, byAddress);
    if (pointerStep !== 0 && hasSamples(byAddress))
      this.samples.stepPointer(machine.data, pointer, pointerStep);
    if (byAddress) this.listener(machine, 'address', byAddress & ~ANY_VALUE);
    if (byPath) this.listener(machine, 'path', byPath & ~ANY_VALUE);
  }

  /**
   * Propagates labels to or from memory, together with the address's labels. Returns the labels of a return
   * address.
   */
  private access(machine: Machine, byAddress: number): number {
    const { labels, isPushed } = this;
    const instruction = machine.next;
    let returned = 0;
    switch (instruction.form.effect) {
      case 'load':
      case 'pop':
      case 'input':
        this.load(machine, instruction, byAddress);
        break;
      case 'loadFlash':
        labels[instruction.d] = unsampled(byAddress);
        break;
      case 'store':
      case 'push':
      case 'output':
        // SBI and CBI leave seven bits as they were.
        if (instruction.r >= 0) this.store(machine, instruction, byAddress);
        break;
      case 'call':
        for (let i = 0; i < this.program.chip.pcBytes; i++) {
          labels[machine.sp - i] = unsampled(byAddress);
          isPushed[machine.sp - i] = Number(instruction.k !== instruction.pc + 1); // `rcall .` makes a frame
        }
        break;
      case 'return':
        for (let i = 1; i <= this.program.chip.pcBytes; i++) returned |= labels[machine.sp + i];
        break;
      default:
    }
    return returned;
  }

  private load({ data }: Machine, instruction: Instruction, byAddress: number): void {
    const { labels, samples } = this;
    const { d, pointer } = instruction;
    const address = dataAddress(instruction, data);
    let loaded = labels[address];
    if (address === SREG) loaded = unsampled(FLAG_LOCATIONS.reduce((all, flag) => all | labels[flag], 0));
    if (byAddress === 0) samples.copy(d, address);
    else if (loaded >= ANY_VALUE || pointer < 0 || !hasSamples(byAddress)) loaded |= ANY_VALUE;
    else {
      // A secret bit may choose between two pointers in memory. A larger table holds data, which needs no samples.
      const addresses = this.sampleAddresses(data, pointer, address);
      for (let i = 0; i < SAMPLES; i++) loaded |= labels[addresses[i]];
      if (hasMoreThanTwo(addresses)) loaded |= ANY_VALUE;
      else samples.gather(d, data, addresses);
    }
    labels[d] = byAddress | loaded;
  }

  private store({ data }: Machine, instruction: Instruction, byAddress: number): void {
    const { labels, families } = this;
    const { form, r, pointer } = instruction;
    const address = dataAddress(instruction, data);
    const stored = unsampled(byAddress) | labels[r];
    this.samples.copy(address, r);
    if (address === SREG) for (const flag of FLAG_LOCATIONS) labels[flag] = unsampled(stored);
    else labels[address] = stored;
    families[address] = ++families[SOURCE]; // a pointer can reach a register
    this.isPushed[address] = Number(form.effect === 'push');
    if (byAddress === 0 || pointer < 0) return;

    // A byte that the store might have written reveals the secret by being left as it was.
    if (hasSamples(byAddress)) {
      const addresses = this.sampleAddresses(data, pointer, address);
      for (let i = 0; i < SAMPLES; i++) labels[addresses[i]] |= stored;
    } else this.markAround(address, stored);
  }

  /** A sample that leaves RAM cannot really occur, so it gets the real address. */
  private sampleAddresses(data: Uint8Array, pointer: number, address: number): Int32Array {
    const { ramStart, ramEnd } = this.program.chip;
    const displacement = address - wordAt(data, pointer);
    for (let i = 0; i < SAMPLES; i++) {
      const other = this.samples.pointerIn(i, data, pointer) + displacement;
      this.addresses[i] = other >= ramStart && other < ramEnd ? other : address;
    }
    return this.addresses;
  }

  /** Marks the variable that holds the address, or else all that is within reach of it. */
  private markAround(address: number, stored: number): void {
    const { parts, chip } = this.program;
    const object = parts.objects.find((one) => one.address <= address && address < one.address + one.size);
    const start = object?.address ?? Math.max(chip.ramStart, address - INDEX_REACH);
    const end = object
      ? object.address + object.size
      : Math.min(chip.ramEnd - chip.pcBytes, address + INDEX_REACH + 1);
    for (let other = start; other < end; other++) if (!this.isPushed[other]) this.labels[other] |= stored;
  }
}
