import type { JSX } from 'react';
import type { Program } from '../../../avr/formats/program';
import type { Proof } from '../../../lab/proof/proof';
import { PROOF_HEADLINES, proofSizeText } from '../../../lab/proof/wording';
import { Powers } from '../../kit/kernels/Powers';
import type { SelectCarry } from '../../state/proofs/selection';
import { LinkedText } from './LinkedText';

interface Props {
  proof: Proof;
  program: Program;
  onSelect: SelectCarry;
  onRetry(): void;
}

/** A proof's outcome with its claim. If it is open, the obstacle takes the claim's place. */
export function ProofSummary({ proof, program, onSelect, onRetry }: Props): JSX.Element {
  const { outcome, claim, obstacle } = proof;
  const pcs = obstacle?.pc === undefined ? [] : [obstacle.pc];
  return (
    <p className="proof-summary">
      <b title={proofSizeText(proof)}>{PROOF_HEADLINES[outcome]}.</b>{' '}
      {outcome === 'proved' && <Powers text={claim} />}
      {outcome === 'open' && obstacle && (
        <LinkedText text={obstacle.message} pcs={pcs} program={program} onClick={onSelect} />
      )}{' '}
      {outcome === 'open' && obstacle?.isOutOfTime && (
        <button type="button" className="link" onClick={onRetry}>
          Try for longer
        </button>
      )}
    </p>
  );
}
