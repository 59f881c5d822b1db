/** Compares what a call left on the chip with the reference's answer. */
import { refusalOfStatus } from '../catalog/model/domain';
import { definiteOutputs, outputValues } from '../catalog/model/encoding';
import type { Kernel } from '../catalog/model/kernel';
import type { Refusal, Values } from '../catalog/model/operand';
import { operationOf } from '../catalog/model/specification';
import type { Reference } from '../catalog/reference/reference';
import { readOperands, statusOf } from './call';
import { expectedOutcome } from './expected';

/** Operands as mathematical values, and as they lie in RAM. */
export interface Operands {
  values: Values;
  stored: Values;
}

export interface Checked {
  outputs: Operands;
  /** The reference's values for the outputs. */
  expected: Values;
  /** Why the chip gave no outputs, if it refused its inputs. */
  refusal?: Refusal;
  /** The reference has the same outputs, or refuses too. A built-in kernel must also give the same cause. */
  matches: boolean;
}

/** Reads the outputs that a call left in the data space, and compares them with the reference's answer. */
export function checkResult(
  kernel: Kernel,
  reference: Reference,
  inputs: Values,
  pointers: number[],
  data: Uint8Array,
): Checked {
  const stored = readOperands(kernel.outputs, pointers, data);
  const values = outputValues(kernel, stored, inputs);
  const outputs = { values, stored };
  const { status: expectedStatus, values: expected } = expectedOutcome(reference, kernel, inputs);
  const { success } = kernel;
  const status = statusOf(kernel, data);
  // To a user's verifier, a refused key and an invalid signature are the same answer.
  const mustReject = kernel.build && operationOf(kernel).checksSignature && expected.valid !== 1n;

  if (status === (success ?? 0)) {
    if (mustReject) return { outputs, expected: { valid: 0n }, matches: values.valid === 0n };
    const areEqual = definiteOutputs(kernel).every(({ name }) => values[name] === expected[name]);
    return { outputs, expected, matches: expectedStatus === 0 && areEqual };
  }
  if (success === undefined)
    return {
      outputs,
      expected,
      refusal: refusalOfStatus(kernel, status),
      matches: status === expectedStatus,
    };
  const refusal = refusalOfStatus(kernel, expectedStatus) ?? {
    input: '',
    message: `the kernel returned ${status}, and ${success} means success`,
  };
  return { outputs, expected, refusal, matches: expectedStatus !== 0 || Boolean(mustReject) };
}
