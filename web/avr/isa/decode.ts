import { POINTERS } from './chip';
import { type Chip, DEFAULT_CHIP, hasInstruction } from './chips';
import { type Form, FORMS, withPcBytes } from './instructions';

/** An instruction at one place in flash. A field that its form lacks is −1. */
export interface Instruction {
  form: Form;
  pc: number;
  words: number;
  /** The pc of the instruction that follows in flash. After the last word, that is the first. */
  nextPc: number;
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

function targetOf(field: Field, bits: number, pc: number, flashWords: number): number {
  const unused = 32 - field.length;
  return (pc + 1 + ((valueOf(field, bits) << unused) >> unused) + flashWords) % flashWords;
}

interface Decoder {
  /** The form's opcodes have `value` in the bits of `mask`. */
  mask: number;
  value: number;
  form: Form;
  decode(bits: number, pc: number, chip: Chip): Instruction;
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
  const words = pattern.length / 16;
  const byPcBytes = { 2: form, 3: withPcBytes(form, 3) };

  return {
    mask: parseInt(opcode.replace(/[01]/g, '1').replace(/[^1]/g, '0'), 2),
    value: parseInt(opcode.replace(/[^01]/g, '0'), 2),
    form,
    decode: (bits, pc, { pcBytes, flashWords }) => ({
      form: byPcBytes[pcBytes],
      pc,
      words,
      nextPc: (pc + words) % flashWords,
      d: impliesR0 ? 0 : registerOf(d, bits, wide),
      r: registerOf(r, bits, wide),
      wide,
      k: isRelative ? targetOf(k, bits, pc, flashWords) : valueOf(k, bits),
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

const decoderFor = (opcode: number): Decoder | undefined =>
  CANDIDATES[opcode >> 8].find(({ mask, value }) => (opcode & mask) === value);

/** The instruction at `pc`, or undefined if the chip has none with that opcode. */
export function decode(flash: Uint16Array, pc: number, chip = DEFAULT_CHIP): Instruction | undefined {
  const opcode = flash[pc];
  const decoder = decoderFor(opcode);
  if (!decoder || !hasInstruction(chip, decoder.form)) return undefined;
  return decoder.decode((opcode << 16) | flash[(pc + 1) % chip.flashWords], pc, chip);
}

/** The instructions that only the XMEGA has, with the mask and the value of their opcodes. */
const XMEGA_ONLY = [
  ['xch', 0xfe0f, 0x9204],
  ['las', 0xfe0f, 0x9205],
  ['lac', 0xfe0f, 0x9206],
  ['lat', 0xfe0f, 0x9207],
  ['des', 0xff0f, 0x940b],
] as const;

/** What an opcode is called on any AVR that has it. */
export const mnemonicOfOpcode = (opcode: number): string | undefined =>
  decoderFor(opcode)?.form.mnemonic ?? XMEGA_ONLY.find(([, mask, value]) => (opcode & mask) === value)?.[0];
