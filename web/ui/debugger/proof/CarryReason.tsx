import type { JSX } from 'react';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { Program } from '../../../avr/formats/program';
import { CARRY_LABELS } from '../../../lab/proof/wording';
import { whereIs } from '../../../lab/verdict/wording';
import type { SelectCarry } from '../../state/proofs/selection';
import { CarryMark } from './CarryMark';
import './proof.css';

interface Props {
  carry: DroppedCarry;
  program: Program;
  onSelect: SelectCarry;
}

/** Why a carry may be dropped, or why that is undecided, with links to the instructions that the reason names. */
export function CarryReason({ carry, program, onSelect }: Props): JSX.Element {
  const { pc, status, reason, partners } = carry;
  const link = (partner?: number): JSX.Element => (
    <button key={partner} type="button" className="link" onClick={() => onSelect(pc, partner)}>
      {whereIs(program, partner ?? pc)}
    </button>
  );
  return (
    <div className="carry-reason" role="group" aria-label="Dropped carry" aria-live="polite" tabIndex={0}>
      <p>
        <CarryMark status={status} /> The dropped carry at {link()} is <b>{CARRY_LABELS[status]}</b>.
      </p>
      <p>{reason}</p>
      {partners.length > 0 && <p className="partners">Go to {partners.map(link)}</p>}
    </div>
  );
}
