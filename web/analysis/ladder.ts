/** A ladder's run, key bit by key bit. The bits are read from which register each step was given. */
import type { Run } from '../run/run';
import { childrenOf, contains, rootOf, symbolOf } from './calls';
import { remember } from './remember';
import { roleOf, type Step } from './step';

/** Its index is the bit's place in the scalar that the ladder walks. */
export interface LadderStep extends Step {
  bit: number;
  /** After this step R0 = multiple·P. */
  multiple: bigint;
}

/** From the top bit down. In a co-Z ladder the first step is the set-up, whose doubling stands for a leading 1. */
export const ladderOf = remember((run: Run): LadderStep[] => {
  const shape = run.kernel.ladder;
  if (!shape) return [];
  const calls = childrenOf(run, rootOf(run));
  const opening = calls.filter((call) => roleOf(run, call) === 'opens');
  const closing = calls.filter((call) => roleOf(run, call) === 'closes');
  const r0 = run.program.addressOf(shape.registers);
  const isCoZ = shape.form === 'co-z';
  const keeping = calls.filter((call) => symbolOf(run, call) === shape.keeps);
  const bits = shape.keeps
    ? keeping.map(({ pointers }) => Number(pointers[1] !== r0))
    : opening.map(({ pointers }) => Number((pointers[0] === r0) !== isCoZ));
  const starts = opening.map(({ start }) => start);
  const settled = (shape.keeps ? keeping : closing).map(({ end }) => end);
  if (isCoZ) {
    bits.unshift(1);
    settled.unshift(starts[0]);
    starts.unshift(0);
  }

  let multiple = 0n;
  return bits.map((bit, n) => {
    multiple = 2n * multiple + BigInt(bit);
    const span = { start: starts[n], end: starts[n + 1] ?? settled[n] };
    const own = calls.filter((call) => contains(span, call.start));
    const index = bits.length - 1 - n;
    return {
      ...span,
      index,
      label: `bit ${index}`,
      digits: [bit],
      bit,
      multiple,
      calls: own,
      settled: settled[n],
    };
  });
});
