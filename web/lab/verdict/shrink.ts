/** Shrinks a failing input: makes it simpler for as long as it still fails. */
import { range } from '../../lib/collections';
import { convertInputs, hasRawForm } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Allowance } from './budget';
import type { Case } from './cases';
import { freeInputsOf, isInRange } from './inputs/range';

type Change = (value: bigint) => bigint | undefined;

/** The bytes that shrinking aims for, the simplest first. */
const PLAIN_BYTES = [0n, 1n, 0xffn, 0x80n];

const withBytes = (value: bigint, start: number, count: number, bytes: bigint): bigint => {
  const [mask, place] = [(1n << BigInt(8 * count)) - 1n, BigInt(8 * start)];
  return (value & ~(mask << place)) | (bytes << place);
};

/** The changes to try: clear ever shorter ranges from the top down, and then simplify each byte that is left. */
function changesFor(size: number): Change[] {
  const changes: Change[] = [];
  for (let count = size; count > 1; count = Math.ceil(count / 2)) {
    const length = count;
    for (const n of range(Math.ceil(size / length)).reverse())
      changes.push((value) => withBytes(value, n * length, length, 0n));
  }
  for (const at of range(size).reverse()) {
    for (const [rank, plain] of PLAIN_BYTES.entries()) {
      const isPlainer = (value: bigint): boolean =>
        PLAIN_BYTES.slice(0, rank).includes((value >> BigInt(8 * at)) & 0xffn);
      changes.push((value) => (isPlainer(value) ? undefined : withBytes(value, at, 1, plain)));
    }
  }
  return changes;
}

/** Shrinks the stored bytes, which are what the debugger shows. `fails` spends the allowance. */
export function shrink(
  kernel: Kernel,
  failing: Case,
  fails: (one: Case) => boolean,
  allowance: Allowance,
): Case {
  const raw = hasRawForm(kernel);
  let best: Case = { ...failing, inputs: convertInputs(kernel, failing.inputs, failing.raw, raw), raw };
  for (let before: Case | undefined; before !== best;) {
    before = best;
    for (const { name, size } of freeInputsOf(kernel)) {
      for (const change of changesFor(size)) {
        const value = change(best.inputs[name]);
        if (value === undefined || value === best.inputs[name]) continue;
        const smaller: Case = { ...best, inputs: { ...best.inputs, [name]: value } };
        if (!isInRange(kernel, smaller)) continue;
        if (allowance.isSpent) return best;
        if (fails(smaller)) best = smaller;
      }
    }
  }
  return best;
}
