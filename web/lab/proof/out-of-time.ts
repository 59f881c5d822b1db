import { PROOF_LIMITS } from '../../analysis/proof/limits';
import type { Proof } from './proof';

/** Whether a faster computer might have decided the proof. Every other limit is the same on all computers. */
export const ranOutOfTime = ({ outcome, milliseconds }: Proof, seconds = PROOF_LIMITS.seconds): boolean =>
  outcome === 'open' && milliseconds >= 1000 * seconds;
