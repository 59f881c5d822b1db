/** The chip as one block sees it, while that block is being translated. */
import { FLAGS, RAM_END, RAM_START, SREG } from '../chip';
import * as layout from './layout';
import * as wasm from './wasm';
import type { Code, Func } from './wasm';

// Some module loaders make every use of an import a call.
const {
  add,
  and,
  atLeast,
  load8,
  load32,
  local,
  or,
  select,
  setLocal,
  shiftLeft,
  shiftRight,
  store8,
  store32,
} = wasm;
const { DATA, RAM, STACK_LOW, flagAddress } = layout;

/** A value that is worked out only if something uses it. */
export type Lazy = () => Code;

export const bitOf = (value: Code, bit: number): Code => and(shiftRight(value, bit), 1);

const FIRST_CELL = flagAddress(0);

/**
 * Registers, flags and I/O are cells. A cell is loaded when it is first read, and stored at the end of the
 * block; in between, its value lives in locals. Each local is set once, so a value stays good after its cell
 * has changed. A move is therefore only a new name, and a flag that is overwritten unread is never computed.
 */
export class ChipCode {
  private readonly body: Code[] = [];
  private locals = 0;
  /** By address, counted from FIRST_CELL. */
  private readonly cells = new Array<Code | Lazy | undefined>(RAM_START - FIRST_CELL).fill(undefined);
  private readonly changed = new Set<number>();
  /** By the lower address: two cells as one 16-bit value, while neither has changed. */
  private readonly pairs = new Array<Code | undefined>(RAM_START - FIRST_CELL).fill(undefined);

  /** Computes the value now, once. */
  keep(value: Code): Code {
    this.body.push(setLocal(this.locals, value));
    return local(this.locals++);
  }

  /** The byte at a fixed address. Addresses 0 to 31 are the registers. */
  get(address: number): Code {
    if (address >= RAM_START) return this.keep(load8(DATA + address));
    if (address === SREG) {
      const bits = FLAGS.map((_, bit) => shiftLeft(this.get(flagAddress(bit)), bit));
      return this.keep(bits.reduce((all, one) => or(all, one)));
    }
    const cell = this.cells[address - FIRST_CELL];
    if (cell !== undefined && typeof cell !== 'function') return cell;
    return (this.cells[address - FIRST_CELL] = this.keep(cell ? cell() : load8(DATA + address)));
  }

  /** The cell as it is now, without computing it yet. */
  peek(address: number): Lazy {
    const cell = this.cells[address - FIRST_CELL] ?? load8(DATA + address);
    return typeof cell === 'function' ? cell : () => cell;
  }

  /** @param value from 0 to 255, or 0 or 1 for a flag: a constant, a kept value, or lazy */
  set(address: number, value: Code | Lazy): void {
    if (address >= RAM_START || address === SREG) {
      const byte = typeof value === 'function' ? this.keep(value()) : value;
      if (address === SREG) FLAGS.forEach((_, bit) => this.set(flagAddress(bit), () => bitOf(byte, bit)));
      else this.body.push(store8(DATA + address, 0, byte));
      return;
    }
    this.cells[address - FIRST_CELL] = value;
    this.changed.add(address);
    if (address >= 0) this.pairs[address - FIRST_CELL] = this.pairs[address - FIRST_CELL - 1] = undefined;
  }

  getPair(address: number): Code {
    return (this.pairs[address - FIRST_CELL] ??= this.keep(
      or(this.get(address), shiftLeft(this.get(address + 1), 8)),
    ));
  }

  /** @param value from 0 to 0xFFFF. Returns it, kept. */
  setPair(address: number, value: Code): Code {
    const pair = this.keep(value);
    this.set(address, () => and(pair, 0xff));
    this.set(address + 1, () => shiftRight(pair, 8));
    return (this.pairs[address - FIRST_CELL] = pair);
  }

  /** The byte at pointer + offset. Outside RAM, it traps. */
  load(pointer: Code, offset: number): Code {
    return this.keep(load8(RAM, add(pointer, offset - RAM_START)));
  }

  store(pointer: Code, offset: number, value: Code): void {
    this.body.push(store8(RAM, add(pointer, offset - RAM_START), value));
  }

  /** Notes the lowest address that the stack now takes up. */
  noteStack(lowest: Code): void {
    const [now, before] = [this.keep(lowest), this.keep(load32(STACK_LOW))];
    this.body.push(store32(STACK_LOW, 0, select(before, now, atLeast(now, before))));
  }

  trapIf(condition: Code): void {
    this.body.push(wasm.when(condition, wasm.TRAP));
  }

  trapPastRam(address: Code): void {
    this.trapIf(atLeast(address, RAM_END));
  }

  /** Stores the cells that have changed, and returns `result`. */
  finish(result: Code): Func {
    // All are computed first, since a lazy one may still have to load another's old value.
    const stores = [...this.changed].map((address) => store8(DATA + address, 0, this.get(address)));
    return wasm.func(this.locals, this.body.concat(stores, result));
  }
}
