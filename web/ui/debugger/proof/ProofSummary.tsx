import type { JSX } from 'react';
import type { Program } from '../../../avr/formats/program';
import { ranOutOfTime } from '../../../lab/proof/out-of-time';
import type { Proof } from '../../../lab/proof/proof';
import { PROOF_HEADLINES, proofSizeText } from '../../../lab/proof/wording';
import { whereIs } from '../../../lab/verdict/wording';
import type { SelectCarry } from '../../state/proofs/selection';

interface Props {
  proof: Proof;
  program: Program;
  onSelect: SelectCarry;
  onRetry(): void;
}

/** A proof's outcome with its claim. If it is open, the obstacle takes the claim's place. */
export function ProofSummary({ proof, program, onSelect, onRetry }: Props): JSX.Element {
  const { outcome, claim, obstacle } = proof;
  const pc = obstacle?.pc;
  return (
    <p className="proof-summary">
      <b title={proofSizeText(proof)}>{PROOF_HEADLINES[outcome]}.</b> {outcome === 'proved' && claim}
      {outcome === 'open' && (
        <>
          {obstacle?.message}{' '}
          {pc !== undefined && (
            <button type="button" className="link" onClick={() => onSelect(pc)}>
              Go to {whereIs(program, pc)}
            </button>
          )}{' '}
          {ranOutOfTime(proof) && (
            <button type="button" className="link" onClick={onRetry}>
              Prove again
            </button>
          )}
        </>
      )}
    </p>
  );
}
