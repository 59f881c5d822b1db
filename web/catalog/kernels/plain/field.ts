/** The field operations of Kargl et al. */
import { withCoefficients } from '../../model/algebra';
import type { Curve } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import { fieldOperands } from '../../model/operands';
import type { Preset } from '../../model/specification';
import type { OperationName } from '../../operations/operations';
import { elementExample } from '../common/examples';
import { correctionPresets, raw, variations } from '../common/presets';
import { BINARY, EXTENSION, PRIME168, SECP160R1 } from './curves';
import { byKargl, TABLE_2, TABLE_3 } from './published';

const OPERATIONS = {
  mul: { noun: 'multiplication', equation: 'a·b', names: ['a', 'b'] },
  sqr: { noun: 'squaring', equation: 'a²', names: ['a'] },
  inv: { noun: 'inversion', equation: 'a^−1', names: ['a'] },
  add: { noun: 'addition', equation: 'a + b', names: ['a', 'b'] },
  sub: { noun: 'subtraction', equation: 'a − b', names: ['a', 'b'] },
} satisfies Partial<Record<OperationName, unknown>>;

type Own = Pick<Kernel, 'method' | 'description' | 'presets'> & Partial<Kernel>;

/** Makes the kernels of one field. `path` is the rest of the id, and `name` the rest of the symbol. */
const kernelsOver =
  (curve: Curve, modulus: string) =>
  (path: `${keyof typeof OPERATIONS}/${string}`, name: string, how: string, own: Own): Kernel => {
    const operation = path.split('/')[0] as keyof typeof OPERATIONS;
    const { noun, equation, names } = OPERATIONS[operation];
    return {
      id: `${curve.id}/${path}`,
      family: curve,
      operation,
      title: `${curve.title} ${noun}, ${how}`,
      equation: `r = ${equation} mod ${modulus}`,
      image: curve.id,
      symbol: `${curve.id}_${name}`,
      ...fieldOperands(curve, names, 0),
      example: elementExample(curve, ...names),
      timing: 'constant',
      ...own,
    };
  };

/** The same presets for a kernel of one operand. */
const forSquaring = (presets: Preset[]): Preset[] =>
  presets
    .filter(({ inputs }) => inputs.a === inputs.b)
    .map((one) => ({ ...one, inputs: { a: one.inputs.a } }));

function primeKernels(curve: Curve, k: number, published: number, thirdFold: Preset): Kernel[] {
  const { p, bytes } = curve;
  const kernel = kernelsOver(curve, `2^${8 * bytes} − 2^${k} − 1`);
  const ones = 256n ** BigInt(bytes) - 1n;
  const corrections = correctionPresets(p, BigInt(8 * bytes));
  const products = [
    { name: 'p − 1, squared', inputs: { a: p - 1n, b: p - 1n } },
    raw('Every byte FF', { a: ones, b: ones }),
    thirdFold,
  ];
  const masked = (how: string, presets: Preset[]): Own => ({
    method: 'Masked',
    description: `Operands may exceed p, so ${how} twice. Both corrections always run, with p or with 0, by a mask.`,
    presets,
  });
  return [
    kernel('mul/hybrid', 'mul_hybrid', 'hybrid with carry catchers', {
      method: 'Hybrid, catchers',
      description:
        `Columns of 4×4-byte blocks${bytes % 4 ? ', with a top word of five bytes' : ''}. Each carry stops at once ` +
        `in a catcher register. Three folds by 2^${8 * bytes} = 2^${k} + 1 then reduce the product.`,
      presets: products,
      published: byKargl(published),
    }),
    kernel('sqr/hybrid', 'sqr_hybrid', 'hybrid with carry catchers', {
      method: 'Hybrid, catchers',
      description:
        'Sums each cross product once. Finished bytes are doubled as they leave the registers, and take their A[i]².',
      presets: forSquaring(products),
    }),
    kernel('inv/fermat', 'inv', 'Fermat', {
      method: 'Fermat',
      description: `Raises a to the power p − 2, in ${8 * bytes - 1} squarings and 12 multiplications.`,
      presets: variations({}, { 'a = 1': { a: 1n }, 'a = p − 1': { a: p - 1n } }),
    }),
    kernel('add/masked', 'add_masked', 'masked', masked('the sum may need p subtracted', corrections.add)),
    kernel('sub/masked', 'sub_masked', 'masked', masked('the difference may need p added', corrections.sub)),
  ];
}

function extensionKernels(): Kernel[] {
  const kernel = kernelsOver(EXTENSION, 'X^11 − 3');
  const { p, polynomials } = EXTENSION;
  const largest = withCoefficients(EXTENSION, Array<bigint>(polynomials.degree).fill(p - 1n));
  const power = (exponent: number): bigint => 1n << BigInt(16 * exponent);
  const extremes = variations({}, { 'Every coefficient p − 1': { a: largest, b: largest } });
  const products = [
    ...variations({}, { 'X^10·X wraps round to 3': { a: power(10), b: power(1) } }),
    ...variations({}, { 'X^6, squared': { a: power(6), b: power(6) } }),
    ...extremes,
  ];
  const masked = (sign: string): Own => ({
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
        'Raising to the power p only scales the coefficients. Five such maps and six multiplications leave just ' +
        'one 16-bit number to invert: the norm of a.',
      presets: variations({}, { 'a = 1': { a: 1n }, 'a = X': { a: power(1) } }),
    }),
    kernel('add/masked', 'add_masked', 'masked', masked('added')),
    kernel('sub/masked', 'sub_masked', 'masked', masked('subtracted')),
  ];
}

function binaryKernels(): Kernel[] {
  const kernel = kernelsOver(BINARY, 'X^167 + X^6 + 1');
  const [ones, top] = [2n ** 167n - 1n, 2n ** 166n];
  const products = variations(
    {},
    {
      'X^166·X folds to X^6 + 1': { a: top, b: 2n },
      'X^166, squared': { a: top, b: top },
      'Every bit 1': { a: ones, b: ones },
    },
  );
  const horner = { image: 'gf167-horner', hints: { isHorner: true }, presets: products };
  return [
    kernel('mul/comb', 'mul_comb', 'comb', {
      method: 'Comb, w = 4',
      description:
        'There is no carry-less MUL, so each nibble of a picks one of 16 multiples of b. High nibbles go first, ' +
        'and one shift by four bits then serves them all.',
      presets: products,
      published: byKargl(5490, { instructions: TABLE_3 }),
    }),
    kernel('mul/window', 'mul_window', 'windowed shift-and-add', {
      ...horner,
      method: 'Window, w = 4',
      description:
        'Horner’s rule by nibbles, with the comb’s table. The whole sum is shifted for every nibble.',
      published: byKargl(8789),
    }),
    kernel('mul/shift-and-add', 'mul_shift_and_add', 'shift-and-add', {
      ...horner,
      method: 'Shift-and-add',
      description:
        'Horner’s rule by bits. It adds b only for a 1, so its time tells how many of those a has.',
      timing: 'varies',
      published: byKargl(10_852),
    }),
    kernel('sqr/table', 'sqr_table', 'by table', {
      method: 'Table',
      description:
        'Cross products cancel in pairs, so squaring only spreads the bits. A second table gives the upper half ' +
        'already reduced.',
      presets: forSquaring(products),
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

export const FIELD_KERNELS: Kernel[] = [
  ...primeKernels(
    SECP160R1,
    31,
    3177,
    raw('Needs the third fold', {
      a: 0xffffffffffffffffffffffffffffffffffffffffn,
      b: 0xffffffffffffffffffffffffffffffffffffffffn,
    }),
  ),
  ...primeKernels(
    PRIME168,
    8,
    3338,
    raw('Needs the third fold', {
      a: 0xffffffffffffffffffffffffffffffffffffffffffn,
      b: 0xffffffffffffffffffffffffffffffffffffffffffn,
    }),
  ),
  ...extensionKernels(),
  ...binaryKernels(),
];
