/** The rolled library. Its routines take the length and u as arguments, so the entries of every field share them. */
import { opfField } from '../../../../avr-src/curves/opf';
import { hasInverse } from '../../../lib/bigint';
import type { Field } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import type { Operand, Values } from '../../model/operand';
import { byValue, fieldOperands } from '../../model/operand-layout';
import type { Preset } from '../../model/specification';
import { elementExample, exampleNumber } from '../common/examples';
import { correctionPresets, raw } from '../common/presets';
import { DEFAULT_PARAMS, modulusText, type OpfParams } from './params';
import { byOpfPaper } from './published';

const TEXTS = {
  mul: {
    name: 'fips',
    method: 'FIPS, rolled',
    title: 'multiplication, FIPS',
    equation: 'r = a·b mod p',
    description:
      'Montgomery multiplication in one rolled loop of 4×4 bytes. Each column of A·B is followed at once by ' +
      'its share of Q·p, which takes few MULs, as p is all zeros between u and 1.',
  },
  sqr: {
    name: 'fips',
    method: 'FIPS, rolled',
    title: 'squaring, FIPS',
    equation: 'r = a² mod p',
    description:
      'The multiplication’s loop and reduction, but each column sums its cross products once and doubles them.',
  },
  mul16: {
    name: 'rolled',
    method: 'Rolled',
    title: 'multiplication by 16 bits',
    equation: 'r = a·c mod p',
    description:
      'The constant is not in Montgomery form, so a Montgomery reduction would give the wrong factor. Instead the product’s top ' +
      '32 bits are divided by u, in constant time, and that multiple of p is subtracted.',
  },
  inv: {
    name: 'euclid',
    method: 'Binary Euclid',
    title: 'inversion, binary Euclid',
    equation: 'r = a^−1 mod p',
    description:
      'The binary extended Euclidean algorithm halves and subtracts until 1 is left. Adding p is quick, as only ' +
      'its two ends are not 0. The path and the time depend on a.',
  },
  add: {
    name: 'masked',
    method: 'Masked, rolled',
    title: 'addition, masked',
    equation: 'r = a + b mod p',
    description:
      'Operands may exceed p, so the sum may need p subtracted twice. One loop runs both times, on p or on ' +
      '0, by a mask made from the carry.',
  },
  sub: {
    name: 'masked',
    method: 'Masked, rolled',
    title: 'subtraction, masked',
    equation: 'r = a − b mod p',
    description:
      'Operands may exceed p, so the difference may need p added twice. One loop runs both times, on p or ' +
      'on 0, by a mask made from the borrow.',
  },
};
type Rolled = keyof typeof TEXTS;

export const fixedField = (params: OpfParams): Field =>
  opfField(`opf${params.bits}`, `OPF, ${params.bits} bits`, params);

export function productPresets({ p, bytes }: Field, ...names: string[]): Preset[] {
  const all = (value: bigint): Values => Object.fromEntries(names.map((name) => [name, value]));
  return [
    raw('Every bit set: p is subtracted', all(256n ** BigInt(bytes) - 1n)),
    raw('Stored as 1: Q’s words are 0 or FF', all(1n)),
    raw('Zero, stored as p', all(p)),
  ];
}

function inputsOf(operation: Rolled, field: Field): Pick<Kernel, 'example' | 'presets'> {
  const { p, bytes } = field;
  const { a, b } = elementExample(field, 'a', 'b');
  switch (operation) {
    case 'add':
    case 'sub':
      return { example: { a, b }, presets: correctionPresets(p, BigInt(8 * bytes))[operation] };
    case 'mul':
      return { example: { a, b }, presets: productPresets(field, 'a', 'b') };
    case 'sqr':
      return { example: { a }, presets: productPresets(field, 'a') };
    case 'mul16':
      return {
        example: { a, c: exampleNumber('c', 2) },
        presets: [
          raw('The largest quotient', { a: 256n ** BigInt(bytes) - 1n, c: 0xffffn }),
          raw('u divides the top bits', { a: p - 1n, c: 3n }),
          raw('Nothing to divide', { a: 5n, c: 7n }),
        ],
      };
    case 'inv': {
      let unit = a;
      while (!hasInverse(unit, p)) unit++;
      const presets = [
        { name: 'Two', inputs: { a: 2n } },
        { name: 'p − 1, its own inverse', inputs: { a: p - 1n } },
      ];
      return { example: { a: unit }, presets };
    }
  }
}

function rolledKernel(operation: Rolled, field: Field, params: OpfParams, subject: string): Kernel {
  const { name, title, ...texts } = TEXTS[operation];
  const { example, presets } = inputsOf(operation, field);
  const { inputs: elements, outputs } = fieldOperands(
    field,
    'b' in example ? ['a', 'b'] : ['a'],
    params.bits,
  );
  const inputs: Operand[] = 'c' in example ? [...elements, byValue('c', 2, 2)] : elements;
  return {
    ...texts,
    id: `${field.id}/${operation}/${name}`,
    family: field,
    operation,
    title: `${subject} ${title}`,
    image: 'opf',
    symbol: `opf_${operation}_${name}`,
    inputs,
    prepared: [
      {
        ...byValue('words', 1, inputs.length + 1),
        meaning: 'the length in words of 32 bits',
        from: () => BigInt(params.bits / 32),
      },
      {
        ...byValue('u', 2, inputs.length + 2),
        meaning: 'the top 16 bits of p',
        from: () => BigInt(params.u),
      },
    ],
    outputs,
    example,
    presets,
    timing: operation === 'inv' ? 'varies' : 'constant',
  };
}

const OPERATIONS = Object.keys(TEXTS) as Rolled[];

export function fixedLengthKernels(params: OpfParams): Kernel[] {
  const field = fixedField(params);
  return OPERATIONS.map((operation) => ({
    ...rolledKernel(operation, field, params, `${params.bits}-bit OPF`),
    equation: `${TEXTS[operation].equation}, p = ${modulusText(params)}`,
    published: byOpfPaper(operation, params.bits),
  }));
}

/** Caches the entries for each modulus, so that a kernel is the same object each time it is asked for. */
const byModulus = new Map<string, Kernel[]>();

export function anyLengthKernels({ bits, u } = DEFAULT_PARAMS): Kernel[] {
  const params = { bits, u };
  const key = modulusText(params);
  const known = byModulus.get(key);
  if (known) return known;
  const field = opfField('opf', 'OPF, any length', params);
  const kernels = OPERATIONS.map((operation, i): Kernel => ({
    ...rolledKernel(operation, field, params, 'Any-length OPF'),
    params,
    withParams: (other) => anyLengthKernels(other)[i],
  }));
  byModulus.set(key, kernels);
  return kernels;
}
