/** The kernels of the curve over GF(2^167). */
import { GF167 } from '../../../../avr-src/curves/binary';
import { range } from '../../../lib/collections';
import type { Kernel } from '../../model/kernel';
import { byKargl, TABLE_3 } from '../../papers/kargl';
import { fieldKernelBuilder, forSquaring } from '../common/plain-field';
import { projectiveKernels, xOnlyKernels } from '../common/plain-points';
import { variations } from '../common/presets';

function fieldKernels(): Kernel[] {
  const kernel = fieldKernelBuilder(GF167, 'X^167 + X^6 + 1');
  const [ones, top] = [2n ** 167n - 1n, 2n ** 166n];
  const products = variations(
    {},
    {
      'X^166·X folds to X^6 + 1': { a: top, b: 2n },
      'X^166, squared': { a: top, b: top },
      'Every bit 1': { a: ones, b: ones },
    },
  );
  const lookups = { multiples: range(16).map((nibble) => `scratch.T${nibble}`) };
  const horner = { image: `${GF167.id}-horner`, hints: { isHorner: true }, presets: products };
  return [
    kernel('mul/comb', 'mul_comb', 'comb', {
      method: 'Comb, w = 4',
      description:
        'There is no carry-less MUL, so each nibble of a picks one of 16 multiples of b. High nibbles go first, ' +
        'so that a single shift by four bits serves them all.',
      presets: products,
      hints: { lookups },
      published: byKargl(5490, { instructions: TABLE_3 }),
    }),
    kernel('mul/window', 'mul_window', 'windowed shift-and-add', {
      ...horner,
      method: 'Window, w = 4',
      description:
        'Horner’s rule by nibbles, with the comb’s table. The whole sum is shifted for every nibble.',
      hints: { ...horner.hints, lookups },
      published: byKargl(8789),
    }),
    kernel('mul/shift-and-add', 'mul_shift_and_add', 'shift-and-add', {
      ...horner,
      method: 'Shift-and-add',
      description:
        'Horner’s rule by bits. It adds b only for a 1, so its time reveals how many bits of a are 1.',
      timing: 'varies',
      published: byKargl(10_852),
    }),
    kernel('sqr/table', 'sqr_table', 'by table', {
      method: 'Table',
      description:
        'Cross products cancel in pairs, so squaring only spreads the bits. A second table gives the upper half ' +
        'already reduced.',
      presets: forSquaring(products),
      hints: {
        lookups: {
          byteTables: {
            spread: ['constant.spread'],
            folded: ['constant.folded_low', 'constant.folded_high'],
          },
        },
      },
      published: byKargl(663),
    }),
    kernel('inv/itoh-tsujii', 'inv', 'Itoh–Tsujii', {
      method: 'Itoh–Tsujii',
      description: 'Raises a to the power 2^167 − 2, in 166 cheap squarings and only 10 multiplications.',
      presets: variations({}, { 'a = 1': { a: 1n }, 'a = X': { a: 2n } }),
    }),
    kernel('add/xor', 'add_xor', 'XOR', {
      method: 'XOR',
      description:
        'Coefficients add modulo 2, so there is no carry and nothing to reduce. Subtraction is the same.',
      presets: variations({}, { 'a + a = 0': { a: ones, b: ones } }),
    }),
  ];
}

export const BINARY_KERNELS: Kernel[] = [
  ...fieldKernels(),
  ...xOnlyKernels(GF167),
  ...projectiveKernels(GF167, {
    id: 'lopez-dahab',
    title: 'López–Dahab',
    prefix: 'ld',
    powers: [1, 2],
    stored: '(x·z, y·z², z)',
    table: 'Table 6',
    costs: {
      sum: '13M + 4S',
      mixed: '8M + 5S',
      double: '4M + 5S, as this curve has a = 0',
      bit: '12M + 10S',
    },
  }),
];
