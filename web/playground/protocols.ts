/** ECDH and ECDSA in the subgroup of prime order n. The chip does all of their arithmetic. */
import type { Group } from './group';
import type { PlanePoint, PlaygroundSettings } from './settings';

export interface Exchange {
  publicA?: PlanePoint;
  publicB?: PlanePoint;
  sharedAtA?: PlanePoint;
  sharedAtB?: PlanePoint;
}

export interface Verification {
  u1: number;
  u2: number;
  /** u1·G + u2·Q, which is k·G again if the hash is the one that was signed. */
  point?: PlanePoint;
  isValid: boolean;
}

export interface Signing {
  publicKey?: PlanePoint;
  noncePoint?: PlanePoint;
  r: number;
  s: number;
  /** Undefined if r or s is 0, so that the signer must take another nonce. */
  verification?: Verification;
}

const times = (group: Group, k: number, point?: PlanePoint): PlanePoint | undefined =>
  k === 0 ? undefined : group.chip.multiply(group, 'ladder', k, point).result;

export function exchangeKeys(group: Group, { da, db }: Pick<PlaygroundSettings, 'da' | 'db'>): Exchange {
  const [publicA, publicB] = [da, db].map((key) => times(group, key, group.generator));
  return { publicA, publicB, sharedAtA: times(group, da, publicB), sharedAtB: times(group, db, publicA) };
}

export function signAndVerify(
  group: Group,
  { da, nonce, sent, received }: Pick<PlaygroundSettings, 'da' | 'nonce' | 'sent' | 'received'>,
): Signing {
  const { chip, n, generator } = group;
  const [publicKey, noncePoint] = [da, nonce].map((key) => times(group, key, generator));
  const r = (noncePoint?.x ?? 0) % n;
  if (r === 0) return { publicKey, noncePoint, r, s: 0 };
  const numerator = chip.compute('add_mod', n, sent % n, chip.compute('multiply', n, r, da % n));
  const s = chip.compute('divide', n, numerator, nonce % n);
  if (s === 0) return { publicKey, noncePoint, r, s };

  const [u1, u2] = [received % n, r].map((value) => chip.compute('divide', n, value, s));
  const point = chip.add(group, times(group, u1, generator), times(group, u2, publicKey)).sum;
  const isValid = point !== undefined && point.x % n === r;
  return { publicKey, noncePoint, r, s, verification: { u1, u2, point, isValid } };
}
