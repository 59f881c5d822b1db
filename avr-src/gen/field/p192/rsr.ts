/**
 * The range-shifted representation for P-192, with R = 2^96. With B = 2^96, L = LA + B·LB and H = HA + B·HB,
 *
 *   a·b / B = LA/B + (T − HB) + B·(T − LA) ∓ M + B²·HB
 *
 * Modulo p, B² = 2^64 + 1 and 1/B = B − 2^−32, so both ends cancel the terms that T has too many. That leaves
 *
 *   T + B·T ∓ M + 2^64·HB − LA / 2^32,   where 2^−32 = 2^160 − 2^32 for LA's lowest word.
 */
import { halves } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import type { Factors } from '../../integer/karatsuba';
import { piecesOf } from '../../reduce/rsr';
import { PartialSum, type Sum, type Words } from '../../reduce/word-sum';

const HALF_WORDS = 3;

/** a·b / 2^96 mod p, with a small signed carry that is still to be folded in. */
export function rsrSum(asm: Emitter, factors: Factors): Sum {
  // Down to 6×6 bytes for a product, and to 12 bytes for a square.
  const { t, m, subtract, words } = piecesOf(asm, factors, factors.length);
  const [ma, mb] = halves(m);
  const startFromT = (more: Words, isTop: boolean): PartialSum => {
    const half = new PartialSum(asm, t.slice(0, -1), { ...words, ...more }, isTop ? HALF_WORDS : 0, isTop);
    half.carries = t.at(-1);
    return half;
  };
  const takeM = (half: PartialSum, piece: Byte[], row: string): void => {
    if (!subtract) return half.row(row);
    asm.note(`∓ (${row.slice(2).replaceAll(' ', ', ')}), by the signs of the differences`);
    half.maskedRow(piece, subtract);
  };

  const low = startFromT({}, false);
  asm.phase('reduce1', 'reduction part 1: words 0 to 2', () => {
    low.row('+ 0 l0 h0');
    low.row('- l1 l2 0');
    takeM(low, ma, '- m0 m1 m2');
  });
  const high = startFromT(low.overflow, true);
  asm.phase('reduce2', 'reduction part 2: words 3 to 5', () => {
    high.row('+ h1 h2 0');
    high.row('+ carries 0 0');
    high.row('- borrows 0 l0');
    takeM(high, mb, '- m3 m4 m5');
  });
  return { bytes: [...low.bytes, ...high.bytes], carry: high.carries as Byte };
}
