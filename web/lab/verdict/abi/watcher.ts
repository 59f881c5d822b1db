/** Observes one call, instruction by instruction: what it writes, how it returns, and what it keeps on the stack. */
import { dataAddress, registersWritten } from '../../../avr/isa/access';
import { POINTERS, REGISTER_COUNT, SPL } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import { disassemble } from '../../../avr/isa/disassemble';
import { isUndefined } from '../../../avr/isa/effects';
import type { Effect } from '../../../avr/isa/instructions';
import type { Program } from '../../../avr/formats/program';
import type { Machine } from '../../../avr/sim/machine';
import { several } from '../../../lib/format';
import type { Observer } from '../../../run/replay';
import { InterruptModel } from './interrupts';
import type { MemoryMap } from './memory-map';
import { type AbiViolation, violationAt } from './violation';

/** What the watcher has to do for the instruction at a pc, as bits. */
const [SEEN, ACCESSES_MEMORY, MOVES_DATA_STACK] = [1, 2, 4];

const MEMORY_EFFECTS = new Set<Effect>(['load', 'store', 'push', 'pop', 'output', 'call', 'return']);

const halvesOfYWritten = (instruction?: Instruction): number =>
  instruction ? registersWritten(instruction).filter((register) => (register & ~1) === POINTERS.Y).length : 0;

/** Y may be changed one half after the other, and then only its value after the second counts. */
function movesY(program: Program, instruction: Instruction): boolean {
  const halves = halvesOfYWritten(instruction);
  return (
    halves > 1 || (halves === 1 && halvesOfYWritten(program.at(instruction.pc + instruction.words)) !== 1)
  );
}

export const undefinedText = (instruction: Instruction): string =>
  `the result of "${disassemble(instruction)}" is undefined, since its register is part of the pointer that it moves`;

export class AbiWatcher implements Observer {
  readonly interrupts: InterruptModel;
  /**
   * The first RET whose stack pointer matches no call. It may be harmless, as when PUSH and RET make a computed
   * jump.
   */
  badReturn?: AbiViolation;
  private strayWrite?: AbiViolation;
  private undefinedInstruction?: AbiViolation;
  private readonly duties: Uint8Array;
  /** The stack pointer just after each call that has not returned. */
  private readonly frames: number[] = [];

  /** @param spoiltLoads see InterruptModel */
  constructor(
    private readonly program: Program,
    private readonly memory: MemoryMap,
    spoiltLoads: number,
  ) {
    this.duties = new Uint8Array(program.chip.flashWords);
    this.interrupts = new InterruptModel(memory, spoiltLoads);
  }

  /** The first violation of each kind. */
  get violations(): AbiViolation[] {
    return [this.undefinedInstruction, this.strayWrite, this.interrupts.violation].filter(
      (violation) => violation !== undefined,
    );
  }

  before(machine: Machine): void {
    this.interrupts.pass(machine);
    const duties = this.duties[machine.pc] || this.inspect(machine);
    if (duties & ACCESSES_MEMORY) this.access(machine, machine.next);
    if (duties & MOVES_DATA_STACK) this.interrupts.moveStack();
  }

  private inspect(machine: Machine): number {
    const { next, pc } = machine;
    if (isUndefined(next))
      this.undefinedInstruction ??= violationAt(machine, 'undefined', undefinedText(next));
    const movesDataStack = this.memory.convention.hasDataStack && movesY(this.program, next);
    return (this.duties[pc] =
      SEEN |
      (MEMORY_EFFECTS.has(next.form.effect) ? ACCESSES_MEMORY : 0) |
      (movesDataStack ? MOVES_DATA_STACK : 0));
  }

  private access(machine: Machine, instruction: Instruction): void {
    const { interrupts } = this;
    const address = dataAddress(instruction, machine.data);
    switch (instruction.form.effect) {
      case 'load':
        return interrupts.load(machine, address);
      case 'pop':
        interrupts.load(machine, address);
        return interrupts.moveStack();
      case 'push':
        interrupts.push(address);
        return interrupts.moveStack();
      case 'call':
        return this.enter(machine, instruction);
      case 'return':
        return this.leave(machine);
      default:
        return this.write(machine, instruction, address);
    }
  }

  private write(machine: Machine, { pointer, pointerStep }: Instruction, address: number): void {
    const { memory, interrupts } = this;
    if (address === SPL || address === SPL + 1) interrupts.writeStackPointer(machine, address);
    if (address < this.program.chip.ramStart) {
      // An I/O register is meant, as for a trigger pin, unless a moving pointer runs into it.
      if (address >= REGISTER_COUNT && pointerStep !== 0) this.reportStray(machine, address);
    } else if (memory.isOwned[address] !== 1 && !this.isOnStack(machine, address))
      this.reportStray(machine, address);
    else if (memory.convention.hasDataStack && pointer === POINTERS.Y && pointerStep < 0)
      interrupts.push(address);
    else interrupts.store(machine, address);
  }

  /** A byte of free RAM is taken to be meant for the stack if it is nearer to that than to the operands. */
  private isOnStack({ sp }: Machine, address: number): boolean {
    return address < this.memory.returnAddress && sp - address < address - this.memory.layout.end;
  }

  private reportStray(machine: Machine, address: number): void {
    this.strayWrite ??= violationAt(
      machine,
      'stray-write',
      `${this.memory.nameOf(address)} is written, which is not in the result, static data or the stack`,
    );
  }

  private enter({ sp }: Machine, { pc, k }: Instruction): void {
    const { pcBytes } = this.program.chip;
    for (let i = 0; i < pcBytes; i++) this.interrupts.push(sp - i);
    this.interrupts.moveStack();
    // `rcall .` only reserves stack.
    if (k !== pc + 1) this.frames.push(sp - pcBytes);
  }

  private leave(machine: Machine): void {
    const { sp } = machine;
    for (let i = 1; i <= this.program.chip.pcBytes; i++) this.interrupts.load(machine, sp + i);
    this.interrupts.moveStack();
    const frame = this.frames.lastIndexOf(sp);
    if (frame >= 0) return void (this.frames.length = frame);
    const extra = (this.frames.at(-1) ?? sp) - sp;
    this.badReturn ??= violationAt(
      machine,
      'stack',
      `it returns with ${several(Math.abs(extra), 'byte')} ${extra > 0 ? 'still on' : 'too many taken off'} the stack`,
    );
  }
}
