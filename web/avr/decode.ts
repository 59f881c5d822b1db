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

const matchers = FORMS.map((form) => {
  const first = form.pattern.slice(0, 16);
  const mask = parseInt(first.replace(/[01]/g, '1').replace(/[^1]/g, '0'), 2);
  return { form, mask, value: parseInt(first.replace(/[^01]/g, '0'), 2) };
});

/** The instruction at `pc`, or undefined if the ATmega128 has none with that opcode. */
export function decode(flash: Uint16Array, pc: number): Instruction | undefined {
  const form = matchers.find(({ mask, value }) => (flash[pc] & mask) === value)?.form;
  if (!form) return undefined;
  const { pattern, operands } = form;
  const words = pattern.length / 16;
  const wide = operands[0] === 'Wd';

  const field = (letters: string): { value: number; bits: number } => {
    let [value, bits] = [0, 0];
    for (let i = 0; i < pattern.length; i++) {
      if (!letters.includes(pattern[i])) continue;
      value = 2 * value + ((flash[(pc + (i >> 4)) % FLASH_WORDS] >> (15 - (i & 15))) & 1);
      bits++;
    }
    return { value: bits ? value : -1, bits };
  };
  // A short field reaches only the upper registers.
  const register = (letter: string): number => {
    const { value, bits } = field(letter);
    if (bits === 0 || bits === 5) return value;
    if (wide) return bits === 2 ? 24 + 2 * value : 2 * value;
    return 16 + value;
  };
  const constant = (): number => {
    const { value, bits } = field('KkAq');
    if (!operands.includes('.k')) return value;
    const offset = value < 2 ** (bits - 1) ? value : value - 2 ** bits;
    return (pc + 1 + offset + FLASH_WORDS) % FLASH_WORDS;
  };
  const access = operands.map((operand) => /^(-?)([XYZ])(\+$)?/.exec(operand)).find(Boolean);
  const usesZ = form.effect === 'loadFlash' || form.mnemonic === 'icall' || form.mnemonic === 'ijmp';
  const pointerName = usesZ ? 'Z' : (access?.[2] as keyof typeof POINTERS | undefined);

  return {
    form,
    pc,
    words,
    d: form.effect === 'loadFlash' && operands.length === 0 ? 0 : register('d'),
    r: register('r'),
    wide,
    k: constant(),
    bit: field('b').value,
    pointer: pointerName ? POINTERS[pointerName] : -1,
    pointerStep: access?.[1] ? -1 : access?.[3] ? 1 : 0,
  };
}
