/** The declassified values of the P-192 kernels: computed from secrets, but safe to branch on. */
import type { PublicOutcome } from '../../model/specification';

export const blindedIn = (caller: string, name: string): PublicOutcome => ({
  name,
  reason:
    'Euclid’s algorithm sees only the product with a fresh random factor, and that product is equally likely to be any ' +
    'number, whatever the secret. This holds only if the factor is random, and never used twice.',
  caller,
  callee: 'p192_euclid',
  value: { argument: 1, when: 'before' },
});

export const BLINDED_Z = blindedIn('p192_inv_blinded', 'Z·blind');
