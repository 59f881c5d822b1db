/** Where each paper needed correcting. `npm run results` copies these into docs/corrections.md. */
import type { Correction } from './study';

export const P256_CORRECTIONS: Correction[] = [
  [
    'Algorithms 1 and 2',
    'M is made from absolute differences, and always subtracted',
    'M is added when exactly one difference is negative, which is half of all inputs. A mask selects the sign',
  ],
  ['Algorithm 1, step 17', 'The borrow is not recorded', 'It is counted and passed to part 2'],
  [
    'Algorithm 1, carry1…',
    'The carries read as single bits',
    'They are counters. The carry of T reaches 3, and is used in both parts',
  ],
  ['Algorithm 1, step 26', '“Reduce” the last carries', 'Two folds: the first can carry or borrow once more'],
  ['Algorithm 2', 'Three of its carries are never used', 'All are carried into the top quarter'],
  ['Algorithm 4', 'One final subtraction', 'The sum’s carry is −2 to 1, so it takes both folds'],
  [
    'Algorithm 5',
    'Returns X′',
    'Returns X. One masked subtraction, decided on all 257 bits, reduces it fully',
  ],
  ['Section 5.1', 'Addition 4M + 4S, doubling 8M + 3S', 'The two are swapped. Neither is used'],
  ['Section 5.2', 'Q = (X1, Y1, Z)', 'Q = (X2, Y2, Z). The conjugate addition needs 11 additions, not 16'],
  [
    'Section 5.2, the ladder',
    'Cites a ladder that fails for k = 1, n − 2 and n − 1, and where P has x = 0',
    'Our ladder uses the scalar min(k, n − k) + 3n, and takes 1/Z from the curve equation',
  ],
];

export const P192_CORRECTIONS: Correction[] = [
  [
    'Section 2.2, comb',
    'The comb’s digits are recoded as a number in base 16',
    'That gives wrong points, since digit i has weight 2^i, not 16^i. The bits are recoded instead, each as ±1',
  ],
  [
    'Section 2.2',
    'Any k has odd digits',
    'Odd digits always sum to an odd number. For an even k we use n − k and negate the result, both by a mask',
  ],
  [
    'Section 2.2, counts',
    'Window: 192 doublings and 48 additions. Comb: 48 and 48',
    'Window: 188 and 47, besides the table. Comb: 47 and 47. Each has one more doubling, for a last addition that meets two equal points',
  ],
  ['Algorithm 1', 'Rounds the number of digits down, and returns B', 'Rounds it up, and returns R'],
  [
    'Algorithm 2',
    'Takes the group law to be complete',
    'Tests for a sum at infinity, for equal points, and for G ± Q at infinity. There are 193 columns',
  ],
  [
    'Section 3.2',
    'One final subtraction after sum scanning',
    'That is enough only once the carry, 0 to 2, has been added to words 0 and 1',
  ],
  ['Section 4.2', 'Tables of 384 bits', '384 bytes'],
];

export const OPF_CORRECTIONS: Correction[] = [
  [
    'Section 3, the example prime',
    '65356·2^144 + 1',
    'It is 2 mod 3, so it has no GLV curve. The curves use the CIOC paper’s primes, and opf/… starts with this one',
  ],
  ['Section 3.3', 'A word has w/4 bytes', 'w/8'],
  [
    'Algorithm 1, lines 3 and 11',
    'Z = −(T mod 2^w)',
    'The negation is modulo 2^w too, so line 4 carries 1 unless the word is 0',
  ],
  [
    'Algorithm 1',
    'Q is kept in the result’s array',
    'That would overwrite an operand that the result aliases, so Q is on the stack',
  ],
  [
    'Section 4, squaring',
    '8s² + 12s MULs for s words',
    'The paper’s own word counts give 8s² + 16s. With a dedicated squaring for the diagonal words, it is 8s² + 10s',
  ],
  [
    'Section 4, GLV',
    'Both halves of the scalar are positive',
    'Most scalars have a negative half, and any signs are handled',
  ],
  [
    'Section 2.2',
    'Does not say how to multiply by (A + 2)/4',
    'A Montgomery product would leave a factor 2^−n, so it is reduced by division',
  ],
];

export const CIOC_CORRECTIONS: Correction[] = [
  ['Section 4, part 1', 'j ≤ 16 at 160 bits', 'j ≤ 15. Part 2 has every product with i < 4 or j > 15, once'],
  [
    'Section 4, part 2',
    'Q = C·M′',
    'M′ is −1 only modulo a word, so Q is derived a word at a time. Q[0..1]·u must be added before the last word of Q is derived',
  ],
  [
    'Section 5',
    'Formulas for the loads and stores',
    'They only approximate Table 2, which is what we compare with',
  ],
];

export const FIELDS_CORRECTIONS: Correction[] = [
  [
    'Section 3.1',
    'Reduction is two shifts and four additions',
    'That is two folds. Rare products need a third',
  ],
  [
    'Section 3.2',
    'p = 2^n − c with c² < n',
    'That excludes the paper’s own prime. The condition is c² ≤ 2^n',
  ],
  ['Figure 2', 'a1·b1 twice', 'The second is a1·b0'],
  ['Algorithm 1, loops', 'Start at byte 21', 'Byte 20 is the last'],
  ['Algorithm 1, table', 'u·B in 21 bytes', 'It has up to 170 bits, so each entry is reduced'],
  ['Section 3.3', 'Reduces by X^168 = X^7 + X', 'That leaves bit 167, which is folded by X^167 = X^6 + 1'],
  ['Figure 4', 'X^7 + 1', 'X^7 + X'],
  [
    'Table 6, counts',
    'Addition 3M + 4S, doubling 5M + 4S',
    'Its formulas take 13M + 4S and 5M + 5S. Our curve has a = 0, which saves the doubling one product',
  ],
  [
    'Algorithm 2',
    'Its result depends on the last bit alone',
    'It runs from the top bit down, which is also what its count of 12M + 9S assumes',
  ],
  ['Algorithm 3', 'Gives no formulas', 'They are in xz_odd.c and xz_binary.c, and hold for x = 0 too'],
  ['Table 7', 'Scalars of 160 and 168 bits', 'The two orders have 161 and 169 bits, so our scalars do too'],
];
