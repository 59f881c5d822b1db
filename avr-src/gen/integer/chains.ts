/** Carry chains over little-endian numbers. */
import type { Byte, Emitter } from '../emit/emitter';

export type Sign = '+' | '-';

export const halves = (bytes: readonly Byte[]): [low: Byte[], high: Byte[]] => [
  bytes.slice(0, bytes.length / 2),
  bytes.slice(bytes.length / 2),
];

/** The numbers from `from` up to, but not including, `to`. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, i) => from + i);

export const repeat = <T>(item: T, count: number): T[] => Array<T>(count).fill(item);

/** x ± y ± carry, as long as x. A shorter y is padded with zeros. The last carry stays in the flag. */
export function continueChain(asm: Emitter, sign: Sign, x: readonly Byte[], y: readonly Byte[] = []): Byte[] {
  return x.map((byte, i) => asm.op(sign === '+' ? 'adc' : 'sbc', byte, y[i] ?? asm.zero));
}

/** x ± y like `continueChain`, but with no carry in. */
export function chain(asm: Emitter, sign: Sign, x: readonly Byte[], y: readonly Byte[]): Byte[] {
  const first = asm.op(sign === '+' ? 'add' : 'sub', x[0], y[0]);
  return [first, ...continueChain(asm, sign, x.slice(1), y.slice(1))];
}

/** The ones' complement of x if the mask is FF, and x if it is 00. */
export const flip = (asm: Emitter, x: readonly Byte[], mask: Byte): Byte[] =>
  x.map((byte) => asm.op('eor', byte, mask));

/** |low half − high half| of x, and a mask that is FF if the difference was negative. 3h + 1 cycles. */
export function absoluteDifference(asm: Emitter, x: readonly Byte[]): { value: Byte[]; negative: Byte } {
  const name = x[0].label?.replace(/\[.*/, '') ?? '';
  const difference = chain(asm, '-', ...halves(x));
  asm.note('FF if that was negative');
  const negative = asm.mask();
  asm.note('if so, negate: flip the bits and subtract −1');
  // The last borrow equals the one that made the mask, so it is dropped.
  const value = difference.map((byte, i) =>
    asm.op(i ? 'sbc' : 'sub', asm.op('eor', byte, negative), negative),
  );
  return { value: asm.label(`d${name}`, value), negative };
}

/** x ± y in two's complement, with each byte stored as the result as soon as it is known. */
export function chainToResult(asm: Emitter, sign: Sign, x: readonly Byte[], y: readonly Byte[]): void {
  x.forEach((byte, i) => asm.store(i, (i ? continueChain : chain)(asm, sign, [byte], [y[i]])[0]));
}

/** Sets the carry if x < y, and changes neither. With `carryIn`, equal numbers leave the carry as it is. */
export function compare(asm: Emitter, x: readonly Byte[], y: readonly Byte[], carryIn = false): void {
  x.forEach((byte, i) => asm.compare(i > 0 || carryIn ? 'cpc' : 'cp', byte, y[i] ?? asm.zero));
}

/** FF if the byte is negative, and else 00. */
export function signOf(asm: Emitter, byte: Byte): Byte {
  asm.op('lsl', byte);
  return asm.mask();
}

/** The sum of two small signed bytes. */
export const plus = (asm: Emitter, x: Byte, y: Byte): Byte => asm.op('add', x, y);
