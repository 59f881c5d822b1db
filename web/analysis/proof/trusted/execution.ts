/**
 * Executes machine code on symbolic bytes. Addresses and loop counters must be known, so loops unroll and calls are
 * followed. The arms of a branch on data are merged where they meet again, or else become separate paths.
 */
import type { Program } from '../../../avr/formats/program';
import { EIND, IO_START, RAMPZ, SPL } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import { isUndefined } from '../../../avr/isa/effects';
import type { Sum } from './alu';
import { C, compute } from './arithmetic';
import { type Bit, type Byte } from './bytes';
import type { Context } from './checker';
import {
  constant,
  constantOf,
  exactly,
  minus,
  type Polynomial,
  polynomialOf,
  type Range,
  type Variable,
  variablesOf,
} from './polynomial';
import type { State } from './state';
import type { Literal } from './system';
import { lift } from './table';

/** The execution cannot go on along this path. */
export class Obstacle extends Error {
  constructor(
    message: string,
    readonly pc?: number,
  ) {
    super(message);
  }
}

/** The next instruction needs the value of a bit. The state is as it was before that instruction. */
export class Fork extends Error {
  constructor(readonly bit: Variable) {
    super('the path forks');
  }
}

/** Advice and bookkeeping. No proof depends on what these do. */
export interface Guide {
  /** Called before each instruction. It may throw, to give up. */
  onInstruction(): void;
  /** Called for each sum or shift. It returns a function that is called when the carry is read. */
  onSum(instruction: Instruction, sum: Sum): () => void;
  /** Where the arms of a branch should be merged, if anywhere. */
  joinOf(instruction: Instruction, state: State, nesting: number): Destination | undefined;
  onFailedMerge(instruction: Instruction): void;
}

/** Where a run ends: at this instruction, and with so many calls open if that is given. */
export interface Destination {
  pc: number;
  depth?: number;
}

export class Execution {
  /** @param dataEnd the first address past the operands, below which the stack must not grow */
  constructor(
    private readonly program: Program,
    private readonly dataEnd: number,
    private readonly guide: Guide,
    private readonly state: State,
    private readonly context: Context,
    private readonly guard: readonly Literal[] = [],
  ) {}

  /** Throws a Fork or an Obstacle if it cannot get there. */
  runTo({ pc, depth }: Destination): void {
    const { state, program, guard } = this;
    while (state.pc !== pc || state.calls.length !== (depth ?? state.calls.length)) {
      this.guide.onInstruction();
      const instruction = program.at(state.pc);
      if (!instruction || isUndefined(instruction)) throw this.obstacle('has no defined effect');
      if (state.calls.length < (depth ?? 0))
        throw this.obstacle('lies past the place where two arms should meet');
      state.alu.system.origin = { pc: state.pc, guard };
      state.pc = this.step(instruction) % program.chip.flashWords;
    }
  }

  private obstacle(problem: string): Obstacle {
    return new Obstacle(`An instruction ${problem}.`, this.state.pc);
  }

  /** The value of a byte that is part of an address. */
  private known(byte: Byte): number {
    if (typeof byte === 'number') return byte;
    const value = this.context.simplify(lift(this.state.alu.unsigned(byte).value));
    const number = constantOf(value);
    if (number !== undefined) return Number(number);
    const variables = variablesOf(value);
    if (variables.every(({ isBit }) => isBit)) throw new Fork(variables[0]);
    throw this.obstacle(
      'uses an address that depends on the data, or on a register or byte that nothing has set',
    );
  }

  private wordAt(address: number): number {
    return this.known(this.state.read(address)) | (this.known(this.state.read(address + 1)) << 8);
  }

  private setWord(address: number, word: number): void {
    this.state.write(address, word & 255);
    this.state.write(address + 1, (word >> 8) & 255);
  }

  /** The address of a load or a store, after which the pointer has moved. It is refused where the simulator traps. */
  private access({ pointer, pointerStep, k }: Instruction): number {
    const { ioEnd, ramStart, ramEnd } = this.program.chip;
    const base = pointer < 0 ? k : this.wordAt(pointer);
    const address = pointer < 0 ? k : (base + Math.min(pointerStep, 0) + Math.max(k, 0)) & 0xffff;
    const isInRam = address >= ramStart && address < ramEnd;
    const movesItself = pointerStep !== 0 && (address & ~1) === pointer;
    if (!isInRam && (base === 0 || address >= ioEnd || base > ioEnd || movesItself))
      throw this.obstacle('reaches outside RAM');
    if (pointerStep) this.setWord(pointer, base + pointerStep);
    return address;
  }

  private checkStack(sp: number): void {
    if (sp >= this.program.chip.ramEnd || sp + 1 < this.dataEnd)
      throw this.obstacle('moves the stack out of free RAM');
  }

  private push(bytes: readonly Byte[]): void {
    const sp = this.wordAt(SPL);
    this.checkStack(sp);
    this.checkStack(sp - bytes.length);
    bytes.forEach((byte, i) => this.state.write(sp - i, byte));
    this.setWord(SPL, sp - bytes.length);
  }

  /** Takes bytes off the stack, and returns them in the order in which they were pushed. */
  private pop<T>(count: number, convert: (byte: Byte) => T): T[] {
    const sp = this.wordAt(SPL) + count;
    this.checkStack(sp);
    const bytes = Array.from({ length: count }, (_, i) => convert(this.state.read(sp - i)));
    this.setWord(SPL, sp);
    return bytes;
  }

  private flashAddress({ form: { flashPointer }, pointer }: Instruction): number {
    const page =
      flashPointer === 'Z' ? 0 : this.known(this.state.read(flashPointer === 'EIND:Z' ? EIND : RAMPZ));
    return (page << 16) | this.wordAt(pointer);
  }

  private targetOf(instruction: Instruction): number {
    const { flashPointer } = instruction.form;
    return flashPointer ? this.flashAddress(instruction) : instruction.k;
  }

  private loadFlash(instruction: Instruction): void {
    const { form, d, pointer, pointerStep } = instruction;
    const { flash } = this.program;
    const address = this.flashAddress(instruction);
    if (address >= 2 * flash.length) throw this.obstacle('reaches outside flash');
    this.state.write(d, (flash[address >> 1] >> (8 * (address & 1))) & 255);
    if (!pointerStep) return;
    if (form.flashPointer !== 'Z' && (address & 0xffff) === 0xffff) {
      if (address + 1 === 2 * flash.length) throw this.obstacle('reaches outside flash');
      this.state.write(RAMPZ, (address + 1) >> 16);
    }
    this.setWord(pointer, address + 1);
  }

  /** Whether a branch is taken, or a skip skips. */
  private conditionOf({ form, d, r, bit }: Instruction): Bit {
    const { state } = this;
    const { alu } = state;
    if (!form.flag && r < 0) throw this.obstacle('tests an I/O register, whose value is not known');
    if (form.operator === '==') return alu.isZero(alu.add(state.read(d), -1, state.read(r), 0).byte);
    const tested = form.flag ? state.flags[form.flag.bit]() : alu.bitsOf(state.read(r))[bit];
    const wanted = form.flag?.value ?? Number(form.mnemonic.endsWith('s'));
    return alu.boolean((value) => Number(value === wanted), tested);
  }

  /** A bit, and the value that it has exactly when the condition holds. */
  private literalOf(condition: Polynomial): Literal {
    const { system } = this.state.alu;
    for (const [value, polynomial] of [minus(constant(1), condition), condition].entries()) {
      const [[{ factors }, coefficient], other] = polynomial;
      if (other || coefficient !== 1n || !factors.every(({ isBit }) => isBit)) continue;
      if (factors.length === 1) return [factors[0], value];
      const all = system.name(polynomial, 0, 1);
      all.implies = (isSet): [Variable, Range][] =>
        isSet ? factors.map((factor) => [factor, exactly(1)]) : [];
      return [all, value];
    }
    return [system.name(condition, 0, 1), 1];
  }

  private branch(instruction: Instruction): number {
    const { state, context, guide, guard, program } = this;
    const { form, nextPc, k } = instruction;
    const skipped = form.effect === 'skip' ? program.at(nextPc) : undefined;
    if (form.effect === 'skip' && !skipped) throw this.obstacle('skips one that has no defined effect');
    const target = skipped?.nextPc ?? k;
    const condition = this.conditionOf(instruction);
    const known = typeof condition === 'number' ? condition : constantOf(context.simplify(condition));
    if (known !== undefined) return known ? target : nextPc;
    const [bit, taken] = this.literalOf(lift(condition));
    const value = context.valueOf(bit);
    if (value !== undefined) return Number(value) === taken ? target : nextPc;

    const join = guide.joinOf(instruction, state, guard.length);
    if (!join) throw new Fork(bit);
    try {
      const [ifClear, ifSet] = [0, 1].map((assumed) => {
        const arm = state.copy();
        arm.pc = assumed === taken ? target : nextPc;
        const within = context.assume(bit, assumed);
        const execution = new Execution(program, this.dataEnd, guide, arm, within, [
          ...guard,
          [bit, assumed],
        ]);
        execution.runTo(join);
        return arm;
      });
      state.alu.system.origin = { pc: instruction.pc, guard };
      state.merge(polynomialOf(bit), ifClear, ifSet);
      return join.pc;
    } catch (error) {
      if (!(error instanceof Fork || error instanceof Obstacle)) throw error;
      guide.onFailedMerge(instruction);
      throw new Fork(bit);
    }
  }

  /** Executes an instruction, and returns the next pc. */
  private step(instruction: Instruction): number {
    const { state } = this;
    const { form, d, r, k, wide, nextPc } = instruction;
    switch (form.effect) {
      case 'branch':
      case 'skip':
        return this.branch(instruction);
      case 'jump':
        return this.targetOf(instruction);
      case 'call': {
        const target = this.targetOf(instruction);
        this.push([nextPc & 255, (nextPc >> 8) & 255, nextPc >> 16].slice(0, form.returnBytes));
        // A call of the next instruction only makes room on the stack.
        if (target !== nextPc) state.calls = [...state.calls, nextPc];
        return target;
      }
      case 'return': {
        const bytes = this.pop(form.returnBytes, (byte) => this.known(byte));
        if (form.flagsWritten) state.flags[7] = () => 1;
        state.calls = state.calls.slice(0, -1);
        return bytes.reduceRight((pc, byte) => (pc << 8) | byte, 0);
      }
      case 'constant':
        state.write(d, k);
        break;
      case 'move':
        state.write(d, state.read(r));
        if (wide) state.write(d + 1, state.read(r + 1));
        break;
      case 'load':
        state.write(d, state.read(this.access(instruction)));
        break;
      case 'store': {
        const byte = state.read(r);
        state.write(this.access(instruction), byte);
        break;
      }
      case 'push':
        this.push([state.read(r)]);
        break;
      case 'pop':
        state.write(d, this.pop(1, (byte) => byte)[0]);
        break;
      case 'loadFlash':
        this.loadFlash(instruction);
        break;
      case 'input':
        state.write(d, state.read(IO_START + k));
        break;
      case 'output':
        // SBI and CBI reach only registers whose value is unknown at each read anyway.
        if (r < 0) break;
        if (IO_START + k === SPL)
          this.checkStack(this.known(state.read(r)) | (this.known(state.read(SPL + 1)) << 8));
        state.write(IO_START + k, state.read(r));
        break;
      case 'none':
        if (form.flag)
          state.flags[form.flag.bit] = (
            (value) => () =>
              value
          )(form.flag.value);
        break;
      case 'unsupported':
        throw this.obstacle('is not simulated');
      default: {
        const sum = compute(state, instruction);
        if (!sum) break;
        const onRead = this.guide.onSum(instruction, sum);
        state.flags[C] = (): Bit => {
          onRead();
          return sum.carry();
        };
      }
    }
    return nextPc;
  }
}
