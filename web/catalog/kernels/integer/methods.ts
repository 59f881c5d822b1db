/** Plain products and squares: every method at every size. */
import {
  type MethodVariant,
  imageOf,
  type MethodName,
  SHIPPED,
  SHIPPED_BITS,
  symbolOf,
} from '../../../../avr-src/gen/integer/settings';
import type { Family } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import type { Values } from '../../model/operand';
import { plainOperands } from '../../model/operand-layout';
import type { Preset } from '../../model/specification';
import {
  HUTTER_SCHWABE,
  HUTTER_WENGER,
  KARATSUBA_SQUARING,
  KARGL,
  LIU,
  type Paper,
  SEO_KIM,
} from '../../papers/citations';
import { EXAMPLES } from '../p256/inputs';

interface MethodText {
  /** The method's name as it is written within a sentence. */
  name: string;
  /** An abbreviation, where the name is too long for a list. */
  short?: string;
  setting?(value: number): string;
  description: string;
  /** The published body cycles, keyed by operand size in bits. */
  published?: { paper: Paper; cycles: Record<number, number | undefined> };
}

/** The method's name with a capital, such as `Operand caching`. */
export const methodTitle = (name: MethodName): string =>
  TEXTS[name].name[0].toUpperCase() + TEXTS[name].name.slice(1);

export const methodDescription = (name: MethodName): string => TEXTS[name].description;

const cacheSize = (e: number): string => `e = ${e}`;
const levels = (count: number): string => `${count} ${count === 1 ? 'level' : 'levels'}`;

const TEXTS: Record<MethodName, MethodText> = {
  'mul/operand-scanning': {
    name: 'operand scanning',
    description:
      'The schoolbook method: each row multiplies all of B by one byte of A, and adds that to the result in memory. ' +
      'Every MUL costs two loads and a store.',
  },
  'mul/product-scanning': {
    name: 'product scanning',
    description:
      'Each column is summed in three registers, so each result byte is stored only once. Every MUL still ' +
      'loads both of its bytes.',
  },
  'mul/hybrid': {
    name: 'hybrid',
    setting: (d) => `d = ${d}`,
    description:
      'Product scanning over blocks of d×d bytes, and operand scanning inside each block, in registers. ' +
      'Each load serves d MULs.',
    published: { paper: KARGL, cycles: { 160: 2593 } },
  },
  'mul/operand-caching': {
    name: 'operand caching',
    setting: cacheSize,
    description:
      'Product scanning in rows that are e products high, with their operand bytes kept in registers. It needs ' +
      'few loads, at the price of rewriting part of the result for each row.',
    published: { paper: HUTTER_WENGER, cycles: { 160: 2393, 192: 3467, 256: 6121 } },
  },
  'mul/coc': {
    name: 'consecutive operand caching',
    short: 'COC',
    setting: cacheSize,
    description:
      'Each row ends on the operand bytes that the next begins with. Carry-once adds stored result bytes ' +
      'two at a time, which saves an addition for each pair.',
    published: { paper: SEO_KIM, cycles: { 128: 1523, 160: 2341, 192: 3437, 256: 6115 } },
  },
  'mul/karatsuba': {
    name: 'Karatsuba',
    setting: levels,
    description:
      'Each level trades one of four half-size products for additions. It multiplies absolute differences, ' +
      'and applies their sign by a mask, with no branch.',
    published: {
      paper: HUTTER_SCHWABE,
      cycles: { 48: 222, 64: 368, 96: 800, 128: 1361, 160: 2030, 192: 2987, 256: 4961 },
    },
  },
  'sqr/product-scanning': {
    name: 'product scanning',
    description:
      'Each column sums its cross products once and doubles them at once, before it adds its A[i]².',
  },
  'sqr/lazy-doubling': {
    name: 'lazy doubling',
    setting: cacheSize,
    description:
      'All cross products are summed once, from a sliding window of up to 2e cached bytes. The whole sum is ' +
      'doubled only at the end, as each A[i]² is added.',
    published: { paper: LIU, cycles: { 192: 2064 } },
  },
  'sqr/karatsuba': {
    name: 'Karatsuba',
    setting: levels,
    description:
      'Three half-size squares. The middle one is always subtracted, so there is no sign to apply.',
    published: { paper: KARATSUBA_SQUARING, cycles: { 192: 1966, 256: 3253 } },
  },
};

export const integers = (bits: number): Family => ({
  id: `mp${bits}`,
  title: `${bits}-bit integers`,
  bytes: bits / 8,
});

/** The sizes that have every method. */
export const INTEGERS: Family[] = SHIPPED_BITS.map(integers);

function presetsFor(bits: number, isSquare: boolean): Preset[] {
  const ones = 2n ** BigInt(bits) - 1n;
  const inputs = (a: bigint, b: bigint): Values => (isSquare ? { a } : { a, b });
  return [
    { name: isSquare ? '3²' : '3 · 2', inputs: inputs(3n, 2n) },
    { name: 'Every bit set', inputs: inputs(ones, ones) },
  ];
}

function kernelFor({ name, bits, setting }: MethodVariant): Kernel {
  const text = TEXTS[name];
  const family = INTEGERS.find(({ bytes }) => 8 * bytes === bits) ?? integers(bits);
  const isSquare = name.startsWith('sqr');
  const names = isSquare ? (['a'] as const) : (['a', 'b'] as const);
  const withSetting = (words: string): string =>
    setting === undefined ? words : `${words}, ${text.setting?.(setting)}`;
  const cycles = text.published?.cycles[bits];
  return {
    id: `${family.id}/${name}`,
    family,
    operation: isSquare ? 'sqr' : 'mul',
    method: withSetting(text.short ?? methodTitle(name)),
    title: withSetting(`${bits}-bit ${isSquare ? 'squaring' : 'multiplication'}, ${text.name}`),
    equation: isSquare ? 'r = a²' : 'r = a·b',
    description: text.description,
    image: imageOf(name, bits),
    symbol: symbolOf(name, bits),
    inputs: names.flatMap((input, i) => plainOperands(family.bytes, i + 1, { [input]: 'integer' })),
    outputs: plainOperands(2 * family.bytes, 0, { r: 'integer' }),
    example: Object.fromEntries(names.map((input) => [input, EXAMPLES.two[input] >> BigInt(256 - bits)])),
    presets: presetsFor(bits, isSquare),
    timing: 'constant',
    published:
      text.published && cycles ? { cycles, counts: 'bodyCycles', paper: text.published.paper } : undefined,
  };
}

export const METHOD_KERNELS: Kernel[] = SHIPPED.map(kernelFor);
