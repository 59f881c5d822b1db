/** Which methods there are, and how the catalogue ships them. Plain data, which the catalogue also reads. */

/** The operand sizes at which the catalogue ships every method. */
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

/** Two methods also come in these, which show where Karatsuba overtakes operand caching. */
export const SHORT_BITS = [32, 48, 64, 96];

const SHORT_SETTINGS: Partial<Record<MethodName, number[]>> = {
  'mul/operand-caching': [4, 6, 8, 11],
  'mul/karatsuba': [1, 1, 1, 1],
};

const choices = (sizes: number[], table: Partial<Record<MethodName, number[]>>): Choice[] =>
  sizes.flatMap((bits, n) =>
    Object.entries(table).map(([name, settings]) => ({
      name: name as MethodName,
      bits,
      setting: settings.at(n),
    })),
  );

export const SHIPPED: readonly Choice[] = [
  ...choices(SHORT_BITS, SHORT_SETTINGS),
  ...choices(SHIPPED_BITS, BEST_SETTINGS),
];

/** As in `mp160_mul_operand_caching`. */
export const symbolOf = (name: MethodName, bits: number): string => `mp${bits}_${name.replace(/[/-]/g, '_')}`;

/** Each has an image to itself, so that the page loads only the listing that it shows. */
export const imageOf = (name: MethodName, bits: number): string => symbolOf(name, bits).replaceAll('_', '-');
