import type { Kernel } from '../../model/kernel';
import { fieldOperands } from '../../model/operand-layout';
import type { Preset } from '../../model/specification';
import { elementExample } from '../common/examples';
import { raw } from '../common/presets';
import { modulusText, type OpfParams } from './params';
import { byCiocPaper } from './published';
import { fixedField, productPresets } from './rolled';

const integrated = (part1: string): string =>
  `Part 1 multiplies all but one word of each operand, by ${part1}. Part 2 does the products ` +
  'that are left, a word at a time, and integrates the Montgomery reduction with them.';

const METHODS = {
  cioc: ['CIOC', integrated('operand caching')],
  cicoc: ['CICOC', integrated('consecutive operand caching')],
  karatsuba: [
    'Karatsuba then reduce',
    'Two levels of Karatsuba form the whole product, which an integrated reduction would rule out. Its ' +
      'low half is then the quotient Q, and Q·u is subtracted from the high half.',
  ],
};

function separateReductionPresets(bits: number): Preset[] {
  const ones = 2n ** BigInt(bits) - 1n;
  return [raw('Needs p added', { a: 1n, b: 1n }), raw('Every bit set', { a: ones, b: ones })];
}

export function unrolledKernels(params: OpfParams): Kernel[] {
  const { bits } = params;
  const field = fixedField(params);
  return (['cioc', 'cicoc', 'karatsuba'] as const).map((method) => ({
    id: `${field.id}/mul/${method}`,
    family: field,
    operation: 'mul',
    method: `${METHODS[method][0]}, unrolled`,
    title: `${bits}-bit OPF multiplication, ${METHODS[method][0]}`,
    equation: `r = a·b mod p, p = ${modulusText(params)}`,
    description: METHODS[method][1],
    image: `${field.id}-${method}`,
    symbol: `${field.id}_mul_${method}`,
    ...fieldOperands(field, ['a', 'b'], bits),
    example: elementExample(field, 'a', 'b'),
    presets: method === 'karatsuba' ? separateReductionPresets(bits) : productPresets(field, 'a', 'b'),
    timing: 'constant',
    ...(method === 'karatsuba'
      ? { hints: { reducesSeparately: true } }
      : { published: byCiocPaper(method, bits) }),
  }));
}
