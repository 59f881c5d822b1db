/** How many MULs, loads and stores a product has done by a cycle. */
import { lastAtOrBefore } from '../../lib/collections';
import type { Moment } from '../dataflow/flow';
import type { Rhombus } from './rhombus';

export interface ProductCounts {
  muls: number;
  /** Loads and stores of operands, the result and scratch memory. Saving the caller's registers does not count. */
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
