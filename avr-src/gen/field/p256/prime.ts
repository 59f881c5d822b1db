/** Adding and subtracting multiples of p = 2^256 − 2^224 + 2^192 + 2^96 − 1. */
import { P256 } from '../../../curves/nist';
import { toLittleEndian } from '../../../../web/lib/bigint';
import type { Byte, Emitter } from '../../emit/emitter';
import { chain, chainToResult, plus, repeat, signOf } from '../../integer/chains';
import type { OnePassPrime } from '../../reduce/one-pass';
import type { Sum } from '../../reduce/word-sum';

export const BYTES = P256.bytes;

/** Karatsuba levels: down to 4×4 bytes for a product, and to 8 bytes for a square, which costs less. */
export const levelsFor = (factors: readonly unknown[]): number => (factors.length === 1 ? 2 : 3);

/** The bytes of p, lowest first. They take only the values FF, 01 and 00. */
export const PRIME_BYTES = [...toLittleEndian(P256.p, BYTES)];

/** The bytes of p, from a register that holds FF and one that holds 01. If both hold 00 instead, the result is 0. */
export function primeBytes(asm: Emitter, ff: Byte, one: Byte): Byte[] {
  ff.label = 'p’s FF';
  one.label = 'p’s 01';
  return PRIME_BYTES.map((byte) => (byte === 0xff ? ff : byte === 1 ? one : asm.zero));
}

/** c·(2^224 − 2^192 − 2^96 + 1), which is c·2^256 mod p, in two's complement. c is small and signed. */
function foldedCarry(asm: Emitter, c: Byte, name = 'c'): { bytes: Byte[]; sign: Byte } {
  asm.note(`FF if ${name} < 0`);
  const negative = signOf(asm, c);
  const minusC = asm.op('neg', c);
  asm.note(`FF if ${name} > 0`);
  const positive = signOf(asm, minusC);
  // A negative word borrows 1 from the next word that is not zero.
  const [word3, word6, word7] = [
    plus(asm, minusC, negative),
    plus(asm, minusC, positive),
    plus(asm, c, positive),
  ];
  const bytes = [
    [c, ...repeat(negative, 11)],
    [word3, ...repeat(positive, 11)],
    [word6, ...repeat(positive, 3)],
    [word7, ...repeat(negative, 3)],
  ].flat();
  asm.note(`+${name} in words 0 and 7, −${name} in words 3 and 6`);
  return { bytes, sign: negative };
}

/**
 * Brings a sum below 2^256 and stores it as the result. The first fold can itself carry or borrow,
 * about once in 2^32 products. It then leaves a value within 2^228 of the far end of the range, so the
 * second cannot.
 */
export function foldTwice(asm: Emitter, sum: Sum): void {
  const once = asm.phase('fold1', 'fold the carry back in', (): Sum => {
    const { bytes, sign } = foldedCarry(asm, asm.name('c', [sum.carry])[0]);
    return {
      bytes: asm.label('sum', chain(asm, '+', sum.bytes, bytes)),
      carry: asm.op('adc', sign, asm.zero),
    };
  });
  asm.phase('fold2', 'fold the carry of the first fold, and store', () =>
    chainToResult(asm, '+', once.bytes, foldedCarry(asm, asm.name('c′', [once.carry])[0], 'c′').bytes),
  );
}

/** δ is a little below 2^224, so adding c·δ overflows, or nearly does, when adding c to the top word overflows. */
export const ONE_PASS: OnePassPrime = {
  bytes: BYTES,
  topFrom: 28,
  threshold(asm, c) {
    const minusC = asm.op('neg', c);
    return [minusC, signOf(asm, minusC)];
  },
  multiple: foldedCarry,
};

/** Stores a sum in [0, 2p) as the result, fully reduced. */
export function reduceFully(asm: Emitter, sum: Sum): void {
  const { difference, mask } = asm.phase('subtract', 'subtract p', () => {
    const p = primeBytes(asm, asm.op('dec', asm.clear()), asm.op('inc', asm.clear()));
    const difference = asm.label('sum', chain(asm, '-', sum.bytes, p));
    asm.note('FF if all 257 bits were below p');
    return { difference, mask: asm.op('sbc', sum.carry, asm.zero) };
  });
  asm.phase('restore', 'add p or 0 back, and store', () =>
    chainToResult(asm, '+', difference, primeBytes(asm, mask, asm.op('neg', mask))),
  );
}
