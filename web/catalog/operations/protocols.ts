/** ECDH and ECDSA. */
import type { Curve } from '../model/curves';
import type { Operation } from './operation';
import { agreementCases } from './special/multiples';
import { signingCases, verifyingCases } from './special/signatures';

export const ECDH: Operation<Curve> = {
  title: 'Key agreement',
  task: 'protocol',
  specialCases: agreementCases,
  expected: (reference, curve, { k, x, y }) => reference.ecdh(curve, k, { x, y }),
};

export const SIGN: Operation<Curve> = {
  title: 'Sign',
  task: 'protocol',
  hasNonce: true,
  specialCases: signingCases,
  expected: (reference, curve, { d, e, k }) => reference.sign(curve, d, e, k),
};

export const VERIFY: Operation<Curve> = {
  title: 'Verify',
  task: 'protocol',
  isPublic: true,
  checksSignature: true,
  specialCases: verifyingCases,
  // Random r and s would always be rejected, so the test inputs hold a valid signature.
  completeRandom: (curve, inputs, { privateKey, scalar }, reference) => ({
    ...inputs,
    ...reference.sign(curve, privateKey as bigint, inputs.e, scalar()).values,
  }),
  expected: (reference, curve, { x, y, e, r, s }) => reference.verify(curve, { x, y }, e, r, s),
};
