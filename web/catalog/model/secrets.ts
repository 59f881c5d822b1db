/** Which inputs an attacker must not learn. */
import { OPERATIONS } from '../operations/registry';
import type { Kernel } from './kernel';
import type { Operand } from './operand';
import type { Specification } from './specification';

/**
 * Where there is a scalar, it and any blinding factor are secret, and points and hashes are public. Any other
 * kernel may be one step of such a computation, so all its inputs are secret.
 */
export function secretsOf({ operation, inputs }: Specification): Operand[] {
  if (OPERATIONS[operation].isPublic) return [];
  const hasScalar = inputs.some(({ role }) => role === 'scalar');
  return inputs.filter(({ role }) => !hasScalar || role === 'scalar' || role === 'blind');
}

/** The secrets that are passed to the chip, including any coordinate that the host computes from them. */
export const passedSecretsOf = (kernel: Kernel): Operand[] => [
  ...secretsOf(kernel).filter(({ passing }) => passing !== 'none'),
  ...(kernel.prepared ?? []).filter(({ role }) => role === 'coordinate'),
];

/** The secret that attacks aim at: the kernel's k, or else its first secret. */
export function keyOf(kernel: Specification): Operand | undefined {
  const secrets = secretsOf(kernel);
  return secrets.find(({ name }) => name === 'k') ?? secrets.at(0);
}
