/** Which methods there are, and how the catalogue ships them. Plain data, which the catalogue also reads. */

/** The operand sizes that the catalogue ships. */
export const SHIPPED_BITS = [128, 160, 192, 224, 256];

/** For each of them, the fastest setting of each method's parameter. `npm run soak` tries all the others. */
const BEST_SETTINGS = {
  'mul/operand-scanning': [],
  'mul/product-scanning': [],
  'mul/hybrid': [6, 5, 6, 6, 6],
  'mul/operand-caching': [11, 11, 11, 11, 11],
  'mul/coc': [11, 11, 10, 10, 11],
  'mul/karatsuba': [2, 2, 2, 2, 2],
  'sqr/product-scanning': [],
  'sqr/lazy-doubling': [8, 10, 12, 12, 12],
  'sqr/karatsuba': [1, 1, 1, 1, 2],
} satisfies Record<string, number[]>;

/** The last two parts of a kernel's id. */
export type MethodName = keyof typeof BEST_SETTINGS;

export interface Choice {
  name: MethodName;
  bits: number;
  setting?: number;
}

export const SHIPPED: readonly Choice[] = SHIPPED_BITS.flatMap((bits, n) =>
  Object.entries(BEST_SETTINGS).map(([name, settings]) => ({
    name: name as MethodName,
    bits,
    setting: settings.at(n),
  })),
);

/** As in `mp160_mul_operand_caching`. */
export const symbolOf = (name: MethodName, bits: number): string => `mp${bits}_${name.replace(/[/-]/g, '_')}`;

/** Each has an image to itself, so that the page loads only the listing that it shows. */
export const imageOf = (name: MethodName, bits: number): string => symbolOf(name, bits).replaceAll('_', '-');
