/** The figures of Kargl et al. Their cycle counts include the call and the saving of registers. */
import { GF167 } from '../../../avr-src/curves/binary';
import { OEF176 } from '../../../avr-src/curves/extension';
import { PRIME168, SECP160R1 } from '../../../avr-src/curves/sparse';
import type { PlainCurve } from '../model/curves';
import { type InstructionTable, KARGL, type Published } from './citations';

/** The four curves whose ladders the paper compares, in the order of its Table 7. */
export const KARGL_CURVES: readonly PlainCurve[] = [SECP160R1, PRIME168, OEF176, GF167];

export const byKargl = (cycles: number, more: Partial<Published> = {}): Published => ({
  cycles,
  counts: 'cycles',
  paper: KARGL,
  ...more,
});

/** Section 3.1: a multiplication in each prime field, by the curve's id. */
export const KARGL_PRIME_PRODUCTS: Record<string, Published | undefined> = {
  p160: byKargl(3177),
  p168: byKargl(3338),
};

/** Table 7, by the curve's id. A kB is taken as 1,000 bytes. */
export const KARGL_LADDERS: Record<string, Published | undefined> = {
  p160: byKargl(10_086_676, { flashBytes: 7700 }),
  p168: byKargl(10_534_273, { flashBytes: 9600 }),
  oef176: byKargl(13_830_892, { flashBytes: 9800 }),
  gf167: byKargl(6_100_462, { flashBytes: 11_000 }),
};

export const TABLE_2: InstructionTable = {
  title: 'Table 2',
  kinds: ['memory', 'multiply', 'add', 'shift', 'other'],
  phases: {},
  total: [506, 561, 1686, 61, 181],
  cycles: 4062,
  excludedPhases: [],
};

export const TABLE_3: InstructionTable = {
  title: 'Table 3',
  kinds: ['memory', 'xor', 'shift', 'other'],
  phases: {
    table: [481, 157, 146, 185],
    high: [501, 400, 0, 169],
    shift: [43, 0, 176, 25],
    low: [544, 441, 0, 188],
  },
  total: [1569, 998, 322, 567],
  cycles: 5057,
  excludedPhases: ['reduce', 'store'],
};
