import type { JSX } from 'react';
import type { Program } from '../../../../avr/formats/program';
import type { Kernel } from '../../../../catalog/model/kernel';
import { onlyTestedText, PROOF_HEADLINES } from '../../../../lab/proof/wording';
import type { Verdict } from '../../../../lab/verdict/verdict';
import { CarryLegend } from '../../../debugger/proof/CarryLegend';
import { ProofSummary } from '../../../debugger/proof/ProofSummary';
import { ProofProgress } from '../../../state/proofs/ProofProgress';
import type { SelectCarry } from '../../../state/proofs/selection';
import type { ProofState } from '../../../state/proofs/useProof';
import { Finding } from './Findings';

interface Props {
  /** The verdict of the tests alone. */
  verdict: Verdict;
  kernel: Kernel;
  program: Program;
  proving: ProofState;
  onSelect: SelectCarry;
}

/** The proof's line in the verdict. For a kernel with a failing input, it is only the legend of the carries' marks. */
export function ProofFinding({ verdict, kernel, proving, ...rest }: Props): JSX.Element | null {
  const { proof, status } = proving;
  const hasFailed = (verdict.results.failure ?? proof?.counterexample) !== undefined;
  const onlyTested = onlyTestedText(kernel);
  if (onlyTested)
    return hasFailed ? null : (
      <Finding kind="note">
        <b>{PROOF_HEADLINES.tested}.</b> {onlyTested}
      </Finding>
    );
  if (!proof)
    return status.kind === 'done' ? null : (
      <li className="proof-line">
        <ProofProgress state={proving} />
      </li>
    );
  const legend = <CarryLegend carries={proof.carries} {...rest} />;
  if (hasFailed) return <li className="proof-line">{legend}</li>;
  return (
    <Finding kind={proof.outcome === 'proved' ? 'right' : 'note'}>
      <ProofSummary proof={proof} onRetry={proving.retry} {...rest} />
      {legend}
    </Finding>
  );
}
