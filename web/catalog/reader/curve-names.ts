/** The curves and algorithms that keys name, so that a key for another one is refused by name. */
import type { Curve } from '../model/curves';
import { NotationError } from '../notation/numbers';

/**
 * The object identifier and other names of each curve, keyed by its usual name, which is its title in the catalogue.
 */
const ALIASES: Record<string, string[]> = {
  secp160r1: ['1.3.132.0.8'],
  'P-192': ['1.2.840.10045.3.1.1', 'prime192v1', 'secp192r1'],
  'P-224': ['1.3.132.0.33', 'secp224r1'],
  'P-256': ['1.2.840.10045.3.1.7', 'prime256v1', 'secp256r1'],
  'P-384': ['1.3.132.0.34', 'secp384r1'],
  'P-521': ['1.3.132.0.35', 'secp521r1'],
  secp192k1: ['1.3.132.0.31'],
  secp256k1: ['1.3.132.0.10'],
  brainpoolP256r1: ['1.3.36.3.3.2.8.1.1.7'],
  brainpoolP384r1: ['1.3.36.3.3.2.8.1.1.11'],
  brainpoolP512r1: ['1.3.36.3.3.2.8.1.1.13'],
  SM2: ['1.2.156.10197.1.301'],
  X25519: ['1.3.101.110'],
  X448: ['1.3.101.111'],
  Ed25519: ['1.3.101.112', 'ED25519'],
  Ed448: ['1.3.101.113', 'ED448'],
  RSA: ['1.2.840.113549.1.1.1', '1.2.840.113549.1.1.10'],
  DSA: ['1.2.840.10040.4.1'],
};

/** Throws unless `named`, which is a name, an object identifier or an order, is this curve's. */
export function checkCurve(curve: Curve, named: string | bigint): void {
  const usual =
    typeof named === 'bigint'
      ? named === curve.n
        ? curve.title
        : `a curve whose order has ${named.toString(2).length} bits`
      : (Object.keys(ALIASES).find((name) => ALIASES[name].includes(named)) ?? named.slice(0, 40));
  if (usual !== curve.title) throw new NotationError(`is a key for ${usual}, not for ${curve.title}`);
}
