/**
 * Multiplication and squaring in the range-shifted representation: Algorithms 1 and 3 of Park et al.,
 * with the corrections in docs/corrections.md. The 512-bit product is never formed. Its two overhanging
 * quarters, LA and HB, are folded straight into the middle.
 */
import { halves } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import type { Factors } from '../../integer/karatsuba';
import { type Pieces, piecesOf } from '../../reduce/rsr';
import { PartialSum, type Sum, type Words } from '../../reduce/word-sum';
import { levelsFor } from './prime';

/** a·b / 2^128 mod p, with a carry of −2 to 4 that is still to be folded in. */
export const rsrSum = (asm: Emitter, factors: Factors): Sum =>
  reduce(asm, piecesOf(asm, factors, levelsFor(factors)));

/** l0 to l3 are the 32-bit words of LA, and h0 to h3 those of HB. Steps are those of Algorithm 1. */
function reduce(asm: Emitter, { t, m, subtract, words }: Pieces): Sum {
  const [ma, mb] = halves(m);
  const startFromT = (more: Words, isTop: boolean): PartialSum => {
    const half = new PartialSum(asm, t.slice(0, 16), { ...words, ...more }, isTop ? 4 : 0, isTop);
    half.carries = t[16];
    return half;
  };
  const takeM = (half: PartialSum, piece: Byte[], row: string, step: string): void => {
    if (!subtract) return half.row(row, step);
    asm.note(`${step}: ∓ (${row.slice(2).replaceAll(' ', ', ')}), by the signs of the differences`);
    half.maskedRow(piece, subtract);
  };

  const low = startFromT({}, false);
  asm.phase('reduce1', 'reduction part 1: words 0 to 3', () => {
    low.row('+ 0 0 l0 l1', 'step 14');
    low.row('+ 0 0 l0 0', 'step 14');
    low.row('- 0 0 0 l0', 'step 15');
    low.row('+ l1 l2 l3 0', 'step 16');
    takeM(low, ma, '- m0 m1 m2 m3', 'step 17');
    low.row('+ h1 h2 h3 h3', 'step 11');
    low.row('- h3 0 0 h1', 'step 12');
    low.row('- 0 0 0 h0', 'step 13');
  });

  const high = startFromT(low.overflow, true);
  asm.phase('reduce2', 'reduction part 2: words 4 to 7', () => {
    high.row('- h1 h2 h1 0', 'step 25');
    high.row('- h2 h3 h0 h3', 'step 24');
    high.row('- borrows 0 l0 h2', 'step 23');
    high.row('+ carries l0 0 h0', 'step 22');
    high.row('+ l2 l3 0 l0', 'step 21');
    high.row('- l1 l2 l3 0', 'step 20');
    takeM(high, mb, '- m4 m5 m6 m7', 'step 19');
  });
  return { bytes: [...low.bytes, ...high.bytes], carry: high.carries as Byte };
}
