/** The kernels of the curve over F_p[X] / (X^11 − 3). */
import { OEF176 } from '../../../../avr-src/curves/extension';
import { withCoefficients } from '../../model/algebra';
import type { Kernel } from '../../model/kernel';
import { byKargl, TABLE_2 } from '../../papers/kargl';
import { fieldKernelBuilder, forSquaring, type KernelDetails } from '../common/plain-field';
import { xOnlyKernels } from '../common/plain-points';
import { variations } from '../common/presets';

function fieldKernels(): Kernel[] {
  const kernel = fieldKernelBuilder(OEF176, 'X^11 − 3');
  const { p, polynomials } = OEF176;
  const largest = withCoefficients(OEF176, Array<bigint>(polynomials.degree).fill(p - 1n));
  const power = (exponent: number): bigint => 1n << BigInt(16 * exponent);
  const extremes = variations({}, { 'Every coefficient p − 1': { a: largest, b: largest } });
  const products = [
    ...variations({}, { 'X^10·X wraps round to 3': { a: power(10), b: power(1) } }),
    ...variations({}, { 'X^6, squared': { a: power(6), b: power(6) } }),
    ...extremes,
  ];
  const masked = (sign: string): KernelDetails => ({
    method: 'Masked',
    description: `Each coefficient is ${sign} on its own, modulo p = 2^16 − 129, with p added back under a mask.`,
    presets: [...extremes, ...variations({}, { 'a = 0': { a: 0n, b: largest } })],
  });
  return [
    kernel('mul/carry-catcher', 'mul_catchers', 'with carry catchers', {
      method: 'Carry catchers',
      description:
        'Each coefficient sums eleven 16×16-bit products in 40 bits, and is then reduced modulo p = 2^16 − 129. ' +
        'The products that wrap round come first, and are tripled.',
      presets: products,
      published: byKargl(4188, { instructions: TABLE_2 }),
    }),
    kernel('sqr/carry-catcher', 'sqr_catchers', 'with carry catchers', {
      method: 'Carry catchers',
      description:
        'Each coefficient takes five cross products, which are summed once and doubled, and one square.',
      presets: forSquaring(products),
    }),
    kernel('inv/itoh-tsujii', 'inv', 'Itoh–Tsujii', {
      method: 'Itoh–Tsujii',
      description:
        'Raising to the power p only scales the coefficients. Five such Frobenius maps and six multiplications leave just ' +
        'one 16-bit number to invert: the norm of a.',
      presets: variations({}, { 'a = 1': { a: 1n }, 'a = X': { a: power(1) } }),
    }),
    kernel('add/masked', 'add_masked', 'masked', masked('added')),
    kernel('sub/masked', 'sub_masked', 'masked', masked('subtracted')),
  ];
}

export const EXTENSION_KERNELS: Kernel[] = [...fieldKernels(), ...xOnlyKernels(OEF176)];
