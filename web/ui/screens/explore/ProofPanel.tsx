import type { JSX } from 'react';
import type { Kernel } from '../../../catalog/model/kernel';
import { onlyTestedText, PROOF_HEADLINES } from '../../../lab/proof/wording';
import type { Failure } from '../../../lab/verdict/failure';
import { droppedCarryText, failureText, whereIs } from '../../../lab/verdict/wording';
import { figuresOf } from '../../../run/manifest';
import type { Run } from '../../../run/run';
import { CarryLegend } from '../../debugger/proof/CarryLegend';
import { ProofSummary } from '../../debugger/proof/ProofSummary';
import { useDebuggerActions } from '../../state/cursor/actions';
import { useNavigation } from '../../state/navigation';
import { ProofProgress } from '../../state/proofs/ProofProgress';
import { carrySelection, type SelectCarry } from '../../state/proofs/selection';
import { useProof } from '../../state/proofs/useProof';

function Counterexample({ failure, run: { program } }: { failure: Failure; run: Run }): JSX.Element {
  const { pushDebuggerRoute } = useDebuggerActions();
  const { inputs, raw, droppedCarry, wrongByte, trap, overlap } = failure;
  const cursor = (droppedCarry ?? wrongByte?.lastWrite)?.cycle;
  const carry = droppedCarry && program.nameOfCode(droppedCarry.pc);
  return (
    <p>
      {failureText(failure)} {droppedCarry && droppedCarryText(program, droppedCarry)}{' '}
      {/* Explore shows no run that traps, and none whose operands overlap. */}
      {!trap && !overlap && (
        <button
          type="button"
          className="link"
          onClick={() => pushDebuggerRoute({ inputs, raw, cursor, carry, zoom: 0, showsCode: true })}
        >
          {droppedCarry ? `Go to that carry, at ${whereIs(program, droppedCarry.pc)}` : 'Run that input'}
        </button>
      )}
    </p>
  );
}

/** Proves the kernel while it is open, and shows the outcome with the legend of the listing's marks. */
export function ProofPanel({ kernel, run }: { kernel: Kernel; run?: Run }): JSX.Element {
  const { currentRoute, pushDebuggerRoute } = useDebuggerActions();
  const recorded = useNavigation(({ manifest }) => manifest && figuresOf(manifest, kernel).proof);
  const state = useProof(kernel);
  const { proof } = state;
  const onlyTested = onlyTestedText(kernel);
  const select: SelectCarry = (pc, partner) =>
    run && pushDebuggerRoute({ ...carrySelection(run, currentRoute(), pc, partner), showsCode: true });
  return (
    <section className="proof-panel" aria-label="Proof" aria-live="polite">
      {onlyTested && (
        <p>
          <b>{PROOF_HEADLINES.tested}.</b> {onlyTested}
        </p>
      )}
      <ProofProgress state={state} />
      {proof && run && (
        <>
          <ProofSummary proof={proof} program={run.program} onSelect={select} onRetry={state.retry} />
          {proof.outcome === 'open' && recorded === 'proved' && (
            <p>The same proof was finished when the firmware was built.</p>
          )}
          {proof.counterexample && <Counterexample failure={proof.counterexample} run={run} />}
          <CarryLegend carries={proof.carries} program={run.program} onSelect={select} />
        </>
      )}
      {kernel.params && !onlyTested && <p className="muted">A proof holds only for the modulus above.</p>}
    </section>
  );
}
