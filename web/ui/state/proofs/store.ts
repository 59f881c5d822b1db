/** The proofs that have been run in this visit. The first screen imports this file, so it must not import the prover. */
import { create } from 'zustand';
import type { ProofStatus } from '../../../catalog/model/figures';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Proof } from '../../../lab/proof/proof';
import { figuresOf } from '../../../run/manifest';
import { useNavigation } from '../navigation';

/** Each edit in the Lab adds a proof, so the oldest are dropped. */
const MAX_PROOFS = 200;

type Proofs = ReadonlyMap<string, Proof>;

export const useProofs = create<Proofs>(() => new Map());

/** A proof holds for one build of a user's kernel, and for one modulus of a variable-length kernel. */
export const proofKey = ({ id, params, build }: Kernel): string =>
  build?.digest ?? `${id} ${params?.bits} ${params?.u}`;

export function setProof(kernel: Kernel, proof: Proof | undefined): void {
  const key = proofKey(kernel);
  const others = [...useProofs.getState()].filter(([other]) => other !== key).slice(1 - MAX_PROOFS);
  useProofs.setState(new Map(proof ? [...others, [key, proof]] : others), true);
}

export const useKnownProof = (kernel: Kernel | undefined): Proof | undefined =>
  useProofs((proofs) => kernel && proofs.get(proofKey(kernel)));

/** Gives a function that says how a kernel is known to be right, and renders again when an answer changes. */
export function useProofStatus(): (kernel: Kernel) => ProofStatus {
  const proofs = useProofs();
  const manifest = useNavigation((state) => state.manifest);
  return (kernel) => {
    const outcome = proofs.get(proofKey(kernel))?.outcome;
    const recorded = manifest && figuresOf(manifest, kernel).proof;
    // A slow computer may give up on a proof that the firmware's build has finished.
    return outcome && outcome !== 'open' ? outcome : (recorded ?? outcome ?? 'tested');
  };
}
