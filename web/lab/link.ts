/** Packs a work into a link: a checksum of its JSON, and then the deflated JSON in URL-safe Base64. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../lib/base64';
import { FormatError } from '../lib/errors';
import { parseWork, versioned, type Work } from './work';

/** Mail and chat programs cut longer links. */
const LONGEST_PACKED = 16_000;

const CHECK_DIGITS = 8;

/** The FNV-1a checksum. Without it, a link with one wrong letter might inflate to another program. */
const checksumOf = (bytes: Uint8Array): string =>
  (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0)
    .toString(16)
    .padStart(CHECK_DIGITS, '0');

/** Returns undefined if the work is too large for a link. */
export function packWork(work: Work): string | undefined {
  const json = strToU8(JSON.stringify(versioned(work)));
  const text =
    checksumOf(json) +
    toBase64(deflateSync(json, { level: 9 })).replace(
      /[+/=]/g,
      (sign) => ({ '+': '-', '/': '_' })[sign] ?? '',
    );
  return text.length <= LONGEST_PACKED ? text : undefined;
}

function inflate(text: string): Uint8Array | undefined {
  try {
    return inflateSync(fromBase64(text.replaceAll('-', '+').replaceAll('_', '/')));
  } catch {
    return undefined;
  }
}

export function unpackWork(text: string): Work {
  if (text.length > LONGEST_PACKED) throw new FormatError('it is longer than any link that the Lab makes');
  const json = inflate(text.slice(CHECK_DIGITS));
  if (!json || !text.startsWith(checksumOf(json))) throw new FormatError('it is damaged or cut short');
  return parseWork(strFromU8(json));
}
