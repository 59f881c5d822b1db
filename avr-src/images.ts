import type { Routine } from './gen/emit/routine';
import { P256_KARATSUBA, P256_RSR, P256_SHARED } from './gen/p256/routines';

/** One program for the chip. */
export interface ImageRecipe {
  name: string;
  routines: Routine[];
  /** Files in avr-src/ec. */
  sources: string[];
  /** The header in avr-src/ec that they take their field from. */
  field: string;
}

const P256_CURVE = ['p256_inv.c', 'coz.c', 'scalar.c', 'ladder.c', 'main.c'];

export const IMAGES: ImageRecipe[] = [
  { name: 'p256-rsr', routines: [...P256_SHARED, ...P256_RSR], sources: P256_CURVE, field: 'p256_rsr.h' },
  {
    name: 'p256-karatsuba',
    routines: [...P256_SHARED, ...P256_KARATSUBA],
    sources: P256_CURVE,
    field: 'p256_karatsuba.h',
  },
];
