/** Calling a kernel as C code would. */
import { Program } from '../avr/formats/program';
import { argumentRegister, FLASH_WORDS } from '../avr/isa/chip';
import type { State } from '../avr/sim/machine';
import { mapOperands } from '../catalog/model/encoding';
import type { Kernel } from '../catalog/model/kernel';
import type { Operand, Values } from '../catalog/model/operand';
import { passedOperands } from '../catalog/model/operand-layout';
import { fromLittleEndian, toLittleEndian } from '../lib/bigint';

const CALL_OPCODE = 0x940e;
const CALL_WORDS = 2;

/** A run starts at a CALL near the end of flash, and is over when that returns. */
export const CALLER_PC = FLASH_WORDS - 2 * CALL_WORDS;
export const RETURN_PC = CALLER_PC + CALL_WORDS;

/** The program with the CALL of one of its functions added. */
export function withCaller(program: Program, symbol: string): Program {
  const entry = program.functionNamed(symbol);
  if (!entry) throw new Error(`the firmware has no function called ${symbol}`);
  if (program.parts.flashBytes > 2 * CALLER_PC)
    throw new Error('the firmware leaves no flash for its caller');
  const flash = program.flash.slice();
  flash.set([CALL_OPCODE, entry.start], CALLER_PC);
  return new Program({ ...program.parts, flash });
}

/** Where a call's operands are. */
export interface OperandLayout {
  /** The value of each pointer argument. Pointers come before any other argument. */
  pointers: number[];
  /** The first address past all data. */
  end: number;
}

/** Puts the operands after the program's own data, one argument after another. */
export function layOut(kernel: Kernel, program: Program): OperandLayout {
  const sizes: number[] = [];
  for (const { argument, offset, size, passing } of [...passedOperands(kernel), ...kernel.outputs]) {
    if (passing !== 'registers') sizes[argument] = Math.max(sizes[argument] ?? 0, offset + size);
  }
  let end = program.dataEnd;
  const pointers = sizes.map((size) => (end += size) - size);
  return { pointers, end };
}

/** Where an operand is in the data space. An operand that is passed in a register has that register's number. */
export const addressOf = ({ argument, offset, passing }: Operand, pointers: readonly number[]): number =>
  passing === 'registers' ? argumentRegister(argument) : pointers[argument] + offset;

export const pointerRegister = ({ registers }: Kernel, argument: number): number =>
  registers?.[argument] ?? argumentRegister(argument);

/** The chip just before the CALL. */
export function initialState(
  kernel: Kernel,
  program: Program,
  { pointers }: OperandLayout,
  stored: Values,
): State {
  const data = program.initialData();
  pointers.forEach((pointer, i) => data.set([pointer & 0xff, pointer >> 8], pointerRegister(kernel, i)));
  for (const operand of passedOperands(kernel)) {
    data.set(toLittleEndian(stored[operand.name], operand.size), addressOf(operand, pointers));
  }
  return { cycle: 0, pc: CALLER_PC, data };
}

export function readOperands(
  operands: readonly Operand[],
  pointers: readonly number[],
  data: Uint8Array,
): Values {
  return mapOperands(operands, (operand) => {
    const address = addressOf(operand, pointers);
    return fromLittleEndian(data.subarray(address, address + operand.size));
  });
}

/** What the kernel returned, in r24; or 0 if it returns nothing. */
export const statusOf = (kernel: Kernel, data: Uint8Array): number =>
  kernel.returnsStatus ? data[argumentRegister(0)] : 0;
