/** Which bytes of a wrong result are wrong. */
import { definiteOutputs, storedFormsOf } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand } from '../../catalog/model/operand';
import { operationOf } from '../../catalog/model/specification';
import { toLittleEndian } from '../../lib/bigint';
import { range } from '../../lib/collections';
import type { Result } from '../../run/execute';

export interface WrongOutput {
  output: Operand;
  /** The stored bytes, lowest first, and what they should be. */
  found: Uint8Array;
  expected: Uint8Array;
  /** The indices at which the two differ. */
  wrong: number[];
}

/** An output need not be below p, so it may have several right forms. Its bytes are compared with the nearest form. */
export function wrongOutputOf(kernel: Kernel, result: Result): WrongOutput | undefined {
  const { outputs, expected, inputs } = result;
  const output = definiteOutputs(kernel).find(
    ({ name }) => name in expected && outputs.values[name] !== expected[name],
  );
  if (!output || result.refusal || operationOf(kernel).checksSignature) return undefined;
  const found = toLittleEndian(outputs.stored[output.name], output.size);
  const [nearest] = storedFormsOf(kernel, output, expected[output.name], outputs.stored, inputs.values)
    .map((form) => toLittleEndian(form, output.size))
    .map((bytes) => ({ expected: bytes, wrong: range(output.size).filter((i) => bytes[i] !== found[i]) }))
    .sort((a, b) => a.wrong.length - b.wrong.length);
  return nearest.wrong.length > 0 ? { output, found, ...nearest } : undefined;
}
