/** The baseline for RSR: the same Karatsuba code to a full 512-bit product, then the NIST reduction. */
import type { Emitter } from '../../emit/emitter';
import { type Factors, product } from '../../integer/karatsuba';
import { sumTable, wordsOf } from '../../reduce/word-sum';
import { foldTwice, levelsFor } from './prime';

/** FIPS 186-4, D.2.3, by result word. z0 to z15 are the 32-bit words of the product. */
const TABLE = [
  'z0 +z8 +z9 -z11 -z12 -z13 -z14',
  'z1 +z9 +z10 -z12 -z13 -z14 -z15',
  'z2 +z10 +z11 -z13 -z14 -z15',
  'z3 +z11 +z11 +z12 +z12 +z13 -z15 -z8 -z9',
  'z4 +z12 +z12 +z13 +z13 +z14 -z9 -z10',
  'z5 +z13 +z13 +z14 +z14 +z15 -z10 -z11',
  'z6 +z13 +z14 +z14 +z14 +z15 +z15 -z8 -z9',
  'z7 +z15 +z15 +z15 +z8 -z10 -z11 -z12 -z13',
];

/** r = a·b mod p. The default part widths are the fastest of all 128 ways to cut the eight words. */
export function nistProduct(asm: Emitter, factors: Factors, widths: readonly number[] = [2, 3, 3]): void {
  const z = asm.buffer('Z', asm.name('Z', product(asm, factors, levelsFor(factors))));
  const sum = asm.phase('reduce', 'NIST reduction', () => sumTable(asm, TABLE, wordsOf('z', z), widths));
  foldTwice(asm, sum);
}
