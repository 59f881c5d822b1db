import type { AnyRoutine } from './gen/emit/routine';
import { fastHeader, tablesOf } from './gen/field/nist/headers';
import { NIST_P192, NIST_P256 } from './curves/nist';
import { BINARY_ROUTINES, HORNER_ROUTINES } from './gen/field/binary/routines';
import { EXTENSION_ROUTINES } from './gen/field/extension/routines';
import { binaryHeader, extensionHeader, primeHeader } from './gen/field/plain-header';
import { P160, P168 } from './curves/sparse';
import { primeRoutines } from './gen/field/sparse/routines';
import { methodRoutine } from './gen/integer/methods';
import { imageOf, SHIPPED } from './gen/integer/settings';
import { glvHeader, montgomeryHeader } from './gen/field/opf/headers';
import { OPF_SIZES, type OpfSize } from './curves/opf';
import { unrolledProduct } from './gen/field/opf/routines';
import { P192_BARE, P192_FIELD, P192_RSR } from './gen/field/p192/routines';
import {
  P256_BARE,
  P256_BRANCHING,
  P256_KARATSUBA,
  P256_MONTGOMERY,
  P256_ONE_PASS,
  P256_RSR,
  P256_SHARED,
} from './gen/field/p256/routines';

/** One program for the chip. */
export interface ImageRecipe {
  name: string;
  routines: AnyRoutine[];
  /** Files in avr-src. */
  sources: string[];
  /** The header in avr-src/ec/field that they take their field from, if they have one. */
  field?: string;
  /** Or the text of a generated one. */
  header?: string;
  /** The text of generated tables, as assembly. */
  tables?(): string;
}

const inC = (...names: string[]): string[] => [...names, 'main'].map((name) => `ec/${name}.c`);

const P256_CURVE = inC('inverse/fermat_p256', 'point/coz', 'scalar/padding', 'scalar/ladder_coz');

const P192_SYSTEM = [
  'asm/bytes.S',
  ...inC(
    'field/p192',
    'inverse/euclid',
    'field/order',
    'point/point',
    'point/jacobian',
    'point/affine_table',
    'scalar/blinded/comb_and_window',
    'scalar/jsf',
    'scalar/jsf_generator',
    'protocol/ecdh_ecdsa_blinded',
  ),
];

const FAST_WINDOW = [
  'asm/bytes.S',
  ...['divsteps', 'apply', 'add_multiple'].map((name) => `asm/safegcd/${name}.S`),
  ...inC(
    'field/rsr_bare',
    'inverse/safegcd',
    'point/point',
    'point/coz',
    'point/accumulator',
    'point/odd_multiples',
    'scalar/window',
  ),
];

const FAST_PROTOCOLS = ['field/order', 'scalar/comb', 'scalar/wnaf', 'protocol/ecdh_ecdsa'].map(
  (name) => `ec/${name}.c`,
);

const OPF_LIBRARY = [
  ...['add', 'mul', 'sqr', 'mul16', 'inv'].map((name) => `asm/opf/${name}.S`),
  'asm/bytes.S',
];

const opfImages = (size: OpfSize): ImageRecipe[] => [
  ...(['cioc', 'cicoc', 'karatsuba'] as const).map((method) => ({
    name: `opf${size.bits}-${method}`,
    routines: [unrolledProduct(size, method)],
    sources: inC(),
  })),
  {
    name: `mont${size.bits}`,
    routines: [],
    sources: [...OPF_LIBRARY, ...inC('field/opf', 'point/xz_montgomery', 'scalar/ladder_xz')],
    header: montgomeryHeader(size),
  },
  {
    name: `glv${size.bits}`,
    routines: [],
    sources: [
      ...OPF_LIBRARY,
      ...inC('field/opf', 'point/point', 'point/jacobian', 'point/affine_table', 'scalar/jsf', 'scalar/glv'),
    ],
    header: glvHeader(size),
  },
];

const ODD_LADDER = ['point/xz_odd', 'scalar/ladder_xz'];

const THREE_FIELDS: ImageRecipe[] = [
  {
    name: 'p160',
    routines: primeRoutines(P160, 2),
    sources: inC(
      'inverse/fermat_p160',
      ...ODD_LADDER,
      'point/point',
      'point/jacobian',
      'point/jacobian_full_add',
      'scalar/double_and_add_always',
    ),
    header: primeHeader(P160),
  },
  {
    name: 'p168',
    routines: primeRoutines(P168, 3),
    sources: inC('inverse/fermat_p168', ...ODD_LADDER),
    header: primeHeader(P168),
  },
  {
    name: 'oef176',
    routines: EXTENSION_ROUTINES,
    sources: inC('inverse/itoh_tsujii_oef176', ...ODD_LADDER),
    header: extensionHeader(),
  },
  {
    name: 'gf167',
    routines: BINARY_ROUTINES,
    sources: inC(
      'inverse/itoh_tsujii_gf167',
      'point/xz_binary',
      'scalar/ladder_xz',
      'point/lopez_dahab',
      'scalar/double_and_add_always',
    ),
    header: binaryHeader(),
  },
  { name: 'gf167-horner', routines: HORNER_ROUTINES, sources: inC() },
];

export const IMAGES: ImageRecipe[] = [
  { name: 'p256-rsr', routines: [...P256_SHARED, ...P256_RSR], sources: P256_CURVE, field: 'p256_rsr.h' },
  {
    name: 'p256-karatsuba',
    routines: [...P256_SHARED, ...P256_KARATSUBA],
    sources: P256_CURVE,
    field: 'p256_karatsuba.h',
  },
  {
    name: 'p256-rsr-leaky',
    routines: [...P256_SHARED, ...P256_RSR, P256_BRANCHING],
    sources: inC('inverse/fermat_p256', 'point/point', 'point/jacobian', 'scalar/double_and_add'),
    field: 'p256_rsr.h',
  },
  { name: 'p256-montgomery', routines: P256_MONTGOMERY, sources: inC() },
  {
    name: 'p256-fast',
    routines: [...P256_ONE_PASS, ...P256_BARE],
    sources: [...FAST_WINDOW, ...FAST_PROTOCOLS, 'generated/p256-fast.S'],
    header: fastHeader(NIST_P256),
    tables: () => tablesOf(NIST_P256),
  },
  { name: 'p192', routines: P192_FIELD, sources: P192_SYSTEM, field: 'p192.h' },
  {
    name: 'p192-fast',
    routines: [...P192_RSR, ...P192_BARE],
    sources: FAST_WINDOW,
    header: fastHeader(NIST_P192),
  },
  { name: 'opf', routines: [], sources: [...OPF_LIBRARY, ...inC()] },
  ...OPF_SIZES.flatMap(opfImages),
  ...THREE_FIELDS,
  ...SHIPPED.map(({ name, bits, setting }) => ({
    name: imageOf(name, bits),
    routines: [methodRoutine(name, bits / 8, setting)],
    sources: inC(),
  })),
];
