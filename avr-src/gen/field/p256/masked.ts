/** Addition and subtraction with two masked corrections (Park et al., section 4.3). */
import { chain, chainToResult, type Sign } from '../../integer/chains';
import type { Emitter } from '../../emit/emitter';
import { BYTES, primeBytes } from './prime';

/** r = a ± b mod p. Operands may exceed p, so one correction is not enough; two are, as p > 2^255. */
export function maskedSum(asm: Emitter, sign: Sign): void {
  const [a, b] = [asm.input('A', BYTES), asm.input('B', BYTES)];
  const [undo, verb, phase] =
    sign === '+' ? (['-', 'subtract', 'sum'] as const) : (['+', 'add', 'difference'] as const);

  const sum = asm.phase(phase, sign === '+' ? 'A + B' : 'A − B', () =>
    asm.label('sum', chain(asm, sign, a, b)),
  );
  const first = asm.phase('correct1', `${verb} p if that overflowed, else 0`, () => {
    asm.note('an overflow makes this FF, and leaves the carry set');
    const ff = asm.op('sbc', asm.clear(), asm.zero);
    asm.note('and this 01: with 00, the three byte values of p');
    const one = asm.op('adc', asm.clear(), asm.zero);
    return { ff, one, bytes: asm.label('sum', chain(asm, undo, sum, primeBytes(asm, ff, one))) };
  });
  asm.phase('correct2', `${verb} p again if still out of range, and store`, () => {
    asm.note('if the correction wrapped back into range, FF becomes 00');
    const ff = asm.op('adc', first.ff, asm.zero);
    asm.note('and 01 becomes 00');
    const one = asm.op('sbc', first.one, asm.zero);
    chainToResult(asm, undo, first.bytes, primeBytes(asm, ff, one));
  });
}
