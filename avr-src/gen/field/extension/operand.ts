/** Caches the coefficients of the operand A in registers. */
import { range } from '../../integer/chains';
import { type DirectEmitter, PRODUCT, type Register } from '../../emit/direct';
import { OEF176 } from '../../../curves/extension';

export const DEGREE = OEF176.polynomials.degree;
export const BYTES = OEF176.bytes;

/** As many of A's coefficients as the registers hold. */
const CACHED = 8;

/**
 * Reads A once through Z, into registers and the rest into scratch. Returns a function that gives the register of
 * byte n, after loading it into `into` if it is not cached.
 */
export function cacheA(asm: DirectEmitter): (n: number, into: Register) => Register {
  const held = asm.claim(2 * CACHED);
  const address = asm.scratch('rest', BYTES - held.length);
  asm.phase('load', `${CACHED} coefficients of A stay in registers; copy the rest`, () => {
    for (const n of range(0, BYTES)) {
      asm.op('ldd', [held.at(n) ?? PRODUCT[0], `Z+${n}`], n % 2 ? '' : `a(${n / 2})`);
      if (n >= held.length) asm.op('sts', [address(n - held.length), PRODUCT[0]]);
    }
  });
  return (n, into) => {
    if (n >= held.length) asm.op('lds', [into, address(n - held.length)], n % 2 ? '' : `a(${n / 2})`);
    return held.at(n) ?? into;
  };
}
