/** Tries to prove a kernel right for all inputs. */
import type { Program } from '../../avr/formats/program';
import type { Kernel } from '../../catalog/model/kernel';
import type { Findings } from './findings';

/** A coefficient, and the names of the inputs that it multiplies. */
export type Term = readonly [bigint, ...string[]];

export interface ProofOptions {
  /** The attempt gives up after this long. */
  seconds?: number;
  /** The result as a sum of terms over the inputs' values, for a routine that is none of the catalogue's operations. */
  terms?: readonly Term[];
}

/** @param program the kernel's program, to which `withCaller` has added the CALL */
export function attemptProof(kernel: Kernel, program: Program, options: ProofOptions = {}): Findings {
  void [kernel, program, options];
  const size = { instructions: 0, equations: 0, lemmas: 0, paths: 0 };
  const obstacle = { message: 'No method applies.' };
  return { isProved: false, claim: '', obstacle, carries: [], suspects: [], size };
}
