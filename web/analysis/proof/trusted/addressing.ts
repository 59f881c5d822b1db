/** Pointers, the stack and flash during a symbolic execution. Every address must be known. */
import type { Program } from '../../../avr/formats/program';
import { EIND, RAMPZ, SPL } from '../../../avr/isa/chip';
import type { Instruction } from '../../../avr/isa/decode';
import type { Byte } from './bytes';
import type { Context } from './checker';
import { constantOf, variablesOf } from './polynomial';
import type { State } from './state';
import { Fork, Obstacle } from './stops';
import { lift } from './table';

export class Addressing {
  /** @param dataEnd the first address past the operands, below which the stack must not grow */
  constructor(
    protected readonly program: Program,
    protected readonly dataEnd: number,
    protected readonly state: State,
    protected readonly context: Context,
  ) {}

  protected obstacle(problem: string): Obstacle {
    return new Obstacle(`An instruction ${problem}.`, this.state.pc);
  }

  /** The value of a byte that is part of an address. */
  protected known(byte: Byte): number {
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
  protected access({ pointer, pointerStep, k }: Instruction): number {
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

  protected checkStack(sp: number): void {
    if (sp >= this.program.chip.ramEnd || sp + 1 < this.dataEnd)
      throw this.obstacle('moves the stack out of free RAM');
  }

  protected push(bytes: readonly Byte[]): void {
    const sp = this.wordAt(SPL);
    this.checkStack(sp);
    this.checkStack(sp - bytes.length);
    bytes.forEach((byte, i) => this.state.write(sp - i, byte));
    this.setWord(SPL, sp - bytes.length);
  }

  /** Takes bytes off the stack, and returns them in the order in which they were pushed. */
  protected pop<T>(count: number, convert: (byte: Byte) => T): T[] {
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

  protected targetOf(instruction: Instruction): number {
    const { flashPointer } = instruction.form;
    return flashPointer ? this.flashAddress(instruction) : instruction.k;
  }

  protected loadFlash(instruction: Instruction): void {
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
}
