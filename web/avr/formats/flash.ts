/** The bytes that a binary file holds for flash. */
import { ERASED_WORD } from '../isa/chip';

/** Some bytes, and the address of the first. */
export type Chunk = [address: number, bytes: Uint8Array];

export const flashBytesOf = (chunks: readonly Chunk[]): number =>
  chunks.reduce((most, [address, { length }]) => Math.max(most, address + length), 0);

/** A flash of this many words, which is erased but for those of the chunks that fit in it. */
export function flashOf(chunks: readonly Chunk[], words: number): Uint16Array {
  const flash = new Uint16Array(words).fill(ERASED_WORD);
  for (const [address, bytes] of chunks)
    if (address + bytes.length <= flash.byteLength) new Uint8Array(flash.buffer).set(bytes, address);
  return flash;
}
