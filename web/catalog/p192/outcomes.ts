/** What the P-192 kernels branch on, though it is computed from secrets. */
import type { PublicOutcome } from '../kernel';

export const blindedIn = (caller: string, name: string): PublicOutcome => ({
  name,
  reason:
    'Euclid is given only the product with a fresh random factor, and that product is equally likely to be any ' +
    'number, whatever the secret. This holds only if the factor is random, and never used twice.',
  caller,
  callee: 'p192_euclid',
  value: { argument: 1, when: 'before' },
});

export const BLINDED_Z = blindedIn('p192_inv_blinded', 'Z·blind');

export const rangeCheckIn = (caller: string): PublicOutcome => ({
  name: 'the range check’s verdict',
  reason:
    'A scalar outside 1…n−1 is refused, which the caller learns anyway. All valid ones get one verdict.',
  caller,
  callee: 'p192_order_contains',
  value: 'returned',
});

export const signaturePart = (name: string, callee: string, nth: number): PublicOutcome => ({
  name: `the signature’s ${name}`,
  reason: 'It is published. The kernel branches on it only to refuse a 0.',
  caller: 'p192_ecdsa_sign',
  callee,
  nth,
  value: { argument: 0, when: 'after' },
});
