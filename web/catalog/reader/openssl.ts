/** The text that OpenSSL prints for a key (`-text`), whole or in part, and for a signature (`asn1parse`). */
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { NotationError } from '../notation/numbers';
import { decodeHex } from './bytes';
import type { KeyContents } from './reading';

const format = 'OpenSSL’s text';

/** Labels are found without regard to lines, since a paste may have lost its line breaks. */
const LABEL = /(priv|pub|ASN1 OID|NIST CURVE|Field Type|Order|Cofactor|(?:Private|Public)-Key):/;

function readKey(text: string): KeyContents | undefined {
  const pieces = text.split(LABEL);
  const labels = pieces.filter((_, i) => i % 2 === 1);
  const part = (label: string): string | undefined =>
    labels.includes(label) ? pieces[2 * labels.indexOf(label) + 2].trim() : undefined;
  const bytes = (label: string): Uint8Array | undefined => {
    const digits = part(label);
    if (digits === undefined) return undefined;
    if (labels.indexOf(label) < labels.lastIndexOf(label))
      throw new NotationError(`has "${label}:" twice; give only one key`);
    const decoded = !digits.endsWith(':') && decodeHex(digits);
    if (!decoded) throw new NotationError(`has a part "${label}:" that is cut short, or is not bytes in hex`);
    return decoded;
  };

  if (/\bmodulus:/i.test(text)) return { format, curve: 'RSA' };
  if (!labels.includes('priv') && !labels.includes('pub')) return undefined;
  const order = bytes('Order');
  const name = (part('ASN1 OID') ?? part('NIST CURVE'))?.split(/\s/)[0];
  const algorithm = /\b(ED|X)(25519|448)\b/.exec(text)?.[0];
  const curve = name ?? algorithm ?? (order && bytesToNumberBE(order));
  return { format, curve, privateKey: bytes('priv'), publicKey: bytes('pub') };
}

function readSignature(text: string): KeyContents | undefined {
  const integers = [...text.matchAll(/prim:\s+INTEGER\s+:([\da-f]+)/gi)].map(([, hex]) => BigInt(`0x${hex}`));
  if (integers.length === 0) return undefined;
  if (integers.length !== 2 || text.split('prim:').length !== 3)
    throw new NotationError('is a listing of ASN.1, but not of a signature’s two integers');
  return { format, signature: { r: integers[0], s: integers[1] } };
}

export const readOpenSsl = (text: string): KeyContents | undefined => readKey(text) ?? readSignature(text);
