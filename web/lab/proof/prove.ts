/** Proves a kernel right for all inputs, or looks for an input on which it is wrong. */
import { attemptProof, type ProofOptions } from '../../analysis/proof/attempt';
import type { Run } from '../../run/run';
import type { Failure } from '../verdict/failure';
import type { Proof } from './proof';

export interface ProveOptions extends ProofOptions {
  seed?: number;
  /** What the verdict's tests found, if they have run. They are then not run again. */
  tested?: { failure?: Failure };
}

/** @param run the kernel's run on its example. The kernel must be one that `isProvable` accepts. */
export function prove({ kernel, program }: Run, options: ProveOptions = {}): Proof {
  const started = performance.now();
  const { isProved, claim, obstacle, carries, size } = attemptProof(kernel, program, options);
  const counterexample = options.tested?.failure;
  const outcome = counterexample ? 'refuted' : isProved ? 'proved' : 'open';
  return {
    outcome,
    claim,
    obstacle,
    carries,
    size,
    counterexample,
    milliseconds: performance.now() - started,
  };
}
