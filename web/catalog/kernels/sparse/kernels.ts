/** The kernels of a curve over a prime 2^n − 2^k − 1. */
import { primeText, type SparseCurve } from '../../../../avr-src/curves/sparse';
import type { Kernel } from '../../model/kernel';
import type { Preset } from '../../model/specification';
import { KARGL_PRIME_PRODUCTS } from '../../papers/kargl';
import { fieldKernelBuilder, forSquaring, type KernelDetails } from '../common/plain-field';
import { projectiveKernels, xOnlyKernels } from '../common/plain-points';
import { correctionPresets, raw, variations } from '../common/presets';

function fieldKernels(curve: SparseCurve): Kernel[] {
  const { p, bytes, prime, chainMultiplications } = curve;
  const kernel = fieldKernelBuilder(curve, primeText(prime));
  const ones = 256n ** BigInt(bytes) - 1n;
  const corrections = correctionPresets(p, BigInt(8 * bytes));
  const products = [
    { name: 'p − 1, squared', inputs: { a: p - 1n, b: p - 1n } },
    raw('Every byte FF', { a: ones, b: ones }),
    raw('Needs the third fold', { a: ones, b: ones }),
  ];
  const masked = (how: string, presets: Preset[]): KernelDetails => ({
    method: 'Masked',
    description: `Operands may exceed p, so ${how} twice. Both corrections always run, with p or with 0, by a mask.`,
    presets,
  });
  return [
    kernel('mul/hybrid', 'mul_hybrid', 'hybrid with carry catchers', {
      method: 'Hybrid, catchers',
      description:
        `Columns of 4×4-byte blocks${bytes % 4 ? ', with a top word of five bytes' : ''}. Each carry stops at once ` +
        `in a catcher register. Three folds by 2^${prime.n} = 2^${prime.k} + 1 then reduce the product.`,
      presets: products,
      published: KARGL_PRIME_PRODUCTS[curve.id],
    }),
    kernel('sqr/hybrid', 'sqr_hybrid', 'hybrid with carry catchers', {
      method: 'Hybrid, catchers',
      description:
        'Sums each cross product once. Finished bytes are doubled, and their A[i]² added, before they leave the registers.',
      presets: forSquaring(products),
    }),
    kernel('inv/fermat', 'inv', 'Fermat', {
      method: 'Fermat',
      description: `Raises a to the power p − 2, in ${8 * bytes - 1} squarings and ${chainMultiplications} multiplications.`,
      presets: variations({}, { 'a = 1': { a: 1n }, 'a = p − 1': { a: p - 1n } }),
    }),
    kernel('add/masked', 'add_masked', 'masked', masked('the sum may need p subtracted', corrections.add)),
    kernel('sub/masked', 'sub_masked', 'masked', masked('the difference may need p added', corrections.sub)),
  ];
}

const jacobianKernels = (curve: SparseCurve): Kernel[] =>
  projectiveKernels(curve, {
    id: 'jacobian',
    title: 'Jacobian',
    prefix: 'jacobian',
    powers: [2, 3],
    stored: '(x·z², y·z³, z)',
    table: 'Table 5',
    costs: { sum: '12M + 4S', mixed: '8M + 3S', double: '4M + 6S, for any a', bit: '12M + 9S' },
  });

export const sparseKernels = (curve: SparseCurve): Kernel[] => [
  ...fieldKernels(curve),
  ...xOnlyKernels(curve),
  ...(curve.hasJacobian ? jacobianKernels(curve) : []),
];
