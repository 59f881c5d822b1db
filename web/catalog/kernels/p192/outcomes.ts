/** What the P-192 kernels branch on, though it is computed from secrets. */
import type { PublicOutcome } from '../../model/specification';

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
