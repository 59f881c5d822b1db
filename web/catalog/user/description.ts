/** Makes a catalogue entry from what a user says that their kernel computes. */
import { bitLength } from '../../lib/bigint';
import { elementExample, exampleNumber } from '../kernels/common/examples';
import { integers } from '../kernels/integer/methods';
import { KERNELS } from '../kernels/kernels';
import { type Family, type Field, isField, isPolynomial } from '../model/curves';
import type { PictureHints } from '../model/hints';
import type { Kernel } from '../model/kernel';
import type { Operand } from '../model/operand';
import { fieldOperands, passedOperands, plainOperands } from '../model/operand-layout';
import { operationOf } from '../model/specification';
import { COST_LETTERS, type Operation } from '../operations/operation';
import { OPERATION_NAMES, type OperationName, OPERATIONS } from '../operations/registry';
import type { Description } from './build';
import { DescriptionError } from './error';
import { parseModulus } from './modulus';
import { rangesOf } from './ranges';

const MAX_BITS = 1024;

const OPAQUE: PictureHints = { isOpaque: true };

/** The operations that need nothing but a modulus, in the order in which they are offered. */
const ARITHMETIC = OPERATION_NAMES.filter((name) => OPERATIONS[name].formula).sort(
  (a, b) => costRank(a) - costRank(b),
);

function costRank(name: OperationName): number {
  return COST_LETTERS.findIndex((letter) => letter === OPERATIONS[name].costLetter);
}

const isArithmetic = (operation: string): operation is OperationName =>
  ARITHMETIC.some((name) => name === operation);

const formulaOf = (name: OperationName): NonNullable<Operation['formula']> =>
  OPERATIONS[name].formula as NonNullable<Operation['formula']>;

/** The catalogue's fields and curves. */
export const FIELDS: readonly Field[] = [
  ...new Map(KERNELS.filter(({ params }) => !params).map(({ family }) => [family.id, family])).values(),
].filter(isField);

/** Parses a family id that ends in a size in bits: `mp` for plain integers, or `mod` for a user's modulus. */
export const sizedFamily = (id: string): { kind: string; bits: number } | undefined => {
  const [, kind, bits] = /^(mp|mod)(\d*)$/.exec(id) ?? [];
  return kind ? { kind, bits: Number(bits) } : undefined;
};

export function operationsOf(family: string): OperationName[] {
  const builtIn = KERNELS.filter((kernel) => kernel.family.id === family).map(({ operation }) => operation);
  const usual = ARITHMETIC.filter(
    (name) => sizedFamily(family)?.kind !== 'mp' || OPERATIONS[name].onIntegers,
  );
  return [...new Set([...usual, ...builtIn])];
}

function familyOf(id: string, modulus = ''): Family {
  const sized = sizedFamily(id);
  if (modulus && sized?.kind !== 'mod')
    throw new DescriptionError('only a family such as mod256 takes a modulus');
  if (!sized) {
    const field = FIELDS.find((one) => one.id === id);
    const choices = ['mpBITS', 'modBITS', ...FIELDS.map((one) => one.id)].join(', ');
    if (!field) throw new DescriptionError(`there is no family called "${id}"; choose from: ${choices}`);
    return field;
  }
  const { kind, bits } = sized;
  if (bits % 8 !== 0 || bits < 8 || bits > MAX_BITS)
    throw new DescriptionError(`the size must be a multiple of 8 bits, from 8 to ${MAX_BITS}`);
  if (kind === 'mp') return integers(bits);
  const p = parseModulus(modulus);
  if (p === undefined)
    throw new DescriptionError('the modulus must be given, in hex or as a sum such as 2^255 - 19');
  if (p < 3n || p % 2n === 0n) throw new DescriptionError('the modulus must be odd, and at least 3');
  if (bitLength(p) > bits)
    throw new DescriptionError(`the modulus has ${bitLength(p)} bits, and the size is ${bits}`);
  const field: Field = { id: `mod${bits}`, title: `${bits}-bit modulus`, bytes: bits / 8, wordBytes: 4, p };
  return field;
}

/** The part of an entry that says how a kernel is called. */
type KernelSignature = Pick<
  Kernel,
  'family' | 'operation' | 'equation' | 'inputs' | 'outputs' | 'example' | 'presets'
> &
  Partial<Kernel>;

function arithmetic(family: Family, operation: OperationName): KernelSignature {
  const { text: formula, inputs: names } = formulaOf(operation);
  const similarKernels = KERNELS.filter(
    (kernel) => kernel.family.id === family.id && kernel.operation === operation,
  );
  const presets =
    similarKernels.find(({ inputs }) => inputs.length === names.length)?.presets.filter(({ raw }) => !raw) ??
    [];
  if (!isField(family)) {
    return {
      family,
      operation,
      equation: `r = ${formula}`,
      inputs: names.flatMap((name, i) => plainOperands(family.bytes, i + 1, { [name]: 'integer' })),
      outputs: plainOperands(2 * family.bytes, 0, { r: 'integer' }),
      example: Object.fromEntries(names.map((name) => [name, exampleNumber(name, family.bytes)])),
      presets,
    };
  }
  const example = elementExample(family, ...names);
  while (!isPolynomial(family) && operationOf({ operation }).refuse?.(family, example))
    example.a = (example.a + 1n) % family.p;
  return {
    family,
    operation,
    equation: `r = ${formula} mod p`,
    ...fieldOperands(family, names, 0),
    example,
    presets,
  };
}

function signatureOf({ as, modulus }: Description): KernelSignature {
  const [familyId, operation = '', method] = as.split('/');
  if (method !== undefined) {
    const like = KERNELS.find(({ id }) => id === as);
    if (!like || modulus)
      throw new DescriptionError(like ? `${as} has its own modulus` : `there is no kernel called "${as}"`);
    return { ...like, inputsBelow: 1n << BigInt(8 * like.family.bytes) };
  }
  const family = familyOf(familyId, modulus);
  const choices = operationsOf(familyId);
  if (!choices.some((choice) => choice === operation))
    throw new DescriptionError(
      `${familyId} has no operation "${operation}"; choose from: ${choices.join(', ')}`,
    );
  if (isArithmetic(operation)) return arithmetic(family, operation);
  const like = KERNELS.find(
    (kernel) => kernel.family.id === familyId && kernel.operation === operation,
  ) as Kernel;
  return { ...like, hints: OPAQUE, publicOutcomes: undefined };
}

export const takesShift = (family: string, operation: string): boolean =>
  isArithmetic(operation) &&
  sizedFamily(family)?.kind !== 'mp' &&
  !FIELDS.some((one) => one.id === family && isPolynomial(one));

function withShift(signature: KernelSignature, shift: number | undefined): KernelSignature {
  if (shift === undefined || shift === signature.outputs[0].shift) return signature;
  if (!takesShift(signature.family.id, signature.operation))
    throw new DescriptionError('only arithmetic modulo a number takes a shift');
  if (!Number.isInteger(shift) || shift < 0 || shift > 2 * MAX_BITS)
    throw new DescriptionError(`the shift must be a whole number from 0 to ${2 * MAX_BITS}`);
  const shifted = (operand: Operand): Operand =>
    operand.role === 'element' ? { ...operand, shift } : operand;
  const equation = `r = ${formulaOf(signature.operation).text} mod p, each stored times 2^${shift}`;
  return {
    ...signature,
    equation,
    inputs: signature.inputs.map(shifted),
    outputs: signature.outputs.map(shifted),
  };
}

/**
 * The names of the pointer arguments, in order. Each is named for its first operand, or `out` if an input has that
 * name.
 */
export function pointerNames(kernel: Pick<Kernel, 'inputs' | 'prepared' | 'outputs'>): string[] {
  const names: string[] = [];
  for (const { name, argument, passing } of [...passedOperands(kernel), ...kernel.outputs])
    if (!passing) names[argument] ??= names.includes(name) ? 'out' : name;
  return names;
}

function registersOf(signature: KernelSignature, given: Description['registers'] = {}): number[] | undefined {
  if (Object.keys(given).length === 0) return undefined;
  const names = pointerNames(signature);
  for (const [name, register] of Object.entries(given)) {
    if (!names.includes(name))
      throw new DescriptionError(`there is no pointer called "${name}"; there are ${names.join(', ')}`);
    if (register % 2 !== 0 || register < 2 || register > 30)
      throw new DescriptionError(
        `${name} must be in a pair of registers that starts at an even one, from r2 to r30`,
      );
  }
  const registers = names.map((name, i) => given[name] ?? 24 - 2 * i);
  const byValue = passedOperands(signature).filter(({ passing }) => passing === 'registers');
  const all = [...registers, ...byValue.map(({ argument }) => 24 - 2 * argument)];
  const shared = all.find((register, i) => all.indexOf(register) < i);
  if (shared) throw new DescriptionError(`two arguments are in r${shared + 1}:r${shared}`);
  return registers;
}

/** Throws a DescriptionError that says what is wrong with the description. */
export function describedKernel(
  description: Description,
  { id, title, symbol }: Pick<Kernel, 'id' | 'title' | 'symbol'>,
): Kernel {
  const signature = withShift(signatureOf(description), description.shift);
  return {
    image: '',
    hints: OPAQUE,
    ...signature,
    id,
    title,
    symbol,
    method: title,
    description: `Your kernel ${symbol}. ${operationOf(signature).title}, ${signature.family.title}.`,
    ...rangesOf(signature, description),
    registers: registersOf(signature, description.registers),
    timing: 'varies',
    isLeaky: false,
    published: undefined,
    baseline: undefined,
    params: undefined,
    withParams: undefined,
  };
}
