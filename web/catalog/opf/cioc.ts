import { elementExample } from '../examples';
import type { Kernel } from '../kernel';
import { fieldOperands } from '../operands';
import { modulusText, type OpfParams } from './params';
import { byCiocPaper } from './published';
import { fixedField, productPresets } from './rolled';

const PART_1 = { cioc: 'operand caching', cicoc: 'consecutive operand caching' };

export function ciocKernels(params: OpfParams): Kernel[] {
  const { bits } = params;
  const field = fixedField(params);
  return (['cioc', 'cicoc'] as const).map((method) => ({
    id: `${field.id}/mul/${method}`,
    family: field,
    operation: 'mul',
    method: `${method.toUpperCase()}, unrolled`,
    title: `${bits}-bit OPF multiplication, ${method.toUpperCase()}`,
    equation: `r = a·b mod p, p = ${modulusText(params)}`,
    description:
      `Part 1 multiplies all but one word of each operand, by ${PART_1[method]}. Part 2 does the products ` +
      'that are left, a word at a time, and integrates the Montgomery reduction with them.',
    image: `${field.id}-${method}`,
    symbol: `${field.id}_mul_${method}`,
    ...fieldOperands(field, ['a', 'b'], bits),
    example: elementExample(field, 'a', 'b'),
    presets: productPresets(field, 'a', 'b'),
    timing: 'constant',
    published: byCiocPaper(method, bits),
  }));
}
