/** What each arithmetic and logic instruction computes. The table says which flags it changes. */
import { FLAGS } from '../../isa/chip';
import type { Instruction } from '../../isa/decode';
import { FORMS } from '../../isa/instructions';
import { bitOf, type ChipCode } from './chip-code';
import { flagAddress } from './layout';
import * as wasm from './wasm';
import type { Code } from './wasm';

const { add, and, equal, isZero, multiply, or, shiftLeft, shiftRight, signExtendByte, subtract, xor } = wasm;

type Flag = (typeof FLAGS)[number][0];

export const FLAG_CELLS = Object.fromEntries(FLAGS.map(([name], bit) => [name, flagAddress(bit)])) as Record<
  Flag,
  number
>;

/** An operation's result, and its flags as 0 or 1. N and S follow from these, and so does Z unless it is given. */
interface Outcome {
  result: Code;
  C?(): Code;
  Z?(): Code;
  V?(): Code;
  H?(): Code;
}

/** x is Rd, and y is Rr or the constant. */
type Operation = (chip: ChipCode, x: Code, y: Code) => Outcome;

/** x ± y ± carry, whose bit 8 is the carry or borrow out. */
function sum(chip: ChipCode, x: Code, sign: typeof add, y: Code, carry?: Code): Outcome {
  const whole = chip.keep(carry === undefined ? sign(x, y) : sign(sign(x, y), carry));
  const result = chip.keep(and(whole, 0xff));
  // Bit n of x ^ y ^ whole is the carry into place n. V is the carry into the sign, xor the carry out of it.
  const carryInto = (place: number): Code => bitOf(xor(xor(x, y), whole), place);
  const C = (): Code => (sign === add ? shiftRight(whole, 8) : shiftRight(whole, 31));
  return { result, C, V: () => xor(carryInto(7), C()), H: () => carryInto(4) };
}

const difference: Operation = (chip, x, y) => sum(chip, x, subtract, y);

/** SBC can clear Z but never set it, so that after a chain Z says whether the whole difference is 0. */
const differenceWithBorrow: Operation = (chip, x, y) => {
  const outcome = sum(chip, x, subtract, y, chip.get(FLAG_CELLS.C));
  const wasZero = chip.peek(FLAG_CELLS.Z);
  outcome.Z = () => and(wasZero(), isZero(outcome.result));
  return outcome;
};

const logic =
  (combine: typeof and): Operation =>
  (chip, x, y) => ({ result: chip.keep(combine(x, y)) });

function count(chip: ChipCode, x: Code, step: number, overflowsTo: number): Outcome {
  const result = chip.keep(and(add(x, step), 0xff));
  return { result, V: () => equal(result, overflowsTo) };
}

/** @param top the new bit 7, in its place */
function shiftedRight(chip: ChipCode, x: Code, top: Code): Outcome {
  const result = chip.keep(or(shiftRight(x, 1), top));
  return { result, C: () => and(x, 1), V: () => xor(shiftRight(result, 7), and(x, 1)) };
}

/** x ± y on a register pair. y is below 64, so it overflows only if the sign moves the way of the operation. */
function wideSum(chip: ChipCode, x: Code, sign: typeof add, y: Code): Outcome {
  const whole = chip.keep(sign(x, y));
  const result = chip.keep(and(whole, 0xffff));
  const V = (): Code => bitOf(and(xor(x, result), sign === add ? result : x), 15);
  return { result, C: () => bitOf(whole, 16), V };
}

/** C is bit 15 of the product, before a fraction is shifted into place. */
function product(chip: ChipCode, x: Code, y: Code, isFraction = false): Outcome {
  const whole = chip.keep(multiply(x, y));
  return {
    result: chip.keep(and(isFraction ? shiftLeft(whole, 1) : whole, 0xffff)),
    C: () => bitOf(whole, 15),
  };
}

const signed = signExtendByte;

const OPERATIONS: Record<string, Operation | undefined> = {
  add: (chip, x, y) => sum(chip, x, add, y),
  adc: (chip, x, y) => sum(chip, x, add, y, chip.get(FLAG_CELLS.C)),
  sub: difference,
  subi: difference,
  cp: difference,
  cpi: difference,
  sbc: differenceWithBorrow,
  sbci: differenceWithBorrow,
  cpc: differenceWithBorrow,
  neg: (chip, x) => difference(chip, 0, x),
  com: (chip, x) => ({ result: chip.keep(xor(x, 0xff)), C: () => 1 }),
  and: logic(and),
  andi: logic(and),
  or: logic(or),
  ori: logic(or),
  eor: (chip, x, y) => (x === y ? { result: 0 } : logic(xor)(chip, x, y)),
  inc: (chip, x) => count(chip, x, 1, 0x80),
  dec: (chip, x) => count(chip, x, -1, 0x7f),
  asr: (chip, x) => shiftedRight(chip, x, and(x, 0x80)),
  lsr: (chip, x) => shiftedRight(chip, x, 0),
  ror: (chip, x) => shiftedRight(chip, x, shiftLeft(chip.get(FLAG_CELLS.C), 7)),
  swap: (chip, x) => ({ result: chip.keep(and(or(shiftLeft(x, 4), shiftRight(x, 4)), 0xff)) }),
  adiw: (chip, x, y) => wideSum(chip, x, add, y),
  sbiw: (chip, x, y) => wideSum(chip, x, subtract, y),
  mul: (chip, x, y) => {
    const result = chip.keep(multiply(x, y));
    return { result, C: () => shiftRight(result, 15) };
  },
  muls: (chip, x, y) => product(chip, signed(x), signed(y)),
  mulsu: (chip, x, y) => product(chip, signed(x), y),
  fmul: (chip, x, y) => product(chip, x, y, true),
  fmuls: (chip, x, y) => product(chip, signed(x), signed(y), true),
  fmulsu: (chip, x, y) => product(chip, signed(x), y, true),
};

const FLAGS_CHANGED = new Map(
  FORMS.map((form) => [form, [...form.flagsWritten].map((flag) => FLAG_CELLS[flag as Flag])]),
);

function flagOf(flag: Flag, outcome: Outcome, signBit: number): Code {
  switch (flag) {
    case 'N':
      return shiftRight(outcome.result, signBit);
    case 'S':
      return xor(flagOf('N', outcome, signBit), flagOf('V', outcome, signBit));
    case 'Z':
      return outcome.Z?.() ?? isZero(outcome.result);
    default:
      return outcome[flag as 'C' | 'V' | 'H']?.() ?? 0;
  }
}

export function translateOperation(chip: ChipCode, { form, d, r, k, wide, bit }: Instruction): void {
  if (form.mnemonic === 'bst') return chip.set(FLAG_CELLS.T, chip.keep(bitOf(chip.get(r), bit)));
  if (form.mnemonic === 'bld')
    return chip.set(d, chip.keep(or(and(chip.get(d), ~(1 << bit)), shiftLeft(chip.get(FLAG_CELLS.T), bit))));

  const operation = OPERATIONS[form.mnemonic];
  const flagsChanged = FLAGS_CHANGED.get(form) ?? [];
  if (!operation) throw new Error(`${form.mnemonic} has no translation`);
  const outcome = operation(chip, wide ? chip.getPair(d) : chip.get(d), r >= 0 ? chip.get(r) : k);

  if (form.effect === 'multiply') chip.setPair(0, outcome.result);
  else if (wide) chip.setPair(d, outcome.result);
  else if (form.effect !== 'compare') chip.set(d, outcome.result);
  chip.setFlags(flagsChanged, (cell) => flagOf(FLAGS[cell - FLAG_CELLS.C][0], outcome, wide ? 15 : 7));
}
