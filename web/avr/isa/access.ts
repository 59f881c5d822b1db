/** Which bytes of the data space an instruction touches. Registers are its addresses 0 to 31. */
import { range } from '../../lib/collections';
import { IO_START, SPL, wordAt } from './chip';
import type { Instruction } from './decode';
import type { Effect } from './instructions';

const CHANGES_RD = new Set<Effect>(['add', 'subtract', 'negate', 'logic', 'modify']);
const REPLACES_RD = new Set<Effect>(['constant', 'move', 'load', 'pop', 'loadFlash', 'input']);

const span = (register: number, wide: boolean): number[] =>
  register < 0 ? [] : wide ? [register, register + 1] : [register];

/** LDS or STS, whose address is its `k`. */
export const isDirectAccess = ({ form, pointer }: Instruction): boolean =>
  (form.effect === 'load' || form.effect === 'store') && pointer < 0;

/** The address that a load, store, push, pop or I/O instruction is about to use; else −1. */
export function dataAddress({ form, pointer, pointerStep, k }: Instruction, data: Uint8Array): number {
  switch (form.effect) {
    case 'load':
    case 'store':
      if (pointer < 0) return k;
      return (wordAt(data, pointer) + Math.min(pointerStep, 0) + Math.max(k, 0)) & 0xffff;
    case 'push':
      return wordAt(data, SPL);
    case 'pop':
      return wordAt(data, SPL) + 1;
    case 'input':
    case 'output':
      return IO_START + k;
    default:
      return -1;
  }
}

/** Every register that it names or implies, read or written. */
export function registersUsed({ form, d, r, wide, pointer }: Instruction): number[] {
  const product = form.effect === 'multiply' ? [0, 1] : [];
  return [...span(d, wide), ...span(r, wide), ...span(pointer, true), ...product];
}

/** The registers that it writes by name, or as a product or a stepped pointer. */
export function registersWritten({ form: { effect }, d, wide, pointer, pointerStep }: Instruction): number[] {
  if (effect === 'multiply') return [0, 1];
  const named = CHANGES_RD.has(effect) || REPLACES_RD.has(effect) ? span(d, wide) : [];
  return pointerStep ? named.concat(span(pointer, true)) : named;
}

/** The registers and memory that it is about to write, SREG and the stack pointer aside. */
export function addressesWritten(instruction: Instruction, data: Uint8Array): number[] {
  switch (instruction.form.effect) {
    case 'store':
    case 'push':
    case 'output':
      return [dataAddress(instruction, data), ...registersWritten(instruction)];
    case 'call':
      return range(instruction.form.returnBytes).map((i) => wordAt(data, SPL) - i);
    default:
      return registersWritten(instruction);
  }
}
