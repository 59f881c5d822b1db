import { FormatError } from '../avr/reader';

/** UTF-8; or UTF-16 with its mark, as some Windows programs write. Any other encoding is refused, not guessed. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError('it is not text in UTF-8');
  }
}
