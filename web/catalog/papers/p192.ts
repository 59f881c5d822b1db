import { P192_PUBLISHED } from '../kernels/p192/protocols';
import { LIU } from './citations';
import { P192_CORRECTIONS } from './corrections';
import { comparedWith, cyclesOf, MICAZ_SECONDS, type Study, type StudyCell } from './study';

const [COMB, WINDOW, DOUBLE] = ['p192/base/comb', 'p192/smul/window', 'p192/double/jsf'];

/** The kernels of each column of Table 3. */
const USES = [[COMB], [WINDOW], [DOUBLE], [COMB, WINDOW], [COMB, DOUBLE]];
const USE_TITLES = ['k·G', 'l·Q', 'k·G + l·Q', 'ECDH', 'ECDSA'];

const byUse = (figures: number[], factor?: number): StudyCell[] =>
  figures.map((figure, i) => comparedWith(figure, USES[i], 'cycles', factor));

/** 8 mA at 3 V. */
const MILLIWATTS = 24;

const NONE = undefined;

export const P192_STUDY: Study = {
  id: 'p192',
  title: 'P-192 for sensor nodes',
  by: LIU.short,
  citation: LIU.citation,
  idea:
    'A standard curve can be quick enough for a sensor node. Multiplication keeps operand bytes in registers from ' +
    'one row to the next, squaring doubles its cross products only once at the end, and the reduction sums each ' +
    'word of the result in one pass. Scalars are recoded so that no digit is 0, which makes a comb and a window ' +
    'method do the same steps for every key.',
  counting:
    'The paper does not say how it counts. Its point figures are about the sums of its field figures, so we compare ' +
    'them all with our full cycle count. Its ECDH and ECDSA are sums of scalar multiplications, and so are ours here.',
  tables: [
    {
      name: 'table-1',
      title: 'Table 1: field arithmetic, in cycles',
      columns: ['Work', 'Add', 'Subtract', 'Multiply', 'Square', 'Invert'],
      rows: [
        ['Liu et al. (TinyECC)', 832, 786, 8152, 7493, 1_305_616],
        ['Chu et al.', 632, 632, 4845, 4052, 476_055],
        [
          'This paper',
          ...['add/masked', 'sub/masked', 'mul/coc', 'sqr/lazy-doubling', 'inv/blinded-euclid'].map((name) =>
            cyclesOf(`p192/${name}`),
          ),
        ],
      ],
    },
    {
      name: 'table-2',
      title: 'Table 2: point arithmetic, in cycles',
      columns: ['Work', 'Curve', 'Add', 'Double'],
      rows: [
        ['Liu et al. (TinyECC)', 'P-192', 80_774, 63_355],
        ['Chu et al.', 'Twisted Edwards', 54_158, 41_630],
        ['This paper', 'P-192', cyclesOf('p192/point-add/mixed'), cyclesOf('p192/point-dbl/jacobian')],
      ],
    },
    {
      name: 'table-3',
      title: 'Table 3: scalar multiplications and protocols, in seconds at 7.37 MHz',
      columns: ['Work', 'Bits', ...USE_TITLES.map((title): [string, number] => [title, 2])],
      rows: [
        ['Gura et al.', '160', 0.88, 0.88, NONE, 1.76, NONE],
        ['Wang et al.', '160', 1.34, 1.46, 3.09, 2.8, 4.43],
        ['Szczechowiak et al.', '160', 1.27, 1.27, NONE, 2.54, NONE],
        ['Ugus et al.', '160', 0.57, 1.03, NONE, 1.6, NONE],
        ['Liu et al. (TinyECC)', '160', 2.05, 2.3, 2.6, 4.35, 4.65],
        ['Großschädl et al.', '160', 0.74, 0.74, NONE, 1.48, NONE],
        ['Chu et al.', '160', 0.78, 0.78, NONE, 1.56, NONE],
        ['Liu et al. (TinyECC)', '192', 2.99, 2.99, NONE, 5.98, NONE],
        ['Gura et al.', '192', 1.35, 1.35, NONE, 2.7, NONE],
        ['Lederer et al.', '192', 0.71, 1.67, NONE, 2.38, NONE],
        ['Chu et al.', '192', 1.27, 1.27, NONE, 2.54, NONE],
        ['This paper', '192', ...byUse([0.5, 1.25, 1.41, 1.75, 1.91], MICAZ_SECONDS)],
      ],
    },
    {
      name: 'squaring',
      title: 'Section 3.2: a plain square of 192 bits, in cycles',
      columns: ['Method', 'Cycles'],
      rows: [['Lazy doubling', cyclesOf('mp192/sqr/lazy-doubling')]],
      note: 'The figure has no reduction, and we compare it with our body cycles.',
    },
    {
      name: 'cycles',
      title: 'Section 4.1: scalar multiplications, in cycles',
      columns: ['Method', 'Cycles'],
      rows: [
        ['Comb, k·G', cyclesOf(COMB)],
        ['Window, l·Q', cyclesOf(WINDOW)],
        ['Joint sparse form, k·G + l·Q', cyclesOf(DOUBLE)],
      ],
    },
    {
      name: 'memory',
      title: 'Section 4.2: memory of the whole system, in bytes',
      columns: ['Memory', 'Bytes'],
      rows: [
        ['Flash', comparedWith(P192_PUBLISHED.flashBytes, WINDOW, 'imageFlashBytes')],
        [
          'RAM',
          {
            theirs: P192_PUBLISHED.ramBytes,
            ours: {
              kernels: ['p192/ecdh/window', 'p192/sign/comb', 'p192/verify/jsf'],
              quantity: 'imageRamBytes',
              isPeak: true,
            },
          },
        ],
      ],
      note: 'Ours is the image with every P-192 kernel and the start-up code, and its deepest stack. A kB is taken as 1,000 bytes.',
    },
    {
      name: 'energy',
      title: 'Section 4.3: energy on a MICAz mote, in millijoules',
      columns: ['Work', ...USE_TITLES.map((title): [string, number] => [title, 2])],
      rows: [['This paper', ...byUse([12, 30, 33.84, 42, 45.84], MILLIWATTS * MICAZ_SECONDS)]],
    },
  ],
  corrections: P192_CORRECTIONS,
};
