/** The interfaces through which a multiplication method loads its operands and stores its result. */
import type { Byte, Emitter, Pointer } from '../emit/emitter';

export interface OperandSource {
  readonly size: number;
  load(index: number): Byte;
}

export interface ResultStore {
  /** What was last stored at this index, if anything was. */
  load(index: number): Byte | undefined;
  store(index: number, byte: Byte): void;
}

/** Declares the routine's next argument. Each call of `load` emits one load instruction. */
export function argument(asm: Emitter, name: string, size: number): OperandSource & { pointer: Pointer } {
  const pointer = asm.pointer(name);
  return { size, pointer, load: (index) => asm.load(pointer, index) };
}

/** Loads each byte when it is first wanted, and then keeps it in a register. */
export function cached(source: OperandSource, kept: ReadonlyMap<number, Byte> = new Map()): OperandCache {
  const bytes = new Map(kept);
  const load = (index: number): Byte => {
    const byte = bytes.get(index) ?? source.load(index);
    bytes.set(index, byte);
    return byte;
  };
  return { size: source.size, bytes, load };
}

export type OperandCache = OperandSource & { bytes: ReadonlyMap<number, Byte> };

/** A result in the routine's output. Each call of `load` or `store` emits one instruction. */
export function inOutput(asm: Emitter): ResultStore {
  const written = new Set<number>();
  return {
    load: (index) => (written.has(index) ? asm.load(asm.output, index) : undefined),
    store(index, byte) {
      written.add(index);
      asm.store(index, byte);
    },
  };
}

/** A result that later code works on. Its bytes stay in registers for as long as there is room. */
export function inBytes(bytes: Byte[]): ResultStore {
  return {
    load: (index) => bytes.at(index),
    store(index, byte) {
      bytes[index] = byte;
    },
  };
}
