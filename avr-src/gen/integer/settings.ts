/** The integer methods, and the sizes and settings at which they are built. The catalogue reads this data too. */

/** The operand sizes at which the catalogue ships every method. */
export const SHIPPED_BITS = [128, 160, 192, 224, 256];

/** The fastest setting of each method's parameter, for each of SHIPPED_BITS. `npm run soak` tries all the others. */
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

export interface MethodVariant {
  name: MethodName;
  bits: number;
  setting?: number;
}

/** Two methods are also built at these sizes, which show where Karatsuba overtakes operand caching. */
export const SHORT_BITS = [32, 48, 64, 96];

const SHORT_SETTINGS: Partial<Record<MethodName, number[]>> = {
  'mul/operand-caching': [4, 6, 8, 11],
  'mul/karatsuba': [1, 1, 1, 1],
};

const choices = (sizes: number[], table: Partial<Record<MethodName, number[]>>): MethodVariant[] =>
  sizes.flatMap((bits, n) =>
    Object.entries(table).map(([name, settings]) => ({
      name: name as MethodName,
      bits,
      setting: settings.at(n),
    })),
  );

export const SHIPPED: readonly MethodVariant[] = [
  ...choices(SHORT_BITS, SHORT_SETTINGS),
  ...choices(SHIPPED_BITS, BEST_SETTINGS),
];

/** A method's firmware symbol, such as `mp160_mul_operand_caching`. */
export const symbolOf = (name: MethodName, bits: number): string => `mp${bits}_${name.replace(/[/-]/g, '_')}`;

/** Each method and size has its own image, so that the page loads only the listing that it shows. */
export const imageOf = (name: MethodName, bits: number): string => symbolOf(name, bits).replaceAll('_', '-');
