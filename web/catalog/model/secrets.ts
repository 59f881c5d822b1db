/** Which inputs an attacker must not learn. */
import type { Kernel, Operand, Operation } from './kernel';

/** These check signatures, from public data alone. */
const ALL_PUBLIC: Operation[] = ['double', 'verify'];

/**
 * Where there is a scalar, it and any blinding factor are secret, and points and hashes are public. Any other
 * kernel may be one step of such a computation, so all its inputs are secret.
 */
export function secretsOf({ operation, inputs }: Kernel): Operand[] {
  if (ALL_PUBLIC.includes(operation)) return [];
  const hasScalar = inputs.some(({ role }) => role === 'scalar');
  return inputs.filter(({ role }) => !hasScalar || role === 'scalar' || role === 'blind');
}

/** The secrets that reach the chip, with any coordinate that the caller works out from them. */
export const passedSecretsOf = (kernel: Kernel): Operand[] => [
  ...secretsOf(kernel).filter(({ passing }) => passing !== 'none'),
  ...(kernel.prepared ?? []).filter(({ role }) => role === 'coordinate'),
];

/** The secret that steers the kernel: its k, or else its first. */
export function keyOf(kernel: Kernel): Operand | undefined {
  const secrets = secretsOf(kernel);
  return secrets.find(({ name }) => name === 'k') ?? secrets.at(0);
}
