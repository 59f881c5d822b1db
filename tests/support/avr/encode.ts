import { FORMS } from '../../../web/avr/isa/instructions';

/** The words of a form. `fields` holds the bits for each letter of its pattern, as they stand in the opcode. */
export function wordsOf({ pattern }, fields) {
  const rest = { ...fields };
  const bits = [...pattern].reverse().map((letter) => {
    if (letter === '0' || letter === '1') return letter;
    const bit = rest[letter] & 1;
    rest[letter] >>= 1;
    return bit;
  });
  return bits
    .reverse()
    .join('')
    .match(/.{16}/g)
    .map((word) => parseInt(word, 2));
}

/** The words of the first form with this mnemonic. */
export const op = (mnemonic, fields = {}) =>
  wordsOf(
    FORMS.find((form) => form.mnemonic === mnemonic),
    fields,
  );
