/** Textbook modular addition, which subtracts p only if the sum overflows. That branch is a timing leak. */
import { hex } from '../../../../web/lib/format';
import { ADD, type DirectEmitter } from '../../emit/direct';
import { range } from '../../integer/chains';
import { BYTES, PRIME_BYTES } from './prime';

const [CORRECT, DONE] = [1, 2];
const SUBTRACT_CONSTANT = ['subi', 'sbci'];

export function branchingSum(asm: DirectEmitter): void {
  asm.point('Z', asm.argument(0), 'r');
  asm.point('X', asm.argument(1), 'A');
  asm.point('Y', asm.argument(2), 'B');
  const [sum, addend] = [asm.claimUpper(), asm.claimUpper()];

  asm.phase('sum', 'A + B', () => {
    for (const i of range(0, BYTES)) {
      asm.op('ld', [sum, 'X+'], `A[${i}]`);
      asm.op('ldd', [addend, `Y+${i}`], `B[${i}]`);
      asm.op(ADD[Math.sign(i)], [sum, addend], `A[${i}] + B[${i}]`);
      asm.op('std', [`Z+${i}`, sum], `r[${i}]`);
    }
    asm.op('brcs', [`${CORRECT}f`], 'the leak: correct only if the sum overflowed');
    asm.op('rjmp', [`${DONE}f`]);
  });
  asm.phase('correct', 'subtract p until the sum is back in range', () => {
    asm.label(CORRECT);
    for (const [i, byte] of PRIME_BYTES.entries()) {
      asm.op('ldd', [sum, `Z+${i}`], `r[${i}]`);
      asm.op(SUBTRACT_CONSTANT[Math.sign(i)], [sum, `0x${hex(byte, 2)}`], `r[${i}] − p[${i}]`);
      asm.op('std', [`Z+${i}`, sum], `r[${i}]`);
    }
    asm.op('brcs', [`${DONE}f`], 'a second leak: a borrow cancels the overflow');
    asm.op('rjmp', [`${CORRECT}b`], 'operands above p can need p subtracted twice');
    asm.label(DONE);
  });
}
