import { P256 } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import type { Values } from '../../model/operand';
import { fieldOperands } from '../../model/operand-layout';
import { raw } from '../common/presets';
import { EXAMPLES } from './inputs';

const ALL_ONES = 2n ** 256n - 1n;
const CORRECTED = 'Needs p subtracted';

const montgomery = (
  example: Values,
): Omit<Kernel, 'id' | 'operation' | 'title' | 'equation' | 'description' | 'symbol'> => ({
  method: 'Karatsuba, then Montgomery',
  family: P256,
  image: 'p256-montgomery',
  timing: 'constant',
  ...fieldOperands(P256, Object.keys(example), 256),
  example,
  presets: [
    raw(CORRECTED, Object.fromEntries(Object.keys(example).map((name) => [name, ALL_ONES]))),
    { name: 'Threes', inputs: Object.fromEntries(Object.keys(example).map((name) => [name, 3n])) },
  ],
});

export const P256_MONTGOMERY_KERNELS: Kernel[] = [
  {
    id: 'p256/mul/montgomery',
    operation: 'mul',
    title: 'P-256 multiplication, Karatsuba then Montgomery',
    equation: 'r = a·b·2^−256 mod p',
    description:
      'The closest competitor of RSR: the full product, and then Montgomery’s reduction. For this prime that takes ' +
      'no multiplication, only shifted copies of the quotient Q.',
    symbol: 'p256_mul_montgomery',
    ...montgomery(EXAMPLES.two),
  },
  {
    id: 'p256/sqr/montgomery',
    operation: 'sqr',
    title: 'P-256 squaring, Karatsuba then Montgomery',
    equation: 'r = a²·2^−256 mod p',
    description: 'The full 512-bit square, and then Montgomery’s reduction.',
    symbol: 'p256_sqr_montgomery',
    ...montgomery(EXAMPLES.one),
  },
];
