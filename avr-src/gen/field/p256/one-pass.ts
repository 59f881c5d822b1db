/** Addition and subtraction that choose the multiple of p, 0, 1 or 2, before they apply it. */
import { chain, chainToResult, compare, plus, repeat, type Sign } from '../../integer/chains';
import type { Emitter } from '../../emit/emitter';
import { overflowMask } from '../../reduce/sparse-prime';
import { BYTES, ONE_PASS } from './prime';

/** r = a ± b mod p. After an overflow, a sum needs 2·p if its top word is all ones, and a difference if that is 0. */
export function onePassSum(asm: Emitter, sign: Sign): void {
  const [a, b] = [asm.input('A', BYTES), asm.input('B', BYTES)];
  asm.walk(asm.output);
  const isSum = sign === '+';
  const sum = asm.phase(isSum ? 'sum' : 'difference', isSum ? 'A + B' : 'A − B', () =>
    asm.label('sum', chain(asm, sign, a, b)),
  );
  const kTimesP = asm.phase('choose', 'k = 0, 1 or 2, and the five byte values of k·p', () => {
    const top = sum.slice(ONE_PASS.topFrom);
    const mask = overflowMask(asm);
    asm.note(`the carry now says whether k is ${isSum ? 1 : 2}`);
    compare(asm, top, isSum ? repeat(mask, top.length) : [], !isSum);
    const minusK = isSum ? asm.op('adc', mask, mask) : asm.op('sbc', mask, asm.zero);
    const k = asm.op('neg', minusK);
    const lessOne = plus(asm, k, mask);
    [minusK.label, k.label, lessOne.label, mask.label] = ['−k', 'k', 'k − 1, or 0', 'FF, or 00'];
    return [
      [minusK, ...repeat(mask, 11)],
      [lessOne, ...repeat(asm.zero, 11)],
      [k, ...repeat(asm.zero, 3)],
      [minusK, ...repeat(mask, 3)],
    ].flat();
  });
  asm.phase('correct', `${isSum ? 'subtract' : 'add'} k·p, and store`, () =>
    chainToResult(asm, isSum ? '-' : '+', sum, kTimesP),
  );
}
