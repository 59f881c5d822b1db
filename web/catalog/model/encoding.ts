/** Between mathematical values and what a kernel finds, or leaves, in RAM. */
import { algebraOf, coefficientsOf, withCoefficients } from './algebra';
import { fieldOf, isPolynomial } from './curves';
import type { Kernel } from './kernel';
import type { Operand, Values } from './operand';

const isPlain = ({ role, reduced }: Operand): boolean =>
  reduced === true || role === 'scalar' || role === 'blind' || role === 'integer';

/** A value times, or over, what it is multiplied by in RAM, given the Z of its point. */
function scaled(kernel: Kernel, operand: Operand, how: 'mul' | 'div', value: bigint, z = 1n): bigint {
  if (isPlain(operand)) return value;
  const algebra = algebraOf(fieldOf(kernel));
  return algebra[how](value, algebra.pow(z, BigInt(operand.zPower ?? 0)) << BigInt(operand.shift));
}

const storedForm = (kernel: Kernel, operand: Operand, value: bigint, z?: bigint): bigint =>
  scaled(kernel, operand, 'mul', value, z);

/** Bytes that are no polynomial of the field stay as they are, so that they fail any comparison. */
function valueOf(kernel: Kernel, operand: Operand, stored: bigint, z?: bigint): bigint {
  const { family } = kernel;
  if (isPolynomial(family) && withCoefficients(family, coefficientsOf(family, stored)) !== stored)
    return stored;
  return scaled(kernel, operand, 'div', stored, z);
}

export const mapOperands = <T>(operands: readonly Operand[], f: (operand: Operand) => T): Record<string, T> =>
  Object.fromEntries(operands.map((operand) => [operand.name, f(operand)]));

/** Whether `raw` means anything for this kernel. */
export const hasRawForm = (kernel: Kernel): boolean =>
  !isPolynomial(kernel.family) && kernel.inputs.some(({ role }) => role === 'element');

/** The inputs as values, and all that is passed as it is stored. With `raw`, field elements are given as stored. */
export function bothForms(kernel: Kernel, given: Values, raw: boolean): { values: Values; stored: Values } {
  const isStored = ({ role }: Operand): boolean => raw && role === 'element';
  const values = mapOperands(kernel.inputs, (o) =>
    isStored(o) ? valueOf(kernel, o, given[o.name]) : given[o.name],
  );
  const stored = mapOperands(kernel.inputs, (o) =>
    isStored(o) ? given[o.name] : storedForm(kernel, o, given[o.name], given[`z${o.name.slice(1)}`]),
  );
  for (const operand of kernel.prepared ?? [])
    stored[operand.name] = storedForm(kernel, operand, operand.from(values));
  return { values, stored };
}

/** The Z of projective outputs: their own, or the one that the inputs imply. */
function outputZ(kernel: Kernel, stored: Values, inputs: Values): bigint | undefined {
  const own = kernel.outputs.find(({ role }) => role === 'z');
  return own ? valueOf(kernel, own, stored[own.name]) : kernel.z?.(inputs);
}

/** The outputs as values. Projective ones become affine. */
export function outputValues(kernel: Kernel, stored: Values, inputs: Values): Values {
  const z = outputZ(kernel, stored, inputs);
  return mapOperands(kernel.outputs, (output) => valueOf(kernel, output, stored[output.name], z));
}

/** How an output with this value may be stored beside the others: below p, or with p added a few times. */
export function storedFormsOf(
  kernel: Kernel,
  output: Operand,
  value: bigint,
  stored: Values,
  inputs: Values,
): bigint[] {
  const least = storedForm(kernel, output, value, outputZ(kernel, stored, inputs));
  if (isPlain(output) || isPolynomial(kernel.family)) return [least];
  const { p } = fieldOf(kernel);
  return [0n, 1n, 2n, 3n]
    .map((times) => least + times * p)
    .filter((form) => form >> BigInt(8 * output.size) === 0n);
}

/** The outputs that have one right value. A wrong Z shows in x and y. */
export const definiteOutputs = ({ outputs }: Kernel): Operand[] => outputs.filter(({ role }) => role !== 'z');

/** The same inputs, given raw or not. */
export function converted(kernel: Kernel, given: Values, wasRaw: boolean, raw: boolean): Values {
  const form = bothForms(kernel, given, wasRaw)[raw ? 'stored' : 'values'];
  return mapOperands(kernel.inputs, ({ name }) => form[name]);
}

/** The example, in the form that `raw` asks for. */
export function exampleOf(kernel: Kernel, raw: boolean): Values {
  return raw && hasRawForm(kernel) ? converted(kernel, kernel.example, false, true) : kernel.example;
}
