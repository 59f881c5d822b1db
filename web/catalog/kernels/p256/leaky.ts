/** Two kernels that leak on purpose, to show what the others defend against. */
import { P256 } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import { fieldOperands } from '../../model/operand-layout';
import { RSR_SHIFT } from './field';
import { EXAMPLES, PRESETS } from './inputs';
import { SCALAR_MULTIPLICATION } from './points';

const LEAKY = { family: P256, image: 'p256-rsr-leaky', timing: 'varies', isLeaky: true } as const;

export const P256_LEAKY: Kernel[] = [
  {
    id: 'p256/smul/double-and-add',
    method: 'Double-and-add, leaky',
    title: 'P-256 double-and-add, deliberately leaky',
    description:
      'For teaching only. Every key bit doubles the sum, but only a 1 adds P. That saves time, and gives the key ' +
      'to anyone who can watch the chip’s power.',
    symbol: 'p256_double_and_add_rsr',
    ...SCALAR_MULTIPLICATION,
    ...LEAKY,
    hints: {
      ladder: {
        form: 'plain',
        opens: 'p256_jacobian_double_rsr',
        closes: 'p256_mixed_add_rsr',
        registers: 'Q',
        shift: RSR_SHIFT,
        powers: [2, 3],
      },
    },
  },
  {
    id: 'p256/add/branching',
    operation: 'add',
    method: 'Branching, leaky',
    title: 'P-256 addition with a branch, deliberately leaky',
    equation: 'r = a + b mod p',
    description:
      'For teaching only. It subtracts p only if the sum overflows. That is faster, but its time ' +
      'reveals whether the sum overflowed.',
    symbol: 'p256_add_branching',
    ...LEAKY,
    ...fieldOperands(P256, ['a', 'b'], RSR_SHIFT),
    example: EXAMPLES.two,
    presets: PRESETS.add,
  },
];
