/** Reduction modulo p = 2^192 − 2^64 − 1 in one pass, and the addition and subtraction that use it. */
import { chain, chainToResult, compare, plus, repeat, type Sign, signOf } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import type { OnePassPrime } from '../../reduce/one-pass';
import { overflowMask } from '../../reduce/sparse-prime';
import { BYTES } from './prime';

const WORD = 8;

const inWords0And1 = (low: Byte, next: Byte, extension: Byte): Byte[] =>
  repeat(extension, BYTES).with(0, low).with(WORD, next);

/** δ = 2^64 + 1 is a little above 2^64, so e is c + 1, or c − 1 for a negative c. */
export const ONE_PASS: OnePassPrime = {
  bytes: BYTES,
  topFrom: WORD,
  threshold(asm, c) {
    const negative = signOf(asm, c);
    return [asm.op('com', plus(asm, plus(asm, c, negative), negative)), asm.op('com', negative)];
  },
  multiple(asm, k) {
    const sign = signOf(asm, k);
    const bytes = inWords0And1(k, plus(asm, k, sign), sign);
    asm.note('+c in words 0 and 1');
    return { bytes, sign };
  },
};

/**
 * r = a ± b mod p. After an overflow, a sum needs 2·p if its top 127 bits are all ones, and a difference if all are
 * 0.
 */
export function onePassSum(asm: Emitter, sign: Sign): void {
  const [a, b] = [asm.input('A', BYTES), asm.input('B', BYTES)];
  const isSum = sign === '+';
  const sum = asm.phase(isSum ? 'sum' : 'difference', isSum ? 'A + B' : 'A − B', () =>
    asm.label('sum', chain(asm, sign, a, b)),
  );
  const k = asm.phase('choose', 'k = 0, 1 or 2', () => {
    const top = sum.slice(WORD);
    const mask = overflowMask(asm);
    // Without an overflow the threshold is 0, which nothing is below.
    const minusTwo = asm.op('lsl', mask);
    const threshold = isSum ? [minusTwo, ...repeat(mask, top.length)] : [asm.op('neg', minusTwo)];
    asm.note(`the carry now says whether k is ${isSum ? 1 : 2}`);
    compare(asm, top, threshold);
    const minusK = isSum ? asm.op('adc', minusTwo, asm.zero) : asm.op('sbc', mask, asm.zero);
    return Object.assign(asm.op('neg', minusK), { label: 'k' });
  });
  asm.phase('correct', `${isSum ? 'add' : 'subtract'} k·(2^64 + 1), and store`, () =>
    chainToResult(asm, sign, sum, inWords0And1(k, k, asm.zero)),
  );
}
