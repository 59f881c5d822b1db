/** What a field call computes before any reduction, and how its result differs from that. */
import { fieldOf } from '../../catalog/model/curves';
import { operationOf } from '../../catalog/model/specification';
import { fromLittleEndian, mod } from '../../lib/bigint';
import { sum } from '../../lib/collections';
import type { Flow, NamedByte } from '../dataflow/flow';

export interface Unreduced {
  /** The operation on the stored operands as plain integers, such as a·b or a − b. */
  value: bigint;
  /** The stored result stands for value·2^shift. The shift is −128 for RSR, and −n for a Montgomery product. */
  shift: number;
  /** The stored result. */
  result: bigint;
  /** The result is congruent to value·2^shift. */
  isRight: boolean;
}

export function unreducedOf({ kernel, inputs, resultBytes }: Flow): Unreduced {
  const { p } = fieldOf(kernel);
  const terms = operationOf(kernel).terms?.(kernel.constants ?? {}, p) ?? [];
  const value = terms.reduce(
    (total, [times, ...names]) => total + names.reduce((product, name) => product * inputs[name], times),
    0n,
  );
  const [, ...factors] = terms[0] ?? [];
  const shifts = factors.map((factor) => kernel.inputs.find(({ name }) => name === factor)?.shift ?? 0);
  const shift = kernel.outputs[0].shift - sum(shifts);
  const result = fromLittleEndian(resultBytes);
  const excess = (value << BigInt(Math.max(0, shift))) - (result << BigInt(Math.max(0, -shift)));
  return { value, shift, result, isRight: mod(excess, p) === 0n };
}

/** The bytes of a value that the listing names, if it names every one of them. A user's listing may not. */
export function namedBytes({ values }: Flow, name: string, size: number): NamedByte[] | undefined {
  const bytes = values.get(name)?.filter(Boolean);
  return bytes?.length === size && values.get(name)?.length === size ? bytes : undefined;
}

export const valueOfBytes = (bytes: readonly NamedByte[]): bigint =>
  fromLittleEndian(bytes.map(({ value }) => value));
