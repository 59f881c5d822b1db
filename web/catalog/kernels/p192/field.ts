import { P192 } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import type { Operand } from '../../model/operand';
import { fieldOperands, plainOperands } from '../../model/operand-layout';
import { LIU, type Published } from '../../papers/citations';
import { EXAMPLES, PRESETS } from './inputs';
import { blindedIn } from './public-outcomes';

export const ON_P192 = { family: P192, image: 'p192' } as const;

/** The paper's point figures are the sums of its field figures, which must therefore include the calls. */
export const byLiu = (cycles: number): Published => ({ cycles, counts: 'cycles', paper: LIU });

export const blindOperand = (argument: number): Operand[] =>
  plainOperands(P192.bytes, argument, { blind: 'blind' });

const one = {
  ...ON_P192,
  ...fieldOperands(P192, ['a'], 0),
  example: EXAMPLES.one,
  timing: 'constant',
} as const;
const two = { ...one, ...fieldOperands(P192, ['a', 'b'], 0), example: EXAMPLES.two };

export const P192_FIELD: Kernel[] = [
  {
    id: 'p192/mul/coc',
    operation: 'mul',
    method: 'COC, sum scanning',
    title: 'P-192 multiplication, consecutive operand caching',
    equation: 'r = a·b mod p',
    description:
      'The paper’s three rows, with ten bytes cached. Sum scanning then adds up each 64-bit word of the ' +
      'result in one pass, so that one masked subtraction of p is enough.',
    symbol: 'p192_mul_coc',
    ...two,
    presets: PRESETS.mul,
    published: byLiu(4042),
  },
  {
    id: 'p192/sqr/lazy-doubling',
    operation: 'sqr',
    method: 'Lazy doubling',
    title: 'P-192 squaring, lazy doubling',
    equation: 'r = a² mod p',
    description:
      'Sums each cross product once, doubles the whole sum only at the end, and reduces by sum scanning.',
    symbol: 'p192_sqr_lazy',
    ...one,
    presets: PRESETS.sqr,
    published: byLiu(2658),
  },
  {
    id: 'p192/inv/blinded-euclid',
    operation: 'inv',
    method: 'Blinded Euclid',
    title: 'P-192 inversion, blinded Euclid',
    equation: 'r = blind·(a·blind)^−1 mod p',
    description:
      'The path of Euclid’s algorithm depends on its input, so a is first multiplied by a random factor. The time ' +
      'still varies, but says nothing about a.',
    symbol: 'p192_inv_blinded',
    ...one,
    inputs: [...one.inputs, ...blindOperand(2)],
    example: EXAMPLES.inv,
    timing: 'varies',
    publicOutcomes: [blindedIn('p192_inv_blinded', 'a·blind')],
    presets: PRESETS.inv,
    published: byLiu(280_829),
  },
  {
    id: 'p192/add/masked',
    operation: 'add',
    method: 'Masked',
    title: 'P-192 addition, masked',
    equation: 'r = a + b mod p',
    description:
      'Operands may exceed p, so the sum may need p subtracted twice. Both subtractions always run, of p ' +
      'or of 0, by a mask made from the carry.',
    symbol: 'p192_add_masked',
    ...two,
    presets: PRESETS.add,
    published: byLiu(378),
  },
  {
    id: 'p192/sub/masked',
    operation: 'sub',
    method: 'Masked',
    title: 'P-192 subtraction, masked',
    equation: 'r = a − b mod p',
    description:
      'Operands may exceed p, so the difference may need p added twice. Both additions always run, of p ' +
      'or of 0, by a mask made from the borrow.',
    symbol: 'p192_sub_masked',
    ...two,
    presets: PRESETS.sub,
    published: byLiu(378),
  },
];
