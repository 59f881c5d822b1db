import type { JSX } from 'react';
import type { DroppedCarry } from '../../../analysis/proof/findings';
import './carry-mark.css';

export type CarryStatus = DroppedCarry['status'];

/** The statuses, starting with the one that most needs attention. */
export const CARRY_STATUSES: CarryStatus[] = ['open', 'cancelled', 'harmless', 'zero'];

/** The style sheet draws the sign, so the editor's gutter needs only these classes. */
export const carryClass = (status: CarryStatus): string => `carry-mark is-${status}`;

export const CarryMark = ({ status }: { status: CarryStatus }): JSX.Element => (
  <i className={carryClass(status)} aria-hidden />
);
