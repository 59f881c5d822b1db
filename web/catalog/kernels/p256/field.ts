import { rsrShiftOf } from '../../../../avr-src/curves/nist';
import { P256 } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import { fieldOperands, fullyReduced } from '../../model/operand-layout';
import { PARK, ZHOU } from '../../papers/citations';
import { onePassSums, safegcd } from '../nist/rsr';
import { EXAMPLES, PRESETS } from './inputs';

export const RSR_SHIFT = rsrShiftOf(P256);

const rsr = { family: P256, image: 'p256-rsr', timing: 'constant' } as const;
const plain = { ...rsr, image: 'p256-karatsuba' };
const one = (shift: number): Pick<Kernel, 'inputs' | 'outputs' | 'example'> => ({
  ...fieldOperands(P256, ['a'], shift),
  example: EXAMPLES.one,
});
const two = (shift: number): ReturnType<typeof one> => ({
  ...fieldOperands(P256, ['a', 'b'], shift),
  example: EXAMPLES.two,
});

export const P256_FIELD: Kernel[] = [
  {
    id: 'p256/mul/rsr',
    operation: 'mul',
    method: 'RSR',
    title: 'P-256 multiplication, range-shifted',
    equation: 'r = a·b·2^−128 mod p',
    description:
      'Three levels of Karatsuba. Values are stored times 2^128, so the product overhangs the range at ' +
      'both ends, and both ends are folded in without ever forming the whole product.',
    symbol: 'p256_mul_rsr',
    ...rsr,
    ...two(RSR_SHIFT),
    presets: PRESETS.mulRsr,
    published: { cycles: 5355, counts: 'bodyCycles', paper: PARK },
    baseline: 'p256/mul/karatsuba',
  },
  {
    id: 'p256/mul/karatsuba',
    operation: 'mul',
    method: 'Karatsuba, then reduce',
    title: 'P-256 multiplication, Karatsuba then reduce',
    equation: 'r = a·b mod p',
    description:
      'The usual way, and the baseline for RSR: the same Karatsuba code builds the full 512-bit product, ' +
      'and the NIST reduction folds its upper half down.',
    symbol: 'p256_mul_karatsuba',
    ...plain,
    ...two(0),
    presets: PRESETS.mulKaratsuba,
    published: { cycles: 6609, counts: 'bodyCycles', paper: ZHOU },
  },
  {
    id: 'p256/sqr/rsr',
    operation: 'sqr',
    method: 'RSR',
    title: 'P-256 squaring, range-shifted',
    equation: 'r = a²·2^−128 mod p',
    description:
      'Two levels of Karatsuba over 8-byte squares, each of which computes a cross product once and ' +
      'doubles it. The reduction is that of the RSR multiplication, with M always subtracted.',
    symbol: 'p256_sqr_rsr',
    ...rsr,
    ...one(RSR_SHIFT),
    presets: PRESETS.sqrRsr,
    published: { cycles: 3691, counts: 'bodyCycles', paper: PARK },
    baseline: 'p256/sqr/karatsuba',
  },
  {
    id: 'p256/sqr/karatsuba',
    operation: 'sqr',
    method: 'Karatsuba, then reduce',
    title: 'P-256 squaring, Karatsuba then reduce',
    equation: 'r = a² mod p',
    description: 'The baseline for RSR squaring: the full 512-bit square, and then the NIST reduction.',
    symbol: 'p256_sqr_karatsuba',
    ...plain,
    ...one(0),
    presets: PRESETS.sqrKaratsuba,
    published: { cycles: 4919, counts: 'bodyCycles', paper: ZHOU },
  },
  {
    id: 'p256/inv/fermat',
    operation: 'inv',
    method: 'Fermat',
    title: 'P-256 inversion by Fermat’s little theorem',
    equation: 'r = a^(p−2) mod p',
    description:
      'A fixed chain of RSR squarings and multiplications: slower than Euclid, but the same for every a.',
    symbol: 'p256_inv_rsr',
    ...rsr,
    ...one(RSR_SHIFT),
    presets: PRESETS.inv,
    published: { cycles: 1_031_682, counts: 'cycles', paper: PARK },
  },
  {
    id: 'p256/add/masked',
    operation: 'add',
    method: 'Masked',
    title: 'P-256 addition, masked',
    equation: 'r = a + b mod p',
    description:
      'The sum may need p subtracted twice. Both subtractions always run: SBC and ADC turn the carry ' +
      'into the bytes of p, or into zeros, with no branch.',
    symbol: 'p256_add_masked',
    ...rsr,
    ...two(RSR_SHIFT),
    presets: PRESETS.add,
    published: { cycles: 390, counts: 'bodyCycles', paper: PARK },
  },
  {
    id: 'p256/sub/masked',
    operation: 'sub',
    method: 'Masked',
    title: 'P-256 subtraction, masked',
    equation: 'r = a − b mod p',
    description:
      'The difference may need p added twice. Both additions always run: SBC and ADC turn the borrow ' +
      'into the bytes of p, or into zeros, with no branch.',
    symbol: 'p256_sub_masked',
    ...rsr,
    ...two(RSR_SHIFT),
    presets: PRESETS.sub,
    published: { cycles: 390, counts: 'bodyCycles', paper: PARK },
  },
  {
    id: 'p256/encode/rsr',
    operation: 'encode',
    method: 'To RSR',
    title: 'P-256 conversion to the range-shifted form',
    equation: 'r = a·2^128 mod p',
    description:
      'Swaps the halves of a and folds the upper one in. The value stays; only its stored form changes.',
    symbol: 'p256_encode_rsr',
    ...rsr,
    ...one(0),
    outputs: one(RSR_SHIFT).outputs,
    presets: PRESETS.encode,
  },
  {
    id: 'p256/decode/rsr',
    operation: 'decode',
    method: 'From RSR',
    title: 'P-256 conversion from the range-shifted form',
    equation: 'r = a·2^−128 mod p',
    description:
      'Swaps the halves of a, folds the lower one in, and reduces fully. Only the stored form changes.',
    symbol: 'p256_decode_rsr',
    ...rsr,
    ...one(RSR_SHIFT),
    outputs: fullyReduced(one(0).outputs),
    presets: PRESETS.decode,
  },
  ...onePassSums(P256, EXAMPLES.two, PRESETS),
  safegcd(P256, EXAMPLES.one),
];
