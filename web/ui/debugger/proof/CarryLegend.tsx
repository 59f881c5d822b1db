import type { JSX } from 'react';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import type { Program } from '../../../avr/formats/program';
import { CARRY_LABELS } from '../../../lab/proof/wording';
import { count } from '../../../lib/format';
import { useHotkeys } from '../../kit/hooks/useHotkeys';
import { type SelectCarry, useSelectedCarry } from '../../state/proofs/selection';
import { CARRY_STATUSES, CarryMark, type CarryStatus } from './CarryMark';
import './proof.css';

const MEANINGS: Record<CarryStatus, string> = {
  zero: 'No input sets it',
  cancelled: 'It can be set, and another carry or a sign then makes up for it',
  harmless: 'It can be set, and the proof holds whatever it is',
  open: 'The proof could not decide it',
};

interface Props {
  carries: readonly DroppedCarry[];
  program: Program;
  onSelect: SelectCarry;
}

/** The legend of the marks in the listing and the editor. Each key selects the next carry of its kind. */
export function CarryLegend({ carries, program, onSelect }: Props): JSX.Element | null {
  const { carry: selected } = useSelectedCarry(program, carries);
  const selectNext = (order: readonly DroppedCarry[], status?: CarryStatus): void => {
    const after = selected ? order.indexOf(selected) + 1 : 0;
    const next = [...order.slice(after), ...order].find((one) => !status || one.status === status);
    if (next) onSelect(next.pc);
  };
  useHotkeys({ d: () => selectNext(carries), D: () => selectNext(carries.toReversed()) });
  if (carries.length === 0) return null;
  return (
    <p className="legend carry-legend">
      <span title="A carry is dropped if no instruction reads it">Dropped carries:</span>
      {CARRY_STATUSES.map((status) => {
        const many = carries.filter((carry) => carry.status === status).length;
        return (
          many > 0 && (
            <button
              key={status}
              type="button"
              className="key link"
              title={`${MEANINGS[status]}. Click for the next one and its reason.`}
              onClick={() => selectNext(carries, status)}
            >
              <CarryMark status={status} /> {count(many)} {CARRY_LABELS[status]}
            </button>
          )
        );
      })}
    </p>
  );
}
