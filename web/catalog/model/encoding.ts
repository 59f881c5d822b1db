/** Converts between mathematical values and their stored forms in RAM. */
import { algebraOf, coefficientsOf, withCoefficients } from './algebra';
import { fieldOf, isPolynomial } from './curves';
import type { Kernel } from './kernel';
import type { Operand, Values } from './operand';

/** Whether the operand is stored as it is, whatever its shift. */
export const isPlain = ({ role, reduced, shift }: Operand): boolean =>
  reduced === true || role === 'scalar' || (role === 'blind' && shift === 0) || role === 'integer';

const zNameOf = ({ name }: Operand): string => `z${name.slice(1)}`;

/** Multiplies or divides a value by its stored form's factor, Z^zPower·2^shift. */
function scale(kernel: Kernel, operand: Operand, how: 'mul' | 'div', value: bigint, z = 1n): bigint {
  if (isPlain(operand)) return value;
  const algebra = algebraOf(fieldOf(kernel));
  return algebra[how](value, algebra.pow(z, BigInt(operand.zPower ?? 0)) << BigInt(operand.shift));
}

const storedForm = (kernel: Kernel, operand: Operand, value: bigint, z?: bigint): bigint =>
  scale(kernel, operand, 'mul', value, z);

/**
 * Decodes a stored operand. Bytes that are not a valid polynomial are returned unchanged, so they fail any
 * comparison.
 */
function valueOf(kernel: Kernel, operand: Operand, stored: bigint, z?: bigint): bigint {
  const { family } = kernel;
  if (isPolynomial(family) && withCoefficients(family, coefficientsOf(family, stored)) !== stored)
    return stored;
  return scale(kernel, operand, 'div', stored, z);
}

export const mapOperands = <T>(operands: readonly Operand[], f: (operand: Operand) => T): Record<string, T> =>
  Object.fromEntries(operands.map((operand) => [operand.name, f(operand)]));

/** Whether `raw` means anything for this kernel. */
export const hasRawForm = (kernel: Kernel): boolean =>
  !isPolynomial(kernel.family) && kernel.inputs.some(({ role }) => role === 'element');

/**
 * Returns the inputs' values, and the stored forms of everything passed. With `raw`, field elements are given stored.
 */
export function bothForms(kernel: Kernel, given: Values, raw: boolean): { values: Values; stored: Values } {
  const isStored = ({ role }: Operand): boolean => raw && role === 'element';
  const values = mapOperands(kernel.inputs, (o) =>
    isStored(o) ? valueOf(kernel, o, given[o.name]) : given[o.name],
  );
  const stored = mapOperands(kernel.inputs, (o) =>
    isStored(o) ? given[o.name] : storedForm(kernel, o, given[o.name], given[zNameOf(o)] ?? given.z),
  );
  for (const operand of kernel.prepared ?? [])
    stored[operand.name] = storedForm(kernel, operand, operand.from(values));
  return { values, stored };
}

/** The Z of a projective output: its own z output, the kernel's only one, or else the Z that the inputs imply. */
function outputZ(kernel: Kernel, output: Operand, stored: Values, inputs: Values): bigint | undefined {
  const zs = kernel.outputs.filter(({ role }) => role === 'z');
  const zOutput = zs.find(({ name }) => name === zNameOf(output)) ?? zs.at(0);
  return zOutput ? valueOf(kernel, zOutput, stored[zOutput.name]) : kernel.z?.(inputs, stored);
}

/** The outputs as values. Projective ones become affine. */
export function outputValues(kernel: Kernel, stored: Values, inputs: Values): Values {
  return mapOperands(kernel.outputs, (output) =>
    valueOf(kernel, output, stored[output.name], outputZ(kernel, output, stored, inputs)),
  );
}

/**
 * Every stored form that a correct output may have, given the other outputs: below p, or with p added up to 3 times.
 */
export function storedFormsOf(
  kernel: Kernel,
  output: Operand,
  value: bigint,
  stored: Values,
  inputs: Values,
): bigint[] {
  const lowest = storedForm(kernel, output, value, outputZ(kernel, output, stored, inputs));
  if (isPlain(output) || isPolynomial(kernel.family)) return [lowest];
  const { p } = fieldOf(kernel);
  return [0n, 1n, 2n, 3n]
    .map((times) => lowest + times * p)
    .filter((form) => form >> BigInt(8 * output.size) === 0n);
}

/** The outputs that have exactly one correct value. Z is not one of them, but a wrong Z makes x and y wrong. */
export const definiteOutputs = ({ outputs }: Kernel): Operand[] => outputs.filter(({ role }) => role !== 'z');

/** Converts inputs between their values and their raw (stored) forms. */
export function convertInputs(kernel: Kernel, given: Values, wasRaw: boolean, raw: boolean): Values {
  const form = bothForms(kernel, given, wasRaw)[raw ? 'stored' : 'values'];
  return mapOperands(kernel.inputs, ({ name }) => form[name]);
}

/** The example, in the form that `raw` asks for. */
export function exampleOf(kernel: Kernel, raw: boolean): Values {
  return raw && hasRawForm(kernel) ? convertInputs(kernel, kernel.example, false, true) : kernel.example;
}
