/** Observes one call, instruction by instruction, for violations of avr-gcc's ABI. */
import { dataAddress, registersWritten } from '../../avr/isa/access';
import { FLASH_WORDS, RAM_END, RAM_START, REGISTER_COUNT } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import { ignoresOperands, readsCarry, writesCarry } from '../../avr/isa/effects';
import type { Machine } from '../../avr/sim/machine';
import { callerPcOf, returnPcOf } from '../../run/caller';
import { DEFAULT_CHIP } from '../../avr/isa/chips';
import type { Observer } from '../../run/replay';
import { type MemoryMap, RETURN_ADDRESS } from './memory-map';

export interface AbiViolation {
  kind: 'registers' | 'r1' | 'stack' | 'stray-write' | 'uninitialised';
  message: string;
  /** The instruction to look at. */
  cycle: number;
  pc: number;
}

/** A byte's state: SET by this call or its caller, UNSET, or STALE because the call before left it. */
const [SET, UNSET, STALE] = [0, 1, 2];

const COMPUTES = ['add', 'subtract', 'compare', 'negate', 'logic', 'modify', 'multiply', 'skip'];
interface Rule {
  /** The registers whose values the instruction computes with. Copying a register does not count as a use. */
  uses: number[];
  writes: number[];
  takesCarry: boolean;
  setsCarry: boolean;
}

function ruleOf(instruction: Instruction): Rule {
  const { form, d, r, wide, pointer } = instruction;
  const computes = COMPUTES.includes(form.effect) && !ignoresOperands(instruction);
  const uses = [
    ...(computes ? [d, r, wide ? d + 1 : -1] : []),
    ...(pointer < 0 ? [] : [pointer, pointer + 1]),
  ];
  return {
    uses: uses.filter((register) => register >= 0),
    writes: registersWritten(instruction),
    takesCarry: readsCarry(form),
    setsCarry: writesCarry(form),
  };
}

export class AbiWatcher implements Observer {
  /** The first violation of each kind. */
  readonly violations = new Map<AbiViolation['kind'], AbiViolation>();
  /** The first use of an uninitialised value. It may be harmless, as when ROR saves the carry in a spare register. */
  suspect?: AbiViolation;
  /**
   * The first RET whose stack pointer matches no call. It may be harmless, as when PUSH and RET make a computed
   * jump.
   */
  badReturn?: AbiViolation;
  /** The pc of the last instruction that ran. */
  lastPc = callerPcOf(DEFAULT_CHIP);
  readonly wasWritten = new Uint8Array(RAM_END);
  /** By register, the instruction that last wrote it. */
  readonly writers = { cycle: new Uint32Array(REGISTER_COUNT), pc: new Uint16Array(REGISTER_COUNT) };
  private readonly states = new Uint8Array(RAM_END).fill(UNSET).fill(SET, REGISTER_COUNT, RAM_START);
  /**
   * Whether each byte of RAM has been written. A pushed register may be uninitialised, and may still be popped
   * again.
   */
  private readonly isReadable = new Uint8Array(RAM_END);
  private readonly rules = new Array<Rule | undefined>(FLASH_WORDS);
  private readonly frames: number[] = [];
  private isCarrySet = false;

  /** @param stale the static bytes that the call before has written */
  constructor(
    private readonly machine: Machine,
    private readonly memory: MemoryMap,
    stale: readonly number[],
  ) {
    for (const address of memory.given) [this.states[address], this.isReadable[address]] = [SET, 1];
    for (const address of stale) this.states[address] = STALE;
  }

  isDone({ pc }: Machine): boolean {
    return pc === returnPcOf(DEFAULT_CHIP);
  }

  before(machine: Machine): void {
    const { states } = this;
    const instruction = machine.next;
    const { form, d, r, pc, wide } = instruction;
    this.lastPc = pc;
    const rule = (this.rules[pc] ??= ruleOf(instruction));
    if (!this.suspect) this.checkUses(rule);
    for (const register of rule.writes) {
      if (form.effect !== 'move') states[register] = SET;
      this.writers.cycle[register] = machine.cycle;
      this.writers.pc[register] = pc;
    }
    if (form.effect === 'move') states.copyWithin(d, r, r + (wide ? 2 : 1));
    else if (form.effect === 'load' || form.effect === 'pop')
      this.read(dataAddress(instruction, machine.data), d);
    else if (form.effect === 'store' || form.effect === 'push') this.write(instruction);
    else if (form.effect === 'call' && instruction.k !== pc + 1) this.enter();
    else if (form.effect === 'call') this.isReadable.fill(1, machine.sp - 1, machine.sp + 1);
    else if (form.effect === 'return') this.leave();
  }

  private here(kind: AbiViolation['kind'], message: string): AbiViolation {
    return { kind, message, cycle: this.machine.cycle, pc: this.machine.pc };
  }

  private report(kind: AbiViolation['kind'], message: () => string): void {
    if (!this.violations.has(kind)) this.violations.set(kind, this.here(kind, message()));
  }

  private checkUses({ uses, takesCarry, setsCarry }: Rule): void {
    const unset = uses.find((register) => this.states[register] !== SET);
    if (unset !== undefined) {
      const what =
        this.states[unset] === STALE
          ? 'what the call before left in static memory'
          : 'a value that was never set';
      this.suspect = this.here(
        'uninitialised',
        `the result depends on ${what}; the first such use is of r${unset}`,
      );
    } else if (takesCarry && !this.isCarrySet) {
      this.suspect = this.here(
        'uninitialised',
        'the result depends on the carry flag, which is used before it is set',
      );
    }
    this.isCarrySet ||= setsCarry;
  }

  private read(address: number, register: number): void {
    this.states[register] = this.states[address];
    if (address >= RAM_START && address < RETURN_ADDRESS && !this.isReadable[address])
      this.report(
        'uninitialised',
        () => `${this.memory.nameOf(address)} is read before anything has written it`,
      );
  }

  private write(instruction: Instruction): void {
    const { machine, memory } = this;
    const address = dataAddress(instruction, machine.data);
    this.states[address] = this.states[instruction.r];
    this.isReadable[address] = this.wasWritten[address] = 1;
    if (instruction.form.effect === 'push') return;
    if (address < REGISTER_COUNT)
      [this.writers.cycle[address], this.writers.pc[address]] = [machine.cycle, machine.pc];
    // An I/O register that is written by its own address is meant, as for a trigger pin.
    if (address < REGISTER_COUNT || (address < RAM_START && instruction.pointer < 0)) return;
    if (memory.writable.has(address) || (address > machine.sp && address < RETURN_ADDRESS)) return;
    this.report(
      'stray-write',
      () => `${memory.nameOf(address)} is written, which is not in the result, static data or the stack`,
    );
  }

  private enter(): void {
    const { sp } = this.machine;
    this.isReadable.fill(1, sp - 1, sp + 1);
    this.frames.push(sp - 2);
  }

  private leave(): void {
    const { sp } = this.machine;
    const frame = this.frames.lastIndexOf(sp);
    if (frame >= 0) return void this.frames.splice(frame);
    const extra = (this.frames.at(-1) ?? sp) - sp;
    const bytes = `${Math.abs(extra)} ${Math.abs(extra) === 1 ? 'byte' : 'bytes'}`;
    this.badReturn ??= this.here(
      'stack',
      `it returns with ${bytes} ${extra > 0 ? 'still on' : 'too many taken off'} the stack`,
    );
  }
}
