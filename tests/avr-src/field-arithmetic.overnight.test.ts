import { expect, test } from 'vitest';
import { BARE_ROUTINES, exercise, ORDER_INVERSIONS, routineOfKernel } from '../support/kernels/routines';

const OPERANDS = 1_000_000;

const KERNELS = [
  ...['mp192', 'mp256'].flatMap((family) => [`${family}/mul/karatsuba`, `${family}/sqr/karatsuba`]),
  ...['p192', 'p256'].flatMap((family) =>
    ['mul/rsr', 'sqr/rsr', 'add/one-pass', 'sub/one-pass', 'inv/safegcd'].map((name) => `${family}/${name}`),
  ),
  'p256/mul/montgomery',
  'p256/sqr/montgomery',
  ...[160, 192, 224, 256].map((bits) => `opf${bits}/mul/karatsuba`),
];

test.each([...KERNELS.map(routineOfKernel), ...BARE_ROUTINES, ...ORDER_INVERSIONS])(
  '$symbol is right, and takes one time, on a million carry-heavy operands',
  async (routine) => {
    const { wrong, cycles } = await exercise(routine, OPERANDS);
    expect(wrong.slice(0, 3)).toEqual([]);
    expect(cycles).toHaveLength(1);
  },
);
