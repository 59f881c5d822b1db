/**
 * Follows what an interrupt would destroy. An interrupt handler writes from the stack pointer downwards, and under
 * IAR's convention also below Y.
 */
import { INTERRUPTS_ON, POINTERS, SPL, SREG, wordAt } from '../../../avr/isa/chip';
import type { Machine } from '../../../avr/sim/machine';
import type { MemoryMap } from './memory-map';
import { type AbiViolation, violationAt } from './violation';

/** A stack, which grows down from `end` to `start`. */
interface Stack {
  start: number;
  end: number;
  /** The lowest byte that is in use. */
  top: number;
  /** No byte below this one has been written since an interrupt last could have come. */
  lowestWritten: number;
  pointerName: string;
}

const emptyStack = (start: number, end: number, pointerName: string): Stack => ({
  start,
  end,
  top: end,
  lowestWritten: end,
  pointerName,
});

export class InterruptModel {
  /** The first store into a free part of a stack, or the first unguarded move of the stack pointer. */
  violation?: AbiViolation;
  /**
   * The first time that each instruction loads a byte that an interrupt could have overwritten. That is harmless if
   * the byte is only copied, like the padding of a struct.
   */
  readonly exposedLoads: AbiViolation[] = [];
  private readonly loadIndexes = new Map<number, number>();
  private readonly isExposed: Uint8Array;
  private readonly stack: Stack;
  private readonly dataStack?: Stack;
  /** The half of the stack pointer that has been written, while the other is still to come. */
  private half?: { address: number; race: AbiViolation; isOpen: boolean };
  private wasOn = false;
  private mayExpose = false;

  /** @param spoiltLoads how many of the `exposedLoads`, from the first, find their bytes overwritten */
  constructor(
    private readonly memory: MemoryMap,
    private readonly spoiltLoads: number,
  ) {
    const { layout, convention, isOwned } = memory;
    const dataStack = convention.hasDataStack ? layout.scratch.at(-1) : undefined;
    this.isExposed = new Uint8Array(isOwned.length);
    this.stack = emptyStack(layout.end, isOwned.length, 'the stack pointer');
    this.dataStack =
      dataStack && emptyStack(dataStack.address, dataStack.address + dataStack.size, 'the data stack’s Y');
  }

  /** Called before each instruction. The chip runs one more instruction after the one that turns interrupts on. */
  pass({ data }: Machine): void {
    const isOn = (data[SREG] & INTERRUPTS_ON) !== 0;
    if (isOn && this.wasOn && this.mayExpose) this.expose(data);
    this.wasOn = isOn;
  }

  /** The instruction that is about to run pushes or pops, or gives Y a new value. */
  moveStack(): void {
    this.half = undefined;
    this.mayExpose = true;
  }

  writeStackPointer(machine: Machine, address: number): void {
    const { half } = this;
    this.mayExpose = true;
    if (half && half.address !== address) {
      if (half.isOpen) this.violation ??= half.race;
      this.half = undefined;
    } else {
      const message =
        'the stack pointer is written in two halves with interrupts on, so an interrupt between them could overwrite other data';
      this.half = { address, race: violationAt(machine, 'interrupt', message), isOpen: false };
    }
  }

  /** A byte is pushed, or is stored where a stack's pointer is about to cover it. */
  push(address: number): void {
    const stack = this.stackAt(address);
    if (stack && address < stack.lowestWritten) stack.lowestWritten = address;
    this.isExposed[address] = 0;
  }

  store(machine: Machine, address: number): void {
    this.push(address);
    const stack = this.stackAt(address);
    if (!stack || address >= this.topOf(stack, machine.data)) return;
    this.mayExpose = true;
    if (!this.wasOn) return;
    const message = `${this.memory.nameOf(address)} is written below ${stack.pointerName}, where an interrupt would overwrite it`;
    this.violation ??= violationAt(machine, 'interrupt', message);
  }

  load(machine: Machine, address: number): void {
    if (this.isExposed[address] !== 1) return;
    const index = this.loadIndexes.get(machine.pc) ?? this.exposedLoads.length;
    if (index === this.exposedLoads.length) {
      const message = `${this.memory.nameOf(address)} is read after it has lain below ${this.stackAt(address)?.pointerName}, where an interrupt would overwrite it`;
      this.exposedLoads.push(violationAt(machine, 'interrupt', message));
      this.loadIndexes.set(machine.pc, index);
    }
    if (index >= this.spoiltLoads) return;
    machine.data[address] ^= 0xff;
    this.isExposed[address] = 0;
  }

  private stackAt(address: number): Stack | undefined {
    const { stack, dataStack } = this;
    if (address >= stack.start) return stack;
    return dataStack && address >= dataStack.start ? dataStack : undefined;
  }

  /** A pointer that has left its stack is in use for something else, so the top stays where it was. */
  private topOf(stack: Stack, data: Uint8Array): number {
    const top = stack === this.stack ? wordAt(data, SPL) + 1 : wordAt(data, POINTERS.Y);
    if (top >= stack.start && top <= stack.end) stack.top = top;
    return stack.top;
  }

  /** An interrupt could come now. */
  private expose(data: Uint8Array): void {
    this.mayExpose = false;
    if (this.half) this.half.isOpen = true;
    this.exposeFreePart(this.stack, data);
    if (this.dataStack) this.exposeFreePart(this.dataStack, data);
  }

  private exposeFreePart(stack: Stack, data: Uint8Array): void {
    const top = this.topOf(stack, data);
    while (stack.lowestWritten < top) this.isExposed[stack.lowestWritten++] = 1;
  }
}
