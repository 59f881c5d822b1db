import type { Routine } from './gen/emit/routine';
import { methodRoutine } from './gen/methods/methods';
import { imageOf, SHIPPED } from './gen/methods/settings';
import { P192_FIELD } from './gen/p192/routines';
import { P256_KARATSUBA, P256_RSR, P256_SHARED } from './gen/p256/routines';

/** One program for the chip. */
export interface ImageRecipe {
  name: string;
  routines: Routine[];
  /** Files in avr-src. */
  sources: string[];
  /** The header in avr-src/ec that they take their field from, if they have one. */
  field?: string;
}

const inC = (...names: string[]): string[] => [...names, 'main'].map((name) => `ec/${name}.c`);

const P256_CURVE = inC('p256_inv', 'coz', 'scalar', 'ladder');

const P192_SYSTEM = [
  'asm/bytes.S',
  ...inC('p192_curve', 'euclid', 'order', 'point', 'jacobian', 'walk', 'regular', 'jsf', 'protocols'),
];

export const IMAGES: ImageRecipe[] = [
  { name: 'p256-rsr', routines: [...P256_SHARED, ...P256_RSR], sources: P256_CURVE, field: 'p256_rsr.h' },
  {
    name: 'p256-karatsuba',
    routines: [...P256_SHARED, ...P256_KARATSUBA],
    sources: P256_CURVE,
    field: 'p256_karatsuba.h',
  },
  { name: 'p192', routines: P192_FIELD, sources: P192_SYSTEM, field: 'p192.h' },
  ...SHIPPED.map(({ name, bits, setting }) => ({
    name: imageOf(name, bits),
    routines: [methodRoutine(name, bits / 8, setting)],
    sources: inC(),
  })),
];
