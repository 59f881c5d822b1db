/**
 * Montgomery multiplication for p = u·2^k + 1 in two separate steps, which leaves the product free to use Karatsuba.
 *
 * As p = 1 mod 2^k, the low k bits of the product Z are themselves a quotient Q for which Z − Q·p ends in zeros.
 * Q·p is Q + Q·u·2^k, and (Z − Q·p) / 2^n lies above −p.
 */
import { chain, chainToResult } from '../../integer/chains';
import type { Byte, Emitter } from '../../emit/emitter';
import { product } from '../../integer/karatsuba';
import { RowSum } from '../../integer/rows';
import { maskedModulus } from './modulus';
import type { OpfParams } from '../../../curves/curve';

const LEVELS = 2;

/** The bytes of Q·u·2^k that lie above 2^n, with the borrow from those below. */
function quotientTimesU(asm: Emitter, low: readonly Byte[], u: readonly Byte[]): Byte[] {
  const k = low.length - u.length;
  const q = asm.name('Q', low.slice(0, k));
  const multiple = new RowSum(asm, 'Q·u');
  q.slice(0, u.length).forEach((byte, i) => multiple.addRow(byte, u, i));
  asm.note('Q·u reaches into the top two bytes of Q');
  q.push(...asm.name('Q', chain(asm, '-', low.slice(k), multiple.sum), k));
  const borrow = Object.assign(asm.op('adc', asm.clear(), asm.zero), { label: 'borrow' });
  q.slice(u.length).forEach((byte, i) => multiple.addRow(byte, u, u.length + i, i ? undefined : borrow));
  return asm.name('QU', multiple.sum.slice(u.length));
}

export function karatsubaThenReduce(asm: Emitter, { bits, u }: OpfParams): void {
  const n = bits / 8;
  const factors = [asm.input('A', n), asm.input('B', n)];
  const uBytes = asm.constant('u', [u & 0xff, u >> 8]);
  const z = asm.buffer('Z', asm.name('Z', product(asm, factors, LEVELS)));
  const multiple = asm.phase('quotient', 'QU = the part of Q·p that lies above the low half', () =>
    quotientTimesU(asm, z.slice(0, n), uBytes),
  );
  const result = asm.phase('reduce', 'the high half of Z, less QU', () =>
    asm.label('result', chain(asm, '-', z.slice(n), multiple)),
  );
  asm.phase('correct', 'add p if that was negative, else 0, and store', () =>
    chainToResult(asm, '+', result, maskedModulus(asm, n, uBytes)),
  );
}
