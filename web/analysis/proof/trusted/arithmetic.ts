/** What each instruction of the ALU does to the registers and the flags, from the AVR Instruction Set Manual. */
import type { Instruction } from '../../../avr/isa/decode';
import { readsCarry } from '../../../avr/isa/effects';
import type { BitFunction, Sum } from './alu';
import type { Bit, Byte } from './bytes';
import type { Flag, State } from './state';

export const [C, Z, N, V, S, H, T] = [0, 1, 2, 3, 4, 5, 6];

const and: BitFunction = (x, y) => x & y;
const xor: BitFunction = (x, y) => x ^ y;
const BITWISE: Record<string, BitFunction> = { '&': and, '|': (x, y) => x | y, '^': xor };

const CLEAR: Flag = () => 0;

/** Sets Z, N, V and S by a result. */
function setResultFlags({ alu, flags }: State, result: Byte, overflow: Flag): void {
  const negative: Flag = () => alu.bitsOf(result)[7];
  flags[Z] = () => alu.isZero(result);
  flags[N] = negative;
  flags[V] = overflow;
  flags[S] = () => alu.boolean(xor, negative(), overflow());
}

/** Computes x ± y ± carry, and sets all flags but C and H. */
function addBytes(state: State, x: Byte, sign: number, y: Byte, carryIn: Bit): Sum {
  const { alu } = state;
  const sum = sign > 0 && x === y ? alu.shiftLeft(x, carryIn) : alu.add(x, sign, y, carryIn);
  const overflows = (a: number, b: number, r: number): number => Number((a === b) === sign > 0 && r !== a);
  setResultFlags(state, sum.byte, () =>
    alu.boolean(overflows, ...[x, y, sum.byte].map((one) => alu.bitsOf(one)[7])),
  );
  return sum;
}

function chainZero({ alu, flags }: State, before: Flag): void {
  const own = flags[Z];
  let both: Bit | undefined;
  flags[Z] = () => (both ??= alu.boolean(and, before(), own()));
}

function addOrSubtract(state: State, { form, d }: Instruction, x: Byte, sign: number, y: Byte): Sum {
  const { alu, flags } = state;
  const zero = flags[Z];
  const sum = addBytes(state, x, sign, y, readsCarry(form) ? flags[C]() : 0);
  if (form.flagsRead.includes('Z')) chainZero(state, zero);
  flags[H] = () => alu.boolean((a, b, r) => a ^ b ^ r, ...[x, y, sum.byte].map((one) => alu.bitsOf(one)[4]));
  if (form.effect !== 'compare') state.write(d, sum.byte);
  return sum;
}

function addToPair(state: State, { d, k }: Instruction, sign: number): Sum {
  const low = addBytes(state, state.read(d), sign, k, 0);
  const zero = state.flags[Z];
  const high = addBytes(state, state.read(d + 1), sign, 0, low.carry());
  chainZero(state, zero);
  state.write(d, low.byte);
  state.write(d + 1, high.byte);
  return high;
}

function shiftRight(state: State, { form, d }: Instruction, x: Byte): Sum {
  const { alu, flags } = state;
  const bits = alu.bitsOf(x);
  const top = readsCarry(form) ? flags[C]() : form.mnemonic === 'asr' ? bits[7] : 0;
  const byte = alu.fromBits([...bits.slice(1), top]);
  setResultFlags(state, byte, () => alu.boolean(xor, top, bits[0]));
  state.write(d, byte);
  return { byte, carry: () => bits[0] };
}

function multiply(state: State, { form: { mnemonic } }: Instruction, x: Byte, y: Byte): void {
  const { alu, flags } = state;
  let [low, high] = alu.multiply(x, y, [/su?$/.test(mnemonic), mnemonic.endsWith('s')]);
  const unshifted = high;
  if (mnemonic.startsWith('f')) {
    const doubled = alu.shiftLeft(low, 0);
    [low, high] = [doubled.byte, alu.shiftLeft(high, doubled.carry()).byte];
  }
  flags[C] = () => alu.bitsOf(unshifted)[7];
  flags[Z] = () => alu.boolean(and, alu.isZero(low), alu.isZero(high));
  state.write(0, low);
  state.write(1, high);
}

/** Executes an instruction that computes. If it adds, subtracts or shifts, the caller must put the sum's carry in C. */
export function compute(state: State, instruction: Instruction): Sum | undefined {
  const { alu, flags } = state;
  const { form, d, r, k, bit } = instruction;
  const x = d < 0 ? 0 : state.read(d);
  const y = r < 0 ? k : state.read(r);
  const sign = form.operator === '+' ? 1 : -1;
  const writeLogic = (result: Byte): void => {
    state.write(d, result);
    setResultFlags(state, result, CLEAR);
  };

  switch (form.mnemonic) {
    case 'neg':
      return addOrSubtract(state, instruction, 0, -1, x);
    case 'adiw':
    case 'sbiw':
      return addToPair(state, instruction, sign);
    case 'asr':
    case 'lsr':
    case 'ror':
      return shiftRight(state, instruction, x);
    case 'inc':
    case 'dec': {
      const { byte, carry } = addBytes(state, x, sign, 1, 0);
      if (sign > 0) flags[Z] = carry;
      state.write(d, byte);
      break;
    }
    case 'com':
      writeLogic(alu.bitwise(xor, x, 255));
      flags[C] = () => 1;
      break;
    case 'swap': {
      const bits = alu.bitsOf(x);
      state.write(d, alu.fromBits([...bits.slice(4), ...bits.slice(0, 4)]));
      break;
    }
    case 'bst':
      flags[T] = () => alu.bitsOf(y)[bit];
      break;
    case 'bld':
      state.write(d, alu.fromBits(alu.bitsOf(x).with(bit, flags[T]())));
      break;
    default:
      if (form.operator === '*') multiply(state, instruction, x, y);
      else if (form.operator === '+' || form.operator === '-')
        return addOrSubtract(state, instruction, x, sign, y);
      else writeLogic(alu.bitwise(BITWISE[form.operator ?? ''], x, y));
  }
  return undefined;
}
