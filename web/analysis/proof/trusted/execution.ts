/**
 * Executes machine code on symbolic bytes. Addresses and loop counters must be known, so loops unroll and calls are
 * followed. The arms of a branch on data are merged where they meet again, or else become separate paths.
 */
import type { Program } from '../../../avr/formats/program';
import { IO_START, SPL } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import { isUndefined } from '../../../avr/isa/effects';
import { Addressing } from './addressing';
import type { Sum } from './alu';
import { C, compute } from './arithmetic';
import type { Bit } from './bytes';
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
} from './polynomial';
import type { State } from './state';
import { Fork, Obstacle } from './stops';
import type { Literal } from './system';
import { lift } from './table';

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

export class Execution extends Addressing {
  /** @param guard the outcomes of the branches whose arms this execution is in */
  constructor(
    program: Program,
    dataEnd: number,
    private readonly guide: Guide,
    state: State,
    context: Context,
    private readonly guard: readonly Literal[] = [],
  ) {
    super(program, dataEnd, state, context);
  }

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
