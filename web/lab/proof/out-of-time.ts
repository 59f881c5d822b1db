import { PROOF_LIMITS } from '../../analysis/proof/limits';
import type { Proof } from './proof';

/**
 * Whether a faster computer might have decided the proof. The attempt gets most of the time, so an open proof that
 * took less than half of it was stopped by something that is the same on all computers.
 */
export const ranOutOfTime = ({ outcome, milliseconds }: Proof, seconds = PROOF_LIMITS.seconds): boolean =>
  outcome === 'open' && milliseconds >= (1000 * seconds) / 2;
