/** Strings of bytes as people have them: in hex, in base64, or as an array in source code. */
import { fromBase64any } from '@exodus/bytes/base64.js';
import { hexToBytes } from '@noble/hashes/utils.js';
import { digitsOf, NotationError } from '../notation/numbers';

export interface ByteString {
  bytes: Uint8Array;
  encoding: 'hex' | 'base64' | 'an array';
}

/** Undefined unless the text is whole bytes in hex. ‖ or || may stand between its parts. */
export function decodeHex(text: string): Uint8Array | undefined {
  try {
    return hexToBytes(digitsOf(text.replace(/‖|\|\|/g, ' '), 'hex'));
  } catch {
    return undefined;
  }
}

/** In either alphabet, padded or not. Undefined unless the text is base64. */
export function decodeBase64(text: string): Uint8Array | undefined {
  try {
    return fromBase64any(text.replace(/\s/g, ''));
  } catch {
    return undefined;
  }
}

/** Mistyped hex is valid base64 too, so a quarter of the characters must be letters that hex lacks. */
const looksLikeBase64 = (text: string): boolean =>
  /^\s*[\w+/-]{24}/.test(text) && 4 * text.replace(/[^g-z]/gi, '').length >= text.replace(/\s/g, '').length;

const WORDS =
  'is an array of words wider than a byte, whose order is ambiguous; give bytes, or one number in hex';

/** The elements between an array's brackets, checked against its declaration. Undefined without brackets. */
function bracketedItems(code: string): string[] | undefined {
  const match = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(code) ?? /^([^=]*=\s*)?\[([^[\]]*)\]\s*;?$/.exec(code);
  if (!match) {
    if (/[{}]/.test(code)) throw new NotationError('must be one array, within one pair of braces');
    return undefined;
  }
  const [, declaration = '', body] = match;
  const items = body.split(/[\s,]+/).filter(Boolean);
  if (/\b(u?int(16|32|64)(_t)?|u(16|32|64)|short|int|long)\b/.test(declaration))
    throw new NotationError(WORDS);
  const declared = /\[\s*(\d+)\s*\]/.exec(declaration)?.[1];
  if (declared !== undefined && Number(declared) !== items.length)
    throw new NotationError(`is an array that declares ${declared} elements, but lists ${items.length}`);
  return items;
}

/** In brackets a bare number is decimal, as in C. Without them, or with a leading 0, its base is not known. */
function parseItems(items: string[], isBracketed: boolean): Uint8Array {
  if (items.length === 0) throw new NotationError('is an array with no elements');
  const isBareHex = items.every((item) => /^[\da-f]{2}$/i.test(item)) && /[a-f]/i.test(items.join(''));
  return Uint8Array.from(items, (item) => {
    const digits = isBareHex ? item : /^0x([\da-f]+)[ul]*$/i.exec(item)?.[1];
    if (digits === undefined && !/^\d+$/.test(item))
      throw new NotationError(`has "${item.slice(0, 24)}", which is not a byte such as 0x1f`);
    if (digits === undefined && (!isBracketed || /^0\d/.test(item)))
      throw new NotationError(
        'has commas between numbers whose base is ambiguous; write 0x before each byte, or leave the commas out',
      );
    if (digits === undefined ? Number(item) > 0xff : digits.length > 2) throw new NotationError(WORDS);
    return digits === undefined ? Number(item) : parseInt(digits, 16);
  });
}

function withoutComments(text: string): string {
  const code = text.replace(/\/\*.*?\*\/|\/\/[^\r\n]*/gs, (comment) => {
    if (comment.startsWith('//') && !/[\r\n]/.test(text) && /0x\w+\s*,|[}\]]\s*;?$/i.test(comment))
      throw new NotationError('has a // comment but no line break, so the comment’s end is ambiguous');
    return ' ';
  });
  return code.trim();
}

/** `<Buffer 01 ff>`, as Node prints one. */
function decodeBuffer(text: string): Uint8Array | undefined {
  const digits = /^<Buffer ([^>]*)>$/.exec(text)?.[1];
  if (digits?.includes('more byte'))
    throw new NotationError('is a Buffer that Node has cut short; print it with toString("hex")');
  return digits === undefined ? undefined : decodeHex(digits);
}

/** `uint8_t k[2] = { 0x1, 0xff };`, `[1, 255]`, `0x1, 0xff`, `0x1 0xff` or `"\x01\xff"`, with any comments. */
function decodeArray(text: string): Uint8Array | undefined {
  const code = withoutComments(text).replace(/^Uint8Array\(\d+\)\s*/, '');
  const bracketed = bracketedItems(code);
  if (bracketed) return parseItems(bracketed, true);
  if (/^b?["']?(\\x[\da-f]{2}[\s"']*)+;?$/i.test(code))
    return hexToBytes(code.slice(code.indexOf('\\')).replace(/[^\da-f]/gi, ''));
  const items = code.split(/[\s,]+/).filter(Boolean);
  const isList = code.includes(',') || (items.length > 1 && items.every((item) => /^0x\w\w?$/i.test(item)));
  return isList ? parseItems(items, false) : undefined;
}

/** Undefined unless the text is a string of bytes. Throws if it is an array that cannot be read. */
export function readBytes(text: string): ByteString | undefined {
  const hex = decodeHex(text);
  if (hex) return { bytes: hex, encoding: 'hex' };
  const base64 = looksLikeBase64(text) && decodeBase64(text);
  if (base64) return { bytes: base64, encoding: 'base64' };
  const array = decodeBuffer(text) ?? decodeArray(text);
  return array && { bytes: array, encoding: 'an array' };
}
