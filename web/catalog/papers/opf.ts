/** The two papers on Optimal Prime Fields. */
import { PUBLISHED_BITS } from '../kernels/opf/published';
import { CIOC, LIU_OPF, type Published } from './citations';
import { CIOC_CORRECTIONS, OPF_CORRECTIONS } from './corrections';
import { comparedWith, cyclesOf, MICAZ_SECONDS, publishedOf, type Study, type StudyTable } from './study';

type Row = StudyTable['rows'][number];

const SIZE_TITLES = PUBLISHED_BITS.map((bits) => `${bits} bits`);

/** The # in `pattern` stands for the size. */
const bySize = (label: string, pattern: string): Row => [
  label,
  ...PUBLISHED_BITS.map((bits) => cyclesOf(pattern.replace('#', `${bits}`))),
];

function paperTimeRow(label: string, seconds: number, id: string, resists: string): Row {
  const cell = comparedWith(seconds, id, 'cycles', MICAZ_SECONDS);
  return [label, 'prime, 160 bits', cell, cell, resists];
}

export const OPF_STUDY: Study = {
  id: 'opf',
  title: 'Low-weight primes',
  by: LIU_OPF.short,
  citation: LIU_OPF.citation,
  idea:
    'A prime u·2^k + 1, with a 16-bit u, has only two words that are not 0. Montgomery reduction then costs one ' +
    'short product for each word, in place of a second long multiplication. The routines are rolled loops that ' +
    'take the length as an argument, so one small library serves every size. A Montgomery curve gives a regular ' +
    'ladder, and a GLV curve halves the doublings.',
  counting:
    'The paper says that its figures include the call, so we compare them with our full cycle count. Its inversion is a mean ' +
    'of 100 runs. Its GLV times are for chosen scalars whose halves are both positive; ours are for any, and include the split.',
  tables: [
    {
      name: 'table-1',
      title: 'Table 1: field arithmetic, in cycles',
      columns: ['Operation', ...SIZE_TITLES],
      rows: [
        bySize('Add', 'opf#/add/masked'),
        bySize('Subtract', 'opf#/sub/masked'),
        bySize('Multiply', 'opf#/mul/fips'),
        bySize('Square', 'opf#/sqr/fips'),
        bySize('Multiply by 16 bits', 'opf#/mul16/rolled'),
        bySize('Invert', 'opf#/inv/euclid'),
      ],
    },
    {
      name: 'table-2',
      title: 'Table 2: point arithmetic and scalar multiplication, in cycles',
      columns: ['Operation', ...SIZE_TITLES],
      rows: [
        bySize('GLV: add', 'glv#/point-add/mixed'),
        bySize('GLV: double', 'glv#/point-dbl/jacobian'),
        bySize('GLV: multiply', 'glv#/smul/jsf'),
        bySize('Montgomery: add', 'mont#/point-add/differential'),
        bySize('Montgomery: double', 'mont#/point-dbl/xz'),
        bySize('Montgomery: multiply', 'mont#/xmul/ladder'),
      ],
    },
    {
      name: 'table-3',
      title: 'Table 3: scalar multiplication at about 160 bits, in seconds at 7.37 MHz',
      columns: ['Work', 'Field', ['Fixed point', 2], ['Any point', 2], 'Resists SPA'],
      rows: [
        ['Seo et al.', 'binary, 163 bits', 1.14, 1.14, 'no'],
        ['Kargl et al.', 'binary, 167 bits', 0.76, 0.76, 'no'],
        ['Aranha et al.', 'binary, 163 bits', 0.29, 0.32, 'no'],
        ['Liu et al. (TinyECC)', 'prime, 160 bits', 2.05, 2.3, 'no'],
        ['Szczechowiak et al.', 'prime, 160 bits', 1.27, 1.27, 'no'],
        ['Wang et al.', 'prime, 160 bits', 1.24, 1.35, 'no'],
        ['Gura et al.', 'prime, 160 bits', 0.88, 0.88, 'no'],
        ['Chu et al.', 'prime, 160 bits', 0.79, 0.79, 'no'],
        ['Großschädl et al.', 'prime, 160 bits', 0.74, 0.74, 'no'],
        ['Ugus et al.', 'prime, 160 bits', 0.57, 1.03, 'no'],
        ['Wenger et al., Montgomery', 'prime, 160 bits', 0.75, 0.75, 'yes'],
        ['Wenger et al., GLV', 'prime, 160 bits', 0.53, 0.53, 'no'],
        paperTimeRow('This paper, Montgomery', 0.8, 'mont160/xmul/ladder', 'yes'),
        paperTimeRow('This paper, GLV', 0.57, 'glv160/smul/jsf', 'no'),
      ],
    },
  ],
  corrections: OPF_CORRECTIONS,
};

function trafficRow(method: string, bits: number): Row {
  const id = `opf${bits}/mul/${method}`;
  const { loads, stores } = publishedOf(id).traffic as NonNullable<Published['traffic']>;
  return [
    `${method.toUpperCase()}, ${bits} bits`,
    comparedWith(loads, id, 'loads'),
    comparedWith(stores, id, 'stores'),
    comparedWith(loads + stores, id, 'accesses'),
  ];
}

export const CIOC_STUDY: Study = {
  id: 'cioc',
  title: 'Operand caching in Montgomery multiplication',
  by: CIOC.short,
  citation: `${CIOC.citation} Our text of it has no title or authors.`,
  idea:
    'Operand caching needs nearly every register, which leaves none for a reduction at the same time. So the ' +
    'product is cut in two. Part 1 is most of it, by plain or consecutive operand caching. Part 2 is a border one ' +
    'word wide, narrow enough to be interleaved with the reduction. Unrolled, that beats the rolled product scanning by ' +
    'a few per cent.',
  counting:
    'The paper compares with figures that include the call, so we compare its own with our full cycle count. Its memory ' +
    'accesses are those of part 1; ours also include scratch memory and pointers.',
  tables: [
    {
      name: 'table-2',
      title: 'Table 2: memory accesses of part 1',
      columns: ['Method', 'Loads', 'Stores', 'Both'],
      rows: ['cioc', 'cicoc'].flatMap((method) => PUBLISHED_BITS.map((bits) => trafficRow(method, bits))),
      note: 'We store less, as the last bytes of part 1 stay in registers for part 2. Table 1 lists the primes, and holds no results.',
    },
    {
      name: 'table-3',
      title: 'Table 3: Montgomery multiplication, in cycles',
      columns: ['Work', ...SIZE_TITLES],
      rows: [
        ['FIPS, its reference 4', 5239, 7070, undefined, undefined],
        ['FIPS, its reference 1', 3588, undefined, undefined, undefined],
        ['FIPS, its reference 19', 3542, 4851, 6545, 8091],
        ['FIPS, its references 13 and 10', 3237, 4500, 5971, 7650],
        bySize('This paper, CIOC', 'opf#/mul/cioc'),
        bySize('This paper, CICOC', 'opf#/mul/cicoc'),
      ],
    },
  ],
  corrections: CIOC_CORRECTIONS,
};
