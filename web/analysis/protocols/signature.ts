import { operationOf } from '../../catalog/model/specification';
import type { Run } from '../../run/run';

/** Whether a verification accepted its signature. It is undefined for other kernels, and for a run without outputs. */
export function signatureOutcome({
  kernel,
  outputs,
  refusal,
  trap,
}: Run): 'accepted' | 'rejected' | undefined {
  if (!operationOf(kernel).checksSignature || refusal || trap) return undefined;
  return outputs.values.valid === 1n ? 'accepted' : 'rejected';
}
