/** Between mathematical values and what a kernel finds, or leaves, in RAM. */
import { divide, mod } from './arithmetic';
import type { Kernel, Operand, Values } from './kernel';

function storedForm({ curve }: Kernel, { role, shift }: Operand, value: bigint): bigint {
  return role === 'scalar' ? value : mod(value << BigInt(shift), curve.p);
}

/** `inputs` are the values of the same run, from which a Jacobian output's Z follows. */
export function valueOf(kernel: Kernel, operand: Operand, stored: bigint, inputs: Values = {}): bigint {
  const { role, shift, reduced, zPower } = operand;
  if (role === 'scalar' || reduced) return stored;
  const scale = zPower && kernel.z ? kernel.z(inputs) ** BigInt(zPower) : 1n;
  return divide(stored, scale << BigInt(shift), kernel.curve.p);
}

export const mapOperands = <T>(operands: readonly Operand[], f: (operand: Operand) => T): Record<string, T> =>
  Object.fromEntries(operands.map((operand) => [operand.name, f(operand)]));

/** Whether `raw` means anything for this kernel. */
export const hasRawForm = (kernel: Kernel): boolean => kernel.inputs.some(({ role }) => role === 'element');

/** The inputs as values, and as stored. With `raw`, field elements are given as stored. */
export function bothForms(kernel: Kernel, given: Values, raw: boolean): { values: Values; stored: Values } {
  const isStored = ({ role }: Operand): boolean => raw && role === 'element';
  return {
    values: mapOperands(kernel.inputs, (o) =>
      isStored(o) ? valueOf(kernel, o, given[o.name]) : given[o.name],
    ),
    stored: mapOperands(kernel.inputs, (o) =>
      isStored(o) ? given[o.name] : storedForm(kernel, o, given[o.name]),
    ),
  };
}

/** The example, in the form that `raw` asks for. */
export function exampleOf(kernel: Kernel, raw: boolean): Values {
  return raw && hasRawForm(kernel) ? bothForms(kernel, kernel.example, false).stored : kernel.example;
}
