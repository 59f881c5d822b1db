/** The routines of GF(2^167). */
import { range } from '../../integer/chains';
import type { DirectEmitter } from '../../emit/direct';
import { argumentsText, type DirectRoutine } from '../../emit/routine';
import { BYTES, SPARE } from './accumulator';
import { comb } from './comb';
import { shiftAndAdd, window } from './horner';
import { GF167 } from '../../../curves/binary';
import { squareByTable } from './square';

function add(asm: DirectEmitter): void {
  ['r', 'A', 'B'].forEach((name, i) => asm.point((['X', 'Y', 'Z'] as const)[i], asm.argument(i), name));
  const byte = asm.claimOne();
  asm.phase('sum', 'A ⊕ B: there are no carries, and nothing to reduce', () => {
    for (const i of range(0, BYTES)) {
      asm.op('ldd', [byte, `Y+${i}`], `A[${i}]`);
      asm.op('ldd', [SPARE, `Z+${i}`], `B[${i}]`);
      asm.op('eor', [byte, SPARE]);
      asm.op('st', ['X+', byte], `r[${i}]`);
    }
  });
}

function routine(
  name: string,
  equation: string,
  write: DirectRoutine['write'],
  timing = 'Constant time',
): DirectRoutine {
  const symbol = `${GF167.id}_${name}`;
  const contract = [
    `${symbol}: ${equation} in GF(2)[X] / (X^167 + X^6 + 1).`,
    argumentsText(BYTES),
    `Bit i is the coefficient of X^i, and bit 167 is 0. ${timing}. Not re-entrant.`,
  ];
  return { symbol, contract, write };
}

/** The routines that the curve code calls. */
export const BINARY_ROUTINES = [
  routine('add_xor', 'r = A + B', add),
  routine('mul_comb', 'r = A·B', comb),
  routine('sqr_table', 'r = A²', squareByTable),
];

export const HORNER_ROUTINES = [
  routine('mul_shift_and_add', 'r = A·B', shiftAndAdd, 'The time depends on A'),
  routine('mul_window', 'r = A·B', window),
];
