/** The declassified values of the protocols: computed from secrets, but safe to branch on. */
import type { PublicOutcome } from '../../model/specification';

export const rangeCheckIn = (caller: string, callee: string): PublicOutcome => ({
  name: 'the range check’s verdict',
  reason:
    'A scalar outside 1…n−1 is refused, which the caller learns anyway. All valid scalars get the same verdict.',
  caller,
  callee,
  value: 'returned',
});

export const signaturePart = (name: string, caller: string, callee: string, nth: number): PublicOutcome => ({
  name: `the signature’s ${name}`,
  reason: 'The signature is public. The kernel branches on it only to refuse a 0.',
  caller,
  callee,
  nth,
  value: { argument: 0, when: 'after' },
});
