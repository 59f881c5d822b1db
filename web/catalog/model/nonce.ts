/** ECDSA's nonce k. Two signatures that share one, or one signature with a public one, give the private key away. */
import { bytesToNumberBE, createHmacDrbg } from '@noble/curves/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { bitLength, toLittleEndian } from '../../lib/bigint';
import { type Curve, curveOf } from './curves';
import { leftmostBits } from './hash';
import type { Values } from './operand';
import { operationOf, type Specification } from './specification';

/** RFC 6979, section 3.2, with HMAC-SHA-256. `e` is the hash, already cut to the length of n. */
export function deriveNonce(curve: Curve, d: bigint, e: bigint): bigint {
  const size = Math.ceil(bitLength(curve.n) / 8);
  const octets = (value: bigint): Uint8Array => toLittleEndian(value, size).reverse();
  const generate = createHmacDrbg<bigint>(sha256.outputLen, size, (key, data) => hmac(sha256, key, data));
  return generate(concatBytes(octets(d), octets(e % curve.n)), (bytes) => {
    const k = leftmostBits(curve, bytesToNumberBE(bytes), bytes.length);
    return k >= 1n && k < curve.n ? k : undefined;
  });
}

/** Whether these inputs name a key or a hash to sign with, but no nonce. */
export const lacksNonce = (given: Values): boolean => ('d' in given || 'e' in given) && !('k' in given);

export const hasDerivedNonce = (kernel: Specification, { d, e, k }: Values): boolean =>
  Boolean(operationOf(kernel).hasNonce) && k === deriveNonce(curveOf(kernel), d, e);

/** For a signature, the inputs with the k that follows from their d and e. Any other kernel's stay as they are. */
export function withDerivedNonce(kernel: Specification, inputs: Values): Values {
  if (!operationOf(kernel).hasNonce) return inputs;
  const { d, e } = { ...kernel.example, ...inputs };
  return { ...inputs, k: deriveNonce(curveOf(kernel), d, e) };
}

/**
 * Merges `given` over `defaults`. The default nonce is used only with the default d and e. Others get a derived
 * nonce.
 */
export function mergeInputs(kernel: Specification, defaults: Values, given: Values): Values {
  const inputs = { ...defaults, ...given };
  return lacksNonce(given) ? withDerivedNonce(kernel, inputs) : inputs;
}

/**
 * Applies the user's edits to the complete inputs `before`. When d or e changes, the nonce is derived afresh, unless
 * the user typed it. A nonce from the example, a preset, a seed or a link is never reused with another d or e.
 * @param typedNonce the k that the user last typed, if any
 */
export function editInputs(
  kernel: Specification,
  before: Values,
  edits: Values,
  typedNonce?: bigint,
): Values {
  const after = { ...before, ...edits };
  if (!operationOf(kernel).hasNonce || 'k' in edits) return after;
  if (after.d === before.d && after.e === before.e) return after;
  const isTyped = before.k === typedNonce && !hasDerivedNonce(kernel, before);
  return isTyped ? after : withDerivedNonce(kernel, after);
}
