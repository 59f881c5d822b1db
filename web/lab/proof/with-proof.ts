import type { Verdict } from '../verdict/verdict';
import type { Proof } from './proof';

/** The verdict after a proof. A counterexample fails a kernel just as a test does. */
export function withProof(verdict: Verdict, proof: Proof | undefined): Verdict {
  const { results } = verdict;
  const failure = proof?.counterexample;
  return failure && !results.failure
    ? { ...verdict, isRight: false, results: { ...results, failure } }
    : verdict;
}
