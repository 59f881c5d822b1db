/** How far a plain product has got at a cycle. */
import { lastAtOrBefore } from '../../lib/collections';
import type { Moment } from '../dataflow/flow';
import type { Rhombus } from './rhombus';

export interface ProductCounts {
  muls: number;
  /** Of operands, of the result and of scratch memory. Saving the caller's registers is not among them. */
  loads: number;
  stores: number;
}

const startedBefore = (moments: readonly Moment[], cursor: number): number =>
  lastAtOrBefore(moments, cursor - 1, ({ cycle }) => cycle) + 1;

export const countsAt = ({ dots, flow }: Rhombus, cursor: number): ProductCounts => ({
  muls: startedBefore(dots, cursor),
  loads: startedBefore(flow.loads, cursor),
  stores: startedBefore(flow.stores, cursor),
});
