/** Reproducible numbers for the kernels' examples. Links omit example values, so these must never change. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { algebraOf } from '../../model/algebra';
import type { Field } from '../../model/curves';
import type { Values } from '../../model/operand';

/** The first bytes of the SHA-256 of "AVR ECC Explorer a 0", "AVR ECC Explorer a 1" and so on, for the name a. */
export function exampleNumber(name: string, bytes: number): bigint {
  let digits = '';
  for (let i = 0; digits.length < 2 * bytes; i++)
    digits += bytesToHex(sha256(utf8ToBytes(`AVR ECC Explorer ${name} ${i}`)));
  return BigInt(`0x${digits.slice(0, 2 * bytes)}`);
}

/** The example number of each name, taken as an element of the field. */
export function elementExample(field: Field, ...names: string[]): Values {
  const { element, size } = algebraOf(field);
  return Object.fromEntries(names.map((name) => [name, element(exampleNumber(name, field.bytes) % size)]));
}
