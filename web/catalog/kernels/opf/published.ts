/** The figures of the two papers on Optimal Prime Fields. */
import { CIOC, LIU_OPF, type Published } from '../../papers/citations';

/** The sizes that the papers measure. Each row below has one figure for each. */
export const PUBLISHED_BITS = [160, 192, 224, 256];

/** Tables 1 and 2 of the OPF paper. Its timings include the call. */
const OPF_CYCLES = {
  add: [530, 631, 732, 833],
  sub: [530, 631, 732, 833],
  mul: [3237, 4500, 5971, 7650],
  sqr: [2901, 3909, 5058, 6347],
  mul16: [873, 1039, 1295, 1461],
  inv: [223_374, 311_828, 416_758, 531_901],
  'glv add': [40_305, 54_417, 70_418, 88_550],
  'glv double': [26_684, 36_539, 45_369, 56_296],
  'glv multiply': [4_191_073, 6_918_518, 10_064_582, 14_178_625],
  'montgomery add': [19_479, 25_890, 33_207, 41_428],
  'montgomery double': [15_950, 21_072, 26_884, 33_390],
  'montgomery multiply': [5_928_088, 9_445_554, 14_109_549, 20_158_840],
};

/** Table 3 of the CIOC paper, and its Table 2, which counts part 1 alone. */
const CIOC_FIGURES = {
  cioc: { cycles: [3116, 4288, 5650, 7258], loads: [50, 70, 116, 152], stores: [44, 60, 84, 108] },
  cicoc: { cycles: [3116, 4288, 5668, 7250], loads: [50, 70, 118, 146], stores: [44, 60, 90, 110] },
};

export function byOpfPaper(row: keyof typeof OPF_CYCLES, bits: number): Published | undefined {
  const column = PUBLISHED_BITS.indexOf(bits);
  return column < 0 ? undefined : { cycles: OPF_CYCLES[row][column], counts: 'cycles', paper: LIU_OPF };
}

export function byCiocPaper(method: keyof typeof CIOC_FIGURES, bits: number): Published | undefined {
  const column = PUBLISHED_BITS.indexOf(bits);
  if (column < 0) return undefined;
  const { cycles, loads, stores } = CIOC_FIGURES[method];
  const traffic = { phase: 'part1', loads: loads[column], stores: stores[column] };
  return { cycles: cycles[column], counts: 'cycles', traffic, paper: CIOC };
}
