/** The last step of a squaring: doubling the cross products and adding the diagonal. */
import { chain, range } from './chains';
import type { Byte, Emitter, BytePair } from '../emit/emitter';

/** The number of squares that are parked and then added as one chain. */
const SQUARES_AT_ONCE = 2;

/**
 * 2·cross + Σ a[i]²·256^2i + addend, where `cross` is bytes 1 to 2n − 2 of the sum of a[i]·a[j], i > j.
 *
 * MUL destroys the carry, so each stretch ends its chains in the low byte of the next square. That is
 * at most F9, as no larger byte is a square modulo 256.
 */
export function doubleAndAddSquares(
  asm: Emitter,
  cross: readonly Byte[],
  n: number,
  byteOf: (i: number) => Byte,
  name: string,
  addend: readonly Byte[] = [],
): Byte[] {
  const square = (i: number): BytePair => {
    const x = byteOf(i);
    asm.note(`${x.label}² → ${name}[${2 * i}]`);
    return asm.mul(x, x);
  };
  const result: Byte[] = [];
  let first = square(0);
  for (let from = 0; from < n; from += SQUARES_AT_ONCE) {
    const to = Math.min(from + SQUARES_AT_ONCE, n);
    const pairs = [first];
    for (const i of range(from + 1, Math.min(to + 1, n)))
      pairs.push(asm.park(pairs.pop() as BytePair), square(i));
    let next = to < n ? pairs.pop() : undefined;
    let squares = pairs.flat();
    const extra = addend.slice(2 * from, 2 * to);
    if (extra.length > 0) {
      squares = chain(asm, '+', squares, extra);
      if (next) next = [asm.op('adc', next[0], asm.zero), next[1]];
    }
    if (from === 0) result.push(squares.shift() as Byte);

    const once = range(result.length, 2 * to).map((k) => cross.at(k - 1) ?? asm.clear());
    asm.note('double: A[i]·A[j] also stands for A[j]·A[i]');
    const twice = once.map((byte, i) => asm.op(i ? 'rol' : 'lsl', byte));
    const low = next && asm.op('adc', next[0], asm.zero);
    result.push(...chain(asm, '+', asm.label(name, twice, result.length), squares));
    if (low && next) first = [asm.op('adc', low, asm.zero), next[1]];
  }
  return asm.label(name, result);
}
