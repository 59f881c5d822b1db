import type { JSX } from 'react';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { Program } from '../../../avr/formats/program';
import { CARRY_LABELS } from '../../../lab/proof/wording';
import type { SelectCarry } from '../../state/proofs/selection';
import { CarryMark } from './CarryMark';
import { InstructionLink, LinkedText } from './LinkedText';
import './proof.css';

interface Props {
  carry: DroppedCarry;
  program: Program;
  onSelect: SelectCarry;
}

/** Why a carry may be dropped, or why that is undecided, with links to the instructions that the reason names. */
export function CarryReason({ carry, program, onSelect }: Props): JSX.Element {
  const { pc, status, reason, partners } = carry;
  return (
    <p
      className="carry-reason"
      role="note"
      aria-label={`Dropped carry: ${CARRY_LABELS[status]}`}
      aria-live="polite"
      tabIndex={0}
    >
      <CarryMark status={status} /> <InstructionLink pc={pc} program={program} onClick={onSelect} />{' '}
      <LinkedText
        text={reason}
        pcs={partners}
        program={program}
        onClick={(partner) => onSelect(pc, partner)}
      />
    </p>
  );
}
