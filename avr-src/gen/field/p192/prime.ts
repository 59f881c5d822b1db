/** Reduction modulo p = 2^192 − 2^64 − 1 to a value below 2^192 (Liu et al., section 3). */
import { chain, chainToResult, repeat } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import { maskedPrime, overflowMask } from '../../reduce/sparse-prime';
import { sumTable, wordsOf } from '../../reduce/word-sum';

export const PRIME = { n: 192, k: 64 };
export const BYTES = PRIME.n / 8;
const WORD_BYTES = 8;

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
    chainToResult(asm, '-', folded, maskedPrime(asm, PRIME, overflowMask(asm))),
  );
}
