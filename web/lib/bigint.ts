/** The big-integer arithmetic that encoding and validating inputs needs. */

export const mod = (x: bigint, p: bigint): bigint => ((x % p) + p) % p;

export const abs = (x: bigint): bigint => (x < 0n ? -x : x);

export const bitLength = (value: bigint): number => value.toString(2).length;

export function power(x: bigint, exponent: bigint, p: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (bit === '1' ? result * result * x : result * result) % p;
  return result;
}

export const hasInverse = (x: bigint, p: bigint): boolean => mod(x * divide(1n, x, p), p) === 1n;

/** x / y modulo p, for a y that has an inverse. */
export function divide(x: bigint, y: bigint, p: bigint): bigint {
  let [r0, r1, t0, t1] = [p, mod(y, p), 0n, 1n];
  while (r1) [r0, r1, t0, t1] = [r1, r0 % r1, t1, t0 - (r0 / r1) * t1];
  return mod(x * t0, p);
}

export const fromLittleEndian = (bytes: ArrayLike<number>): bigint =>
  Array.from(bytes).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);

export const toLittleEndian = (value: bigint, size: number): Uint8Array =>
  Uint8Array.from({ length: size }, (_, i) => Number((value >> BigInt(8 * i)) & 0xffn));

/** Formats a value as big-endian hex, with two digits for each of `size` bytes. */
export const toHex = (value: bigint, size: number): string => value.toString(16).padStart(2 * size, '0');

/** Formats a value of any length and sign, as in `−0x1f`. */
export const signedHex = (value: bigint): string => `${value < 0n ? '−' : ''}0x${abs(value).toString(16)}`;
