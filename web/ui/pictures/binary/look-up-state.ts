/** The state at the cursor that the two pictures of a binary field draw. */
import { type AccumulatorByte, accumulatorAt } from '../../../analysis/product/accumulator';
import { lastAtOrBefore } from '../../../lib/collections';
import { type LookUp, type LookUps, lookUpsOf } from '../../../analysis/product/look-ups';
import { innermostAt, type PhaseSpan, phaseSpansOf } from '../../../analysis/base/phases';
import { GF167 } from '../../../catalog/model/curves';
import { formatTerms } from '../../../catalog/notation/polynomials';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import type { Inspection } from '../../state/cursor/inspection';

export interface LookUpState extends LookUps {
  run: Run;
  /** The cursor, clamped to the call, and the chip's memory at that cycle. */
  cursor: number;
  data: Uint8Array;
  /** The innermost phase, while the call is under way. */
  span?: PhaseSpan;
  /** The latest step to have begun. */
  step?: LookUp;
  /** Whether the cursor is still in the phase in which that step began. */
  isAdding: boolean;
  bytes: (AccumulatorByte | undefined)[];
}

export function lookUpStateAt(at: Inspection, call: Call): LookUpState {
  const { run } = at;
  const lookUps = lookUpsOf(run, call);
  const cursor = Math.max(call.start, Math.min(at.cursor, call.end));
  const span = cursor < call.end ? innermostAt(phaseSpansOf(run, call), cursor) : undefined;
  const step = lookUps.steps[lastAtOrBefore(lookUps.steps, cursor, ({ start }) => start)] as
    LookUp | undefined;
  return {
    ...lookUps,
    run,
    cursor,
    data: (cursor === at.cursor ? at.state : run.timeline.stateAt(cursor)).data,
    span,
    step,
    isAdding: step !== undefined && span !== undefined && step.start >= span.start,
    bytes: accumulatorAt(run, lookUps.flow, cursor),
  };
}

export const binary = (value: number, digits: number): string => value.toString(2).padStart(digits, '0');

/** Formats a few bits as a polynomial, such as `X^3 + 1`. */
export const termsOf = (value: number): string => formatTerms(GF167, BigInt(value));
