/** An addition or a subtraction modulo p: the plain sum, and the multiple of p that brought it back into range. */
import { fieldOf } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import { operationOf } from '../../catalog/model/specification';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { type Flow, flowOf } from '../dataflow/flow';
import { reductionOf } from './reduction';
import { type Unreduced, unreducedOf } from './unreduced';

export interface Correction extends Unreduced {
  flow: Flow;
  a: bigint;
  b: bigint;
  /** Whether b is added or subtracted. */
  sign: 1 | -1;
  /** The result is value + multiple·p. A wrong result has no multiple. */
  multiple?: number;
  /** When b was added, and when the additions after that ran. A kernel that skips its correction has none of those. */
  sum?: Span;
  passes?: Span;
}

export const isSum = (kernel: Kernel): boolean => operationOf(kernel).task === 'field-add';

const spanOf = (rows: Span[]): Span | undefined =>
  rows.length > 0 ? { start: rows[0].start, end: Math.max(...rows.map(({ end }) => end)) } : undefined;

export const correctionOf = memoize((run: Run, call: Call): Correction => {
  const flow = flowOf(run, call);
  const unreduced = unreducedOf(flow);
  const { a, b } = flow.inputs;
  const chains = reductionOf(run, call).result.rows.filter(({ carry }) => carry !== undefined);
  const firstPass = chains.findLastIndex(({ tiles }) => tiles.some(({ terms }) => terms.length > 0)) + 1;
  const { isRight, result, value } = unreduced;
  return {
    ...unreduced,
    flow,
    a,
    b,
    sign: flow.kernel.operation === 'sub' ? -1 : 1,
    multiple: isRight ? Number((result - value) / fieldOf(flow.kernel).p) : undefined,
    sum: spanOf(chains.slice(0, firstPass)),
    passes: spanOf(chains.slice(firstPass)),
  };
});
