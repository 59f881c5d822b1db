import { FLASH_WORDS, POINTERS } from './chip';
import { type Form, FORMS } from './instructions';

/** An instruction at one place in flash. A field that its form lacks is −1. */
export interface Instruction {
  form: Form;
  pc: number;
  words: number;
  /** Register numbers. For a pair, the lower. */
  d: number;
  r: number;
  /** Whether d and r are pairs. */
  wide: boolean;
  /** The constant, displacement, data address, I/O address or target pc. */
  k: number;
  bit: number;
  /** The low register of X, Y or Z. */
  pointer: number;
  /** What it adds to the pointer: −1 before the access, or +1 after. */
  pointerStep: number;
}

/** A field's bits, highest first, as places in the 32 bits of an opcode and the word after it. */
type Field = number[];

function valueOf(field: Field, bits: number): number {
  let value = field.length > 0 ? 0 : -1;
  for (let i = 0; i < field.length; i++) value = 2 * value + ((bits >>> field[i]) & 1);
  return value;
}

/** A short field reaches only the upper registers. */
function registerOf(field: Field, bits: number, wide: boolean): number {
  const value = valueOf(field, bits);
  if (field.length === 0 || field.length === 5) return value;
  if (wide) return field.length === 2 ? 24 + 2 * value : 2 * value;
  return 16 + value;
}

function targetOf(field: Field, bits: number, pc: number): number {
  const unused = 32 - field.length;
  return (pc + 1 + ((valueOf(field, bits) << unused) >> unused) + FLASH_WORDS) % FLASH_WORDS;
}

interface Decoder {
  /** The form's opcodes have `value` in the bits of `mask`. */
  mask: number;
  value: number;
  decode(bits: number, pc: number): Instruction;
}

function decoderOf(form: Form): Decoder {
  const { pattern, operands, effect, flashPointer } = form;
  const [d, r, k, bit] = ['d', 'r', 'KkAq', 'b'].map((letters): Field =>
    [...pattern].flatMap((letter, i) => (letters.includes(letter) ? [31 - i] : [])),
  );
  const wide = operands[0] === 'Wd';
  const isRelative = operands.includes('.k');
  const impliesR0 = effect === 'loadFlash' && operands.length === 0;
  const access = operands.map((operand) => /^(-?)([XYZ])(\+$)?/.exec(operand)).find(Boolean);
  const pointerName = flashPointer ? 'Z' : (access?.[2] as keyof typeof POINTERS | undefined);
  const pointer = pointerName ? POINTERS[pointerName] : -1;
  const pointerStep = access?.[1] ? -1 : access?.[3] ? 1 : 0;
  const opcode = pattern.slice(0, 16);

  return {
    mask: parseInt(opcode.replace(/[01]/g, '1').replace(/[^1]/g, '0'), 2),
    value: parseInt(opcode.replace(/[^01]/g, '0'), 2),
    decode: (bits, pc) => ({
      form,
      pc,
      words: pattern.length / 16,
      d: impliesR0 ? 0 : registerOf(d, bits, wide),
      r: registerOf(r, bits, wide),
      wide,
      k: isRelative ? targetOf(k, bits, pc) : valueOf(k, bits),
      bit: valueOf(bit, bits),
      pointer,
      pointerStep,
    }),
  };
}

const DECODERS = FORMS.map(decoderOf);

/** By an opcode's high byte: the few decoders that could fit it. */
const CANDIDATES = Array.from({ length: 256 }, (_, high) =>
  DECODERS.filter(({ mask, value }) => (high & (mask >> 8)) === value >> 8),
);

/** The instruction at `pc`, or undefined if the ATmega128 has none with that opcode. */
export function decode(flash: Uint16Array, pc: number): Instruction | undefined {
  const opcode = flash[pc];
  const decoder = CANDIDATES[opcode >> 8].find(({ mask, value }) => (opcode & mask) === value);
  return decoder?.decode((opcode << 16) | flash[(pc + 1) % FLASH_WORDS], pc);
}
