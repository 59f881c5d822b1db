/** Passes a kernel its arguments as its caller would, and reads what it gives back. */
import type { Program } from '../avr/formats/program';
import { argumentRegister, POINTERS, SREG } from '../avr/isa/chip';
import { type Convention, CONVENTIONS } from '../avr/isa/conventions';
import type { State } from '../avr/sim/machine';
import { mapOperands } from '../catalog/model/encoding';
import type { Kernel } from '../catalog/model/kernel';
import type { Operand, Values } from '../catalog/model/operand';
import { passedOperands } from '../catalog/model/operand-layout';
import { fromLittleEndian, toLittleEndian } from '../lib/bigint';
import { range } from '../lib/collections';
import { callerPcOf } from './caller';

export const callingConventionOf = ({ convention = 'avr-gcc' }: Kernel): Convention =>
  CONVENTIONS[convention];

/** Where a call's operands are. */
export interface OperandLayout {
  /** The value of each pointer argument. An argument that is passed by value leaves a hole. */
  pointers: number[];
  /** Memory that the kernel may use as it likes: its scratch buffers, and the data stack of IAR's convention. */
  scratch: { address: number; size: number }[];
  /** The first address past all data. */
  end: number;
}

/** Puts the operands after the program's own data, one argument after another. */
export function layOut(kernel: Kernel, program: Program): OperandLayout {
  const { scratchBuffers = [], overlap, operandGap = 0 } = kernel;
  const bufferOf = (argument: number): number => (argument === overlap?.output ? overlap.input : argument);
  const sizes: number[] = [];
  for (const { argument, offset, size, passing } of [...passedOperands(kernel), ...kernel.outputs]) {
    if (!passing) sizes[bufferOf(argument)] = Math.max(sizes[bufferOf(argument)] ?? 0, offset + size);
  }
  for (const { argument, size } of scratchBuffers) sizes[argument] = size;
  let end = program.dataEnd + operandGap;
  const pointers = sizes.map((size) => (end += size) - size);
  if (overlap) pointers[overlap.output] = pointers[overlap.input];
  if (overlap?.also !== undefined) pointers[overlap.also] = pointers[overlap.input];
  const scratch = scratchBuffers.map(({ argument, size }) => ({ address: pointers[argument], size }));
  if (callingConventionOf(kernel).hasDataStack) {
    // The two stacks share the free RAM. The hardware stack holds little but return addresses.
    const size = Math.max(0, Math.floor(0.75 * (program.chip.ramEnd - end)));
    scratch.push({ address: end, size });
    end += size;
  }
  return { pointers, scratch, end };
}

/** The lowest address of an operand in the data space. A register's address is its number. */
export function addressOf(
  { argument, offset, passing, register }: Operand,
  pointers: readonly number[],
): number {
  if (passing === 'carry-flag') return SREG;
  return passing === 'registers' ? (register ?? argumentRegister(argument)) : pointers[argument] + offset;
}

/** The address of each byte of an operand, the least significant first. */
export function byteAddressesOf(operand: Operand, pointers: readonly number[]): number[] {
  const { size, isBigEndian } = operand;
  const start = addressOf(operand, pointers);
  return range(size).map((i) => start + (isBigEndian ? size - 1 - i : i));
}

export const pointerRegister = ({ registers }: Kernel, argument: number): number =>
  registers?.[argument] ?? argumentRegister(argument);

/** The pointers that the caller puts in pairs of registers, by the lower register. */
function pointersInRegisters(kernel: Kernel, { pointers, end }: OperandLayout): [number, number][] {
  const pairs = pointers.flatMap((pointer, i): [number, number][] => [[pointerRegister(kernel, i), pointer]]);
  return callingConventionOf(kernel).hasDataStack ? [...pairs, [POINTERS.Y, end]] : pairs;
}

/** The addresses of the registers and the RAM that the caller sets for the call. */
export function addressesSetByCaller(kernel: Kernel, layout: OperandLayout): number[] {
  return [
    ...(callingConventionOf(kernel).r1 === 'unset' ? [] : [1]),
    ...pointersInRegisters(kernel, layout).flatMap(([register]) => [register, register + 1]),
    ...passedOperands(kernel).flatMap((operand) => byteAddressesOf(operand, layout.pointers)),
  ];
}

/** The chip just before the CALL. */
export function initialState(kernel: Kernel, program: Program, layout: OperandLayout, stored: Values): State {
  const data = program.initialData();
  for (const [register, pointer] of pointersInRegisters(kernel, layout))
    data.set([pointer & 0xff, pointer >> 8], register);
  for (const operand of passedOperands(kernel)) {
    const bytes = toLittleEndian(stored[operand.name], operand.size);
    data.set(operand.isBigEndian ? bytes.reverse() : bytes, addressOf(operand, layout.pointers));
  }
  return { cycle: 0, pc: callerPcOf(program.chip), data };
}

export function readOperands(
  operands: readonly Operand[],
  pointers: readonly number[],
  data: Uint8Array,
): Values {
  return mapOperands(operands, (operand) => {
    const address = addressOf(operand, pointers);
    if (operand.passing === 'carry-flag') return BigInt(data[address] & 1);
    if (operand.isTrueIf !== undefined) return BigInt(data[address] === operand.isTrueIf);
    const bytes = data.subarray(address, address + operand.size);
    return fromLittleEndian(operand.isBigEndian ? bytes.toReversed() : bytes);
  });
}

/** The low byte of the status that the kernel returned, or 0 if it returns none. */
export const statusOf = (kernel: Kernel, data: Uint8Array): number =>
  kernel.returnsStatus ? data[callingConventionOf(kernel).returnRegister] : 0;
