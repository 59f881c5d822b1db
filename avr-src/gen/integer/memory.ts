/** Where a method finds its operands, and keeps its result. */
import type { Byte, Emitter, Pointer } from '../emit/emitter';

export interface Source {
  readonly size: number;
  load(index: number): Byte;
}

export interface Result {
  /** What was last stored at this index, if anything was. */
  load(index: number): Byte | undefined;
  store(index: number, byte: Byte): void;
}

/** The next argument. Each `load` is one load on the chip. */
export function argument(asm: Emitter, name: string, size: number): Source & { pointer: Pointer } {
  const pointer = asm.pointer(name);
  return { size, pointer, load: (index) => asm.load(pointer, index) };
}

/** Loads each byte when it is first wanted, and then keeps it in a register. */
export function cached(source: Source, kept: ReadonlyMap<number, Byte> = new Map()): Cache {
  const bytes = new Map(kept);
  const load = (index: number): Byte => {
    const byte = bytes.get(index) ?? source.load(index);
    bytes.set(index, byte);
    return byte;
  };
  return { size: source.size, bytes, load };
}

export type Cache = Source & { bytes: ReadonlyMap<number, Byte> };

/** The routine's own output. Each `load` and `store` is one on the chip. */
export function inOutput(asm: Emitter): Result {
  const written = new Set<number>();
  return {
    load: (index) => (written.has(index) ? asm.load(asm.output, index) : undefined),
    store(index, byte) {
      written.add(index);
      asm.store(index, byte);
    },
  };
}

/** A result that is worked on further. Its bytes stay in registers for as long as there is room. */
export function inBytes(bytes: Byte[]): Result {
  return {
    load: (index) => bytes.at(index),
    store(index, byte) {
      bytes[index] = byte;
    },
  };
}
