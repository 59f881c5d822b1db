/** Arithmetic modulo p = 2^192 − 2^64 − 1 on values below 2^192 (Liu et al., section 3). */
import { chain, chainToResult, repeat, type Sign } from '../chains';
import type { Byte, Emitter } from '../emit/emitter';
import { sumTable, wordsOf } from '../word-sum';

export const BYTES = 24;
const WORD_BYTES = 8;

/** p AND a mask. The bytes of p are FF but for one FE, which is FF shifted left. */
function maskedPrime(asm: Emitter, mask: Byte): Byte[] {
  mask.label = 'p’s FF';
  asm.note('FE, or 00');
  const fe = asm.op('lsl', mask);
  fe.label = 'p’s FE';
  return [...repeat(mask, 8), fe, ...repeat(mask, 15)];
}

function overflowMask(asm: Emitter): Byte {
  asm.note('FF after an overflow, else 00');
  return asm.mask();
}

/** r = a ± b mod p. Operands may exceed p, so one correction is not enough; two are, as p > 2^191. */
export function maskedSum(asm: Emitter, sign: Sign): void {
  const [a, b] = [asm.input('A', BYTES), asm.input('B', BYTES)];
  const [undo, verb, phase, title] =
    sign === '+'
      ? (['-', 'subtract', 'sum', 'A + B'] as const)
      : (['+', 'add', 'difference', 'A − B'] as const);

  const sum = asm.phase(phase, title, () => asm.label('sum', chain(asm, sign, a, b)));
  const first = asm.phase('correct1', `${verb} p if that overflowed, else 0`, () => {
    const mask = overflowMask(asm);
    return { mask, bytes: asm.label('sum', chain(asm, undo, sum, maskedPrime(asm, mask))) };
  });
  asm.phase('correct2', `${verb} p again if still out of range, and store`, () => {
    asm.note('if the correction wrapped back into range, FF becomes 00');
    chainToResult(asm, undo, first.bytes, maskedPrime(asm, asm.op('adc', first.mask, asm.zero)));
  });
}

/** z0 to z5 are the 64-bit words of the product, and 2^192 = 2^64 + 1 mod p. */
const COLUMNS = ['z0 +z3 +z5', 'z1 +z3 +z4 +z5', 'z2 +z4 +z5'];

/**
 * Reduces a 384-bit product by sum scanning (Großschädl and Savaş): each result word is summed whole, so
 * that one subtraction of p suffices. That holds only once the carry, 0 to 2, is back in words 0 and 1.
 */
export function reduce(asm: Emitter, product: readonly Byte[]): void {
  const words = wordsOf('z', asm.buffer('Z', asm.name('Z', product)), WORD_BYTES);
  const sum = asm.phase('reduce', 'sum scanning, one 64-bit word at a time', () =>
    sumTable(asm, COLUMNS, words, [1, 1, 1]),
  );
  const folded = asm.phase('fold', 'add the carry to words 0 and 1', () => {
    const word = [...asm.name('c', [sum.carry]), ...repeat(asm.zero, WORD_BYTES - 1)];
    return asm.label('sum', chain(asm, '+', sum.bytes, [...word, ...word]));
  });
  asm.phase('correct', 'subtract p if that overflowed, else 0, and store', () =>
    chainToResult(asm, '-', folded, maskedPrime(asm, overflowMask(asm))),
  );
}

/** r = a mod p, fully reduced. */
export function canonical(asm: Emitter): void {
  const a = asm.input('A', BYTES);
  const difference = asm.phase('subtract', 'subtract p', () =>
    asm.label('sum', chain(asm, '-', a, maskedPrime(asm, asm.op('dec', asm.clear())))),
  );
  asm.phase('restore', 'add p back if A was below it, and store', () =>
    chainToResult(asm, '+', difference, maskedPrime(asm, overflowMask(asm))),
  );
}
