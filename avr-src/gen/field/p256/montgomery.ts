/** The closest competitor of RSR: the same Karatsuba code for a full 512-bit product, then Montgomery reduction. */
import { chainToResult } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import { type Factors, product } from '../../integer/karatsuba';
import { sumTable, type Words, wordsOf } from '../../reduce/word-sum';
import { BYTES, levelsFor, primeBytes } from './prime';

/**
 * Z + Q·p by 32-bit word, from word 3 up. As p = −1 mod 2^96, Q takes no multiplication: each of its words is the
 * word of the running sum that it cancels, and q0 to q2 are z0 to z2.
 */
const TABLE = [
  'z3 +q0',
  'z4 +q1',
  'z5 +q2',
  'z6 +q3 +q0',
  'z7 +q4 +q1 -q0',
  'z8 +q5 +q2 +q0 -q1',
  'z9 +q6 +q3 +q1 -q2',
  'z10 +q7 +q4 +q2 -q3',
  'z11 +q5 +q3 -q4',
  'z12 +q6 +q4 -q5',
  'z13 +q7 +q5 -q6',
  'z14 +q6 -q7',
  'z15 +q7',
];
const FIRST_WORD = 3;
const Q_WORDS = 8;

/** r = a·b / 2^256 mod p. The sum is below 2^256 + p, so it carries 0 or 1. */
export function montgomeryProduct(
  asm: Emitter,
  factors: Factors,
  widths: readonly number[] = [3, 2, 3, 2, 3],
): void {
  const z = asm.buffer('Z', asm.name('Z', product(asm, factors, levelsFor(factors))));
  const lowest = wordsOf('q', asm.name('Q', z.slice(0, 4 * FIRST_WORD)));
  const quotient = (bytes: Byte[], line: number): Words => {
    const word = FIRST_WORD + line;
    return word < Q_WORDS ? wordsOf('q', asm.name('Q', bytes, 4 * word), 4, word) : {};
  };
  const sum = asm.phase('reduce', 'add Q·p, which clears the low half', () =>
    sumTable(asm, TABLE, { ...wordsOf('z', z), ...lowest }, widths, quotient),
  );
  asm.phase('correct', 'subtract p if the sum has 257 bits, else 0, and store', () =>
    chainToResult(asm, '-', sum.bytes.slice(-BYTES), primeBytes(asm, asm.op('neg', sum.carry), sum.carry)),
  );
}
