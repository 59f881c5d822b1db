/** The figures of Kargl et al. Their cycle counts include the call and the saving of registers. */
import { type InstructionTable, KARGL, type Published } from '../../papers/citations';

export const byKargl = (cycles: number, more: Partial<Published> = {}): Published => ({
  cycles,
  counts: 'cycles',
  paper: KARGL,
  ...more,
});

/** Table 7, with a kB taken as 1,000 bytes. */
export const LADDERS: Record<string, Published> = {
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
  leavesOut: [],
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
  leavesOut: ['reduce', 'store'],
};
