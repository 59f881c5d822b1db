/** Which kernels a proof is tried for, and when it gives up. The page imports this without the prover. */
import { isField, isPolynomial } from '../../catalog/model/curves';
import { operationOf, type Specification } from '../../catalog/model/specification';

export const PROOF_LIMITS = {
  seconds: 30,
  /** The instructions on all paths together. */
  instructions: 2_000_000,
  equations: 100_000,
  /** The distinct products of variables. They take nearly all of the memory. */
  monomials: 1_000_000,
  paths: 2_000,
};

/** Integer and prime-field arithmetic can be proved. Inversions, polynomial fields and curves are only tested. */
export const isProvable = (kernel: Pick<Specification, 'operation' | 'family'>): boolean =>
  operationOf(kernel).terms !== undefined && !(isField(kernel.family) && isPolynomial(kernel.family));
