/** The routines of F_p[X] / (X^11 − 3), p = 2^16 − 129 (Kargl et al., section 3.2). */
import { OEF176 } from '../../../curves/extension';
import { ADD, type DirectEmitter, SUBTRACT } from '../../emit/direct';
import { argumentsText, type DirectRoutine } from '../../emit/routine';
import type { Sign } from '../../integer/chains';
import { ColumnAccumulator } from './column';
import { multiply } from './multiply';
import { BYTES, DEGREE } from './operand';
import { square } from './square';

const { id } = OEF176;
const p = Number(OEF176.p);

/** Adds or subtracts coefficient by coefficient. A sum subtracts p first. Both add p back, masked by the borrow. */
function maskedSum(asm: DirectEmitter, sign: Sign): void {
  ['r', 'A', 'B'].forEach((name, i) => asm.point((['Y', 'X', 'Z'] as const)[i], asm.argument(i), name));
  const [a, b, left] = [asm.claimPair(), asm.claimPair(), asm.claimUpper()];
  asm.op('ldi', [left, DEGREE], 'coefficients left @loop');
  asm.phase('coefficient', `a(k) ${sign === '+' ? '+' : '−'} b(k) mod p`, () => {
    asm.label(1);
    a.forEach((byte, n) => asm.op('ld', [byte, 'X+'], n ? '' : 'a(k)'));
    b.forEach((byte, n) => asm.op('ld', [byte, 'Z+'], n ? '' : 'b(k)'));
    if (sign === '+') {
      asm.op('subi', [b[0], p & 0xff], 'b(k) − p, which is negative');
      asm.op('sbci', [b[1], p >> 8]);
    }
    asm.chain(sign === '+' ? ADD : SUBTRACT, a, b);
    asm.op('sbc', [b[1], b[1]], sign === '+' ? '' : 'FF if that is negative');
    if (sign === '+') asm.op('com', [b[1]], 'FF if the sum is still negative');
    asm.op('mov', [b[0], b[1]]);
    asm.op('andi', [b[0], p & 0xff], 'p, or 0');
    asm.chain(ADD, a, b);
    a.forEach((byte, n) => asm.op('st', ['Y+', byte], n ? '' : 'r(k)'));
    asm.op('dec', [left], '@loop');
    asm.op('brne', ['1b'], '@loop');
  });
}

/** One product of coefficients, for the inversion. */
function timesModP(asm: DirectEmitter): void {
  const [a, b] = [asm.argument(0), asm.argument(1)];
  const upper = asm.claimUpper();
  const column = new ColumnAccumulator(asm);
  asm.phase('product', 'a·b', () => {
    column.clear();
    a.forEach((byte, n) => column.addHalf(byte, n, b, ['a', 'b']));
  });
  asm.phase('reduce', 'the product modulo p', () => {
    column.addCatchers();
    asm.copy(a, column.reduce(b, upper), 'return it');
  });
}

const routine = (name: string, equation: string, write: DirectRoutine['write']): DirectRoutine => ({
  symbol: `${id}_${name}`,
  write,
  contract: [
    `${id}_${name}: ${equation} in F_p[X] / (X^11 − 3), for p = 2^16 − 129.`,
    argumentsText(BYTES),
    'They are 11 coefficients below p; a(i) is that of X^i, and a(0) comes first. Constant time. Not re-entrant.',
  ],
});

export const EXTENSION_ROUTINES = [
  routine('add_masked', 'r = A + B', (asm) => maskedSum(asm, '+')),
  routine('sub_masked', 'r = A − B', (asm) => maskedSum(asm, '-')),
  routine('mul_catchers', 'r = A·B', multiply),
  routine('sqr_catchers', 'r = A²', square),
  {
    symbol: `${id}_times_mod_p`,
    contract: [
      `${id}_times_mod_p: returns a·b mod p, for p = 2^16 − 129.`,
      'a and the result are in r25:r24, and b is in r23:r22. Constant time.',
    ],
    write: timesModP,
  },
];
