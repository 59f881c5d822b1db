/** Builds the field kernels of the plain fields, whose elements are stored with no factor such as Montgomery's. */
import type { Curve } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import { fieldOperands } from '../../model/operand-layout';
import type { Preset } from '../../model/specification';
import type { OperationName } from '../../operations/registry';
import { elementExample } from './examples';

const FIELD_OPERATIONS = {
  mul: { noun: 'multiplication', equation: 'a·b', names: ['a', 'b'] },
  sqr: { noun: 'squaring', equation: 'a²', names: ['a'] },
  inv: { noun: 'inversion', equation: 'a^−1', names: ['a'] },
  add: { noun: 'addition', equation: 'a + b', names: ['a', 'b'] },
  sub: { noun: 'subtraction', equation: 'a − b', names: ['a', 'b'] },
} satisfies Partial<Record<OperationName, unknown>>;

export type KernelDetails = Pick<Kernel, 'method' | 'description' | 'presets'> & Partial<Kernel>;

/** Returns a function that builds one kernel of this field. `path` ends its id, `name` its symbol, and `how` its title. */
export const fieldKernelBuilder =
  (curve: Curve, modulus: string) =>
  (
    path: `${keyof typeof FIELD_OPERATIONS}/${string}`,
    name: string,
    how: string,
    details: KernelDetails,
  ): Kernel => {
    const operation = path.split('/')[0] as keyof typeof FIELD_OPERATIONS;
    const { noun, equation, names } = FIELD_OPERATIONS[operation];
    return {
      id: `${curve.id}/${path}`,
      family: curve,
      operation,
      title: `${curve.title} ${noun}, ${how}`,
      equation: `r = ${equation} mod ${modulus}`,
      image: curve.id,
      symbol: `${curve.id}_${name}`,
      ...fieldOperands(curve, names, 0),
      example: elementExample(curve, ...names),
      timing: 'constant',
      ...details,
    };
  };

/** Those presets of a multiplication that have equal operands, as presets of a squaring. */
export const forSquaring = (presets: Preset[]): Preset[] =>
  presets
    .filter(({ inputs }) => inputs.a === inputs.b)
    .map((one) => ({ ...one, inputs: { a: one.inputs.a } }));
