import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bitLength } from '../../lib/bigint';
import type { Curve } from './curves';

/** Truncates a digest of `size` bytes to the length of n, keeping its leftmost bits (FIPS 186-5, 6.4.1). */
export const leftmostBits = ({ n }: Curve, digest: bigint, size: number): bigint =>
  digest >> BigInt(Math.max(0, 8 * size - bitLength(n)));

/** ECDSA's e for a text: the leftmost bits of its SHA-256. The text is taken as UTF-8. */
export const hashOf = (curve: Curve, text: string): bigint =>
  leftmostBits(curve, BigInt(`0x${bytesToHex(sha256(utf8ToBytes(text)))}`), sha256.outputLen);
