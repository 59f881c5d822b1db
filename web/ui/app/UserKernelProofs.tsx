import type { JSX } from 'react';
import { classes } from '../kit/classes';
import { useCatalog } from '../state/catalog';
import { ProofProgress } from '../state/proofs/ProofProgress';
import { proofKey, useProofs } from '../state/proofs/store';
import { isWorthProving, useProof } from '../state/proofs/useProof';

/** Proves the user kernels on screen one after another, so that no screen goes on calling a refuted one right. */
export function UserKernelProofs({ ids }: { ids: string[] }): JSX.Element | undefined {
  const catalog = useCatalog();
  const proofs = useProofs();
  const kernel = catalog.userKernels.find(
    (one) => ids.includes(one.id) && isWorthProving(one) && !proofs.has(proofKey(one)),
  );
  const state = useProof(kernel);
  return (
    kernel && (
      <div className={classes('user-proofs', state.status.kind === 'running' && 'progress-over')}>
        <ProofProgress state={state} name={kernel.title} />
      </div>
    )
  );
}
