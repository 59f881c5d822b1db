/** Records the tape of a call, by following which bytes of the chip depend on the inputs. */
import { addressesWritten, dataAddress } from '../../../avr/isa/access';
import { REGISTER_COUNT, SREG } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import { ignoresOperands, readsCarry, writesCarry } from '../../../avr/isa/effects';
import { FORMS, type Operator } from '../../../avr/isa/instructions';
import { type Machine, Trap } from '../../../avr/sim/machine';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Operand, Values } from '../../../catalog/model/operand';
import { passedOperands } from '../../../catalog/model/operand-layout';
import { range } from '../../../lib/collections';
import { byteAddressesOf, layOut } from '../../../run/call';
import { returnPcOf } from '../../../run/caller';
import { observe, type Observer } from '../../../run/replay';
import type { Run } from '../../../run/run';
import { engineAtCall } from '../../../run/unrecorded';
import { LEAST_CALL_CYCLES } from '../budget';
import { Equalities } from './equalities';
import { FLAG_LETTERS, tableOf } from './lookup';
import {
  CARRY,
  CONSTANTS,
  constantWire,
  STEP,
  HIGH,
  isConstant,
  stepOf,
  type Sum,
  Tape,
  TRANSFER,
  type Wire,
} from './tape';

/** A longer call is not recorded. Its tape would take too much memory, and too few inputs could be played. */
export const LONGEST_TAPED_CALL = 400_000;

/** What a recording takes from the budget. It is about this much slower than a call that nothing watches. */
export const recordingCostOf = (cycles: number): number => 20 * cycles + LEAST_CALL_CYCLES;

const BITWISE: Partial<Record<Operator, number>> = { '&': STEP.and, '|': STEP.or, '^': STEP.xor };
const [C, Z, T] = [...'CZT'].map((letter) => FLAG_LETTERS.indexOf(letter));
const ZERO = constantWire(0);

/** Stands in `wires` and `flags` for a value that does not depend on the inputs, and is read from the machine. */
const FIXED = 0;

/** A flag is kept if its new value may depend on its old one, as Z does after a subtraction with borrow. */
const FLAGS_WRITTEN = new Map(
  FORMS.map((form) => [
    form,
    [...form.flagsWritten].map((flag) => ({
      bit: FLAG_LETTERS.indexOf(flag),
      isKept: form.flagsRead.includes(flag),
    })),
  ]),
);

/** The operands that change from call to call. An integer that the caller prepares is a setting, such as a length. */
const variablesOf = (kernel: Kernel): Operand[] =>
  passedOperands(kernel).filter((operand) => operand.role !== 'integer' || kernel.inputs.includes(operand));

class Recorder implements Observer {
  readonly steps: number[] = new Array<number>(4 * CONSTANTS).fill(0);
  readonly tables: Uint32Array[] = [];
  readonly sums: Sum[] = [];
  readonly equalities = new Equalities(this.steps);
  /** By address, the wire whose value the byte holds. */
  readonly wires: Int32Array;
  /** The wires that decide a branch or an address. */
  readonly deciding: Wire[] = [];
  /** The flags in each copy of SREG. Of their values, a tape knows only those of C and T. */
  readonly savedFlags = new Map<Wire, Wire[]>();
  private flags: Wire[] = range(FLAG_LETTERS.length).fill(FIXED);
  private readonly sumsAt = new Map<number, number>();

  constructor(private readonly machine: Machine) {
    this.wires = new Int32Array(machine.data.length);
  }

  isDone({ pc, program }: Machine): boolean {
    return pc === returnPcOf(program.chip);
  }

  emit(kind: number, x = ZERO, y = ZERO, z = ZERO): Wire {
    return this.steps.push(kind, x, y, z) - 4;
  }

  read(address: number): Wire {
    return this.wires[address] || constantWire(this.machine.data[address]);
  }

  readFlag(bit: number): Wire {
    return this.flags[bit] || constantWire((this.machine.data[SREG] >> bit) & 1);
  }

  before({ next: instruction, data, sp, program }: Machine): void {
    const { wires, flags } = this;
    const { form, pc, d, r, wide, pointer } = instruction;
    if (pointer >= 0) this.decide(wires[pointer], wires[pointer + 1]);
    switch (form.effect) {
      case 'add':
      case 'subtract':
      case 'compare':
      case 'negate':
      case 'logic':
      case 'modify':
      case 'multiply':
        return this.compute(instruction);
      case 'move':
        return void wires.copyWithin(d, r, r + (wide ? 2 : 1));
      case 'branch':
        if (form.flagsRead === 'Z' && flags[Z]) this.equalities.noteTest(pc);
        return this.decide(flags[FLAG_LETTERS.indexOf(form.flagsRead)]);
      case 'skip':
        if (form.operator === '==' && (wires[d] || wires[r]))
          this.equalities.noteTest(pc, [this.emit(STEP.xor, this.read(d), this.read(r))]);
        return this.decide(wires[d], wires[r]);
      case 'return':
        return this.decide(...wires.subarray(sp + 1, sp + 1 + program.chip.pcBytes));
    }
    const [address, stored] = [dataAddress(instruction, data), wires[r] ?? FIXED];
    const loaded = address >= 0 && d >= 0 ? this.load(address) : FIXED;
    for (const written of addressesWritten(instruction, data)) wires[written] = FIXED;
    if (form.flag) flags[form.flag.bit] = FIXED;
    if (d >= 0) wires[d] = loaded;
    else if (address >= 0) this.store(address, stored);
  }

  private decide(...wires: (Wire | undefined)[]): void {
    for (const wire of wires) if (wire) this.deciding.push(wire);
  }

  private load(address: number): Wire {
    if (address !== SREG || this.flags.every((flag) => flag === FIXED)) return this.wires[address];
    const copy = this.emit(STEP.or, constantWire(this.machine.data[SREG] & ~1), this.readFlag(C));
    this.savedFlags.set(copy, [...this.flags]);
    return copy;
  }

  private store(address: number, wire: Wire): void {
    const saved = address === SREG ? this.savedFlags.get(wire) : undefined;
    if (address === SREG) this.flags = saved ? [...saved] : this.flags.map(() => FIXED);
    else this.wires[address] = wire;
    // An I/O register, such as the stack pointer, may steer what follows.
    if (!saved && address >= REGISTER_COUNT && address < this.machine.program.chip.ramStart)
      this.decide(wire);
  }

  /** The operands of a calculation: its register, then its other register or its constant, and then its flag. */
  private operandsOf(instruction: Instruction): Wire[] {
    const { form, d, r, k } = instruction;
    const flag = readsCarry(form) ? this.readFlag(C) : form.flagsRead ? this.readFlag(T) : ZERO;
    if (ignoresOperands(instruction)) return [ZERO, ZERO, flag];
    // An increment or a decrement has no operand for its 1.
    return [this.read(d < 0 ? r : d), r < 0 ? constantWire(k < 0 ? 1 : k) : this.read(r), flag];
  }

  private compute(instruction: Instruction): void {
    const { wires, flags } = this;
    const { form, d, wide } = instruction;
    const [x, y, z] = this.operandsOf(instruction);
    const isFixed = isConstant(x) && isConstant(y) && isConstant(z) && !(wide && wires[d + 1]);
    const result = isFixed ? FIXED : this.calculate(instruction, x, y, z);
    const last =
      wide && !isFixed ? this.calculate(instruction, this.read(d + 1), ZERO, result + CARRY) : result;

    if (form.effect === 'multiply') [wires[0], wires[1]] = [result, result && result + HIGH];
    else if (form.effect !== 'compare') wires[d] = result;
    if (wide) wires[d + 1] = last;
    for (const { bit, isKept } of FLAGS_WRITTEN.get(form) ?? []) {
      if (bit === C || bit === T) flags[bit] = last && last + (bit === C ? CARRY : TRANSFER);
      else flags[bit] = last || (isKept ? flags[bit] : FIXED);
      if (bit === Z) this.equalities.noteZero(isKept, result, last);
    }
  }

  private calculate(instruction: Instruction, x: Wire, y: Wire, z: Wire): Wire {
    const { form, pc } = instruction;
    const bitwise = form.operator && BITWISE[form.operator];
    if (bitwise) {
      const result = this.emit(bitwise, x, y);
      if (bitwise === STEP.or) this.equalities.noteOr(pc, result, x, y);
      return result;
    }
    if (form.operator !== '+' && form.operator !== '-') {
      const table = tableOf(this.machine.program, instruction);
      if (!this.tables.includes(table)) this.tables.push(table);
      const second = form.effect === 'multiply' && instruction.d !== instruction.r ? y : z;
      return this.emit(STEP.lookup, x, second, this.tables.indexOf(table));
    }
    const result = this.emit(form.operator === '+' ? STEP.sum : STEP.difference, x, y, z);
    const nth = this.sumsAt.get(pc) ?? 0;
    this.sumsAt.set(pc, nth + 1);
    // A sum of constants only turns the carry that it takes in into a number or a mask.
    if (writesCarry(form) && !(isConstant(x) && isConstant(y)))
      this.sums.push({
        step: stepOf(result),
        pc,
        nth,
        cycle: this.machine.cycle,
        isUsed: false,
        isTested: false,
      });
    return result;
  }
}

/** Marks each wire from which one of the `ends` is computed. */
function wiresBehind(steps: readonly number[], ends: readonly Wire[]): Uint8Array {
  const isBehind = new Uint8Array(steps.length);
  const ofStep = new Uint32Array(isBehind.buffer);
  for (const wire of ends) isBehind[wire] = 1;
  for (let at = steps.length - 4; at >= 0; at -= 4) {
    if (!ofStep[stepOf(at)]) continue;
    isBehind[steps[at + 1]] = isBehind[steps[at + 2]] = 1;
    if (steps[at] !== STEP.lookup) isBehind[steps[at + 3]] = 1;
  }
  return isBehind;
}

/** The tape of a call, played on its inputs. Undefined if the call traps, or has not returned after `mostCycles`. */
export function recordTape({ kernel, program }: Run, stored: Values, mostCycles: number): Tape | undefined {
  const { machine } = engineAtCall(kernel, program, stored, 'avr8js');
  const { pointers } = layOut(kernel, program);
  const recorder = new Recorder(machine);
  const inputs = variablesOf(kernel).map((operand) => {
    const step = stepOf(recorder.steps.length);
    for (const address of byteAddressesOf(operand, pointers))
      recorder.wires[address] = recorder.emit(STEP.input);
    return { name: operand.name, size: operand.size, step };
  });
  try {
    observe(machine, recorder, Math.min(mostCycles, LONGEST_TAPED_CALL));
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
  }
  if (!recorder.isDone(machine)) return undefined;

  const { steps, tables, sums, deciding, savedFlags, equalities } = recorder;
  const outputs = kernel.outputs.map((operand) => ({
    name: operand.name,
    wires:
      operand.passing === 'carry-flag'
        ? [recorder.readFlag(C)]
        : byteAddressesOf(operand, pointers).map((address) => recorder.read(address)),
  }));
  const isNeeded = wiresBehind(steps, [...outputs.flatMap(({ wires }) => wires), ...deciding]);
  const tested = new Set(deciding);
  for (const sum of sums) {
    sum.isUsed = isNeeded[4 * sum.step + CARRY] === 1;
    sum.isTested = tested.has(4 * sum.step + CARRY);
  }
  const isGeneral = deciding.length === 0 && ![...savedFlags.keys()].some((wire) => isNeeded[wire]);
  const recorded = new Tape({
    steps: Int32Array.from(steps),
    tables,
    inputs,
    outputs,
    sums,
    equalities: () => equalities.all,
    isGeneral,
    cycles: machine.cycle,
  });
  recorded.play(stored);
  return recorded;
}
