import type { Call } from '../../../run/record';
import type { Inspection } from '../../state/cursor/inspection';

/** What each of the Reduction tab's pictures is given. */
export interface ReductionProps {
  at: Inspection;
  call: Call;
  hasDetail: boolean;
}
