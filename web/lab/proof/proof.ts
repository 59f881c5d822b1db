/** The outcome of trying to prove a kernel, and then to refute it. */
import type { Findings } from '../../analysis/proof/findings';
import type { Failure } from '../verdict/failure';

export type ProofOutcome = 'proved' | 'refuted' | 'open';

/** Plain data, so that it can pass from a worker to the page. */
export interface Proof extends Omit<Findings, 'isProved' | 'suspects'> {
  outcome: ProofOutcome;
  /** The input that refutes the claim, with what a real run on it did wrong, and the lost carry if one explains it. */
  counterexample?: Failure;
  milliseconds: number;
}
