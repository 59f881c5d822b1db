/** Between mathematical values and what a kernel finds, or leaves, in RAM. */
import { divide, mod } from './arithmetic';
import { curveOf } from './curves';
import type { Kernel, Operand, Values } from './kernel';

const isPlain = ({ role, reduced }: Operand): boolean =>
  reduced === true || role === 'scalar' || role === 'blind' || role === 'integer';

/** What a value is multiplied by in RAM, given the Z of its point. */
const factorOf = ({ shift, zPower }: Operand, z = 1n): bigint => (z ** BigInt(zPower ?? 0)) << BigInt(shift);

const storedForm = (kernel: Kernel, operand: Operand, value: bigint, z?: bigint): bigint =>
  isPlain(operand) ? value : mod(value * factorOf(operand, z), curveOf(kernel).p);

const valueOf = (kernel: Kernel, operand: Operand, stored: bigint, z?: bigint): bigint =>
  isPlain(operand) ? stored : divide(stored, factorOf(operand, z), curveOf(kernel).p);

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
      isStored(o) ? given[o.name] : storedForm(kernel, o, given[o.name], given.z),
    ),
  };
}

/** The outputs as values. Jacobian ones become affine, by their own Z or by the one that the inputs imply. */
export function outputValues(kernel: Kernel, stored: Values, inputs: Values): Values {
  const own = kernel.outputs.find(({ role }) => role === 'z');
  const z = own ? valueOf(kernel, own, stored[own.name]) : kernel.z?.(inputs);
  return mapOperands(kernel.outputs, (output) => valueOf(kernel, output, stored[output.name], z));
}

/** The outputs that have one right value. A wrong Z shows in x and y. */
export const definiteOutputs = ({ outputs }: Kernel): Operand[] => outputs.filter(({ role }) => role !== 'z');

/** The example, in the form that `raw` asks for. */
export function exampleOf(kernel: Kernel, raw: boolean): Values {
  return raw && hasRawForm(kernel) ? bothForms(kernel, kernel.example, false).stored : kernel.example;
}
