/** The operands and the example of arithmetic that a user describes for any size or modulus. */
import { bitLength } from '../../lib/bigint';
import { elementExample, exampleNumber } from '../kernels/common/examples';
import { KERNELS } from '../kernels/kernels';
import { type Family, type Field, isField, isPolynomial } from '../model/curves';
import type { Kernel } from '../model/kernel';
import type { Operand, Values } from '../model/operand';
import { fieldOperands, plainOperands } from '../model/operand-layout';
import { operationOf, type Preset } from '../model/specification';
import type { Formula } from '../operations/operation';
import { type OperationName, OPERATIONS } from '../operations/registry';
import type { Description } from './build';
import { DescriptionError } from './error';
import { MAX_BITS } from './families';
import { parseCount } from './modulus';

/** The part of an entry that says what a kernel computes, and on which operands. */
export type Signature = Pick<
  Kernel,
  'family' | 'operation' | 'equation' | 'inputs' | 'outputs' | 'example' | 'presets'
> &
  Partial<Kernel>;

const formulaOf = (operation: OperationName): Formula => OPERATIONS[operation].formula as Formula;

export const takesConstant = (operation: string): boolean =>
  Object.hasOwn(OPERATIONS, operation) &&
  OPERATIONS[operation as OperationName].formula?.hasConstant === true;

function parseConstant(text = ''): bigint {
  const c = parseCount(text);
  if (c === undefined || c < 1n || bitLength(c) > MAX_BITS)
    throw new DescriptionError(
      `the constant must be given as a positive number of up to ${MAX_BITS} bits, such as 121666 or 0x1db42`,
    );
  return c;
}

function presetsFor(family: Family, operation: OperationName): Preset[] {
  const { length } = formulaOf(operation).inputs;
  const similar = KERNELS.find(
    (kernel) =>
      kernel.family.id === family.id && kernel.operation === operation && kernel.inputs.length === length,
  );
  return similar?.presets.filter(({ raw }) => !raw) ?? [];
}

type Operands = Pick<Signature, 'equation' | 'inputs' | 'outputs' | 'example' | 'constants'>;

function onIntegers({ bytes }: Family, operation: OperationName, text: string, constants: Values): Operands {
  const { inputs: names } = formulaOf(operation);
  const { resultBytes, carryText } = OPERATIONS[operation].onIntegers ?? {};
  const [r] = plainOperands(resultBytes?.(bytes, constants) ?? bytes, 0, { r: 'integer' });
  const carry: Operand = { ...r, name: 'carry', size: 1, isBit: true, passing: 'registers' };
  return {
    equation: carryText ? `r ${carryText} carry·2^${8 * bytes} = ${text}` : `r = ${text}`,
    inputs: names.flatMap((name, i) => plainOperands(bytes, i + 1, { [name]: 'integer' })),
    outputs: carryText ? [r, carry] : [r],
    example: Object.fromEntries(names.map((name) => [name, exampleNumber(name, bytes)])),
    constants,
  };
}

/** The input is any product of two reduced elements. With a shift, the reduction is Montgomery's. */
function reduction(field: Field, shift: number): Operands {
  const below = (field.p - 1n) ** 2n + 1n;
  const [a] = plainOperands(2 * field.bytes, 1, { a: 'integer' });
  return {
    equation: `r = a${shift ? `/2^${shift}` : ''} mod p`,
    inputs: [{ ...a, below }],
    outputs: fieldOperands(field, [], 0).outputs,
    example: { a: exampleNumber('a', a.size) % below },
    constants: { divisor: 1n << BigInt(shift) },
  };
}

function inField(field: Field, operation: OperationName, text: string, constants: Values): Operands {
  const { inputs: names } = formulaOf(operation);
  const example = elementExample(field, ...names);
  while (!isPolynomial(field) && operationOf({ operation }).refuse?.(field, example))
    example.a = (example.a + 1n) % field.p;
  return { equation: `r = ${text} mod p`, ...fieldOperands(field, names, 0), example, constants };
}

export function arithmetic(family: Family, operation: OperationName, description: Description): Signature {
  const formula = formulaOf(operation);
  const constants: Values = formula.hasConstant ? { c: parseConstant(description.constant) } : {};
  const text = formula.hasConstant ? formula.text.replace('c', `${constants.c}`) : formula.text;
  const operands = !isField(family)
    ? onIntegers(family, operation, text, constants)
    : formula.isDoubleLength
      ? reduction(family, description.shift ?? 0)
      : inField(family, operation, text, constants);
  return { family, operation, presets: presetsFor(family, operation), ...operands };
}

/** The signature with its field elements stored times 2^shift. */
export function withShift(signature: Signature, shift: number): Signature {
  const { text, isDoubleLength } = formulaOf(signature.operation);
  if (isDoubleLength || shift === signature.outputs[0].shift) return signature;
  const shifted = (operand: Operand): Operand =>
    operand.role === 'element' ? { ...operand, shift } : operand;
  return {
    ...signature,
    equation: `${signature.constants ? signature.equation : `r = ${text} mod p`}, each stored times 2^${shift}`,
    inputs: signature.inputs.map(shifted),
    outputs: signature.outputs.map(shifted),
  };
}
