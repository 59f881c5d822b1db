/** What the range-shifted products of all primes share: the three half-size products, and T. */
import { chain, halves } from '../integer/chains';
import type { Byte, Emitter } from '../emit/emitter';
import { differences, type Factors, highHalves, lowHalves, part } from '../integer/karatsuba';
import { type Words, wordsOf } from './word-sum';

export interface Pieces {
  /** LA + LB + HA + HB, one byte longer than each. */
  t: Byte[];
  m: Byte[];
  /** FF if M is to be subtracted. A square has none. */
  subtract?: Byte;
  /** The 32-bit words of LA (l0…), of HB (h0…) and of M (m0…). */
  words: Words;
}

/** Computes M, L and H in that order, so that HB is still in registers. `levels` includes the split made here. */
export function piecesOf(asm: Emitter, factors: Factors, levels: number): Pieces {
  const d = differences(asm, factors);
  const m = part(asm, 'M', d.factors, levels - 1);
  const [la, lb] = halves(part(asm, 'L', lowHalves(factors), levels - 1));
  const [ha, hb] = halves(part(asm, 'H', highHalves(factors), levels - 1));
  const t = asm.phase('T', 'T = HA + HB + LA + LB, needed in both halves', () => {
    const sum = [hb, lb, la].reduce((total, term) => chain(asm, '+', total, term), [...ha, asm.zero]);
    return asm.buffer('T', asm.name('T', sum));
  });
  const words = { ...wordsOf('l', la), ...wordsOf('h', hb), ...wordsOf('m', m) };
  return { t, m, subtract: d.subtract, words };
}
