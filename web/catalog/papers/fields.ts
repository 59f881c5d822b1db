import { KARGL, KIND_TITLES } from './citations';
import { FIELDS_CORRECTIONS } from './corrections';
import { TABLE_2, TABLE_3 } from './kargl';
import { comparedWith, cyclesOf, flashOf, type Study, type StudyTable } from './study';

type Row = StudyTable['rows'][number];

const [CATCHERS, COMB] = ['oef176/mul/carry-catcher', 'gf167/mul/comb'];

/** The paper's clock is 8 MHz. */
const SECONDS = 1 / 8e6;

const total = (counts: number[]): number => counts.reduce((a, b) => a + b);

const combRow = (label: string, name: string, counts = TABLE_3.phases[name]): Row => [
  label,
  ...TABLE_3.kinds.map((kind, i) => comparedWith(counts?.[i], COMB, `${name}.${kind}`)),
  comparedWith(counts && total(counts), COMB, `${name}.all`),
];

const timingRow = (label: string, id: string, milliseconds: number): Row => [
  label,
  cyclesOf(id),
  comparedWith(milliseconds, id, 'cycles', 1000 * SECONDS),
];

function ladderRow(label: string, field: string, bits: string, seconds: number): Row {
  const id = `${field}/xmul/ladder`;
  return [label, bits, cyclesOf(id), comparedWith(seconds, id, 'cycles', SECONDS), flashOf(id)];
}

const squaringRow = (label: string, field: string, method: string, percent: number): Row => [
  label,
  {
    theirs: percent,
    ours: {
      kernels: [`${field}/sqr/${method}`, `${field}/mul/${method}`],
      quantity: 'cycles',
      isSaving: true,
    },
  },
];

export const FIELDS_STUDY: Study = {
  id: 'fields',
  title: 'Three kinds of field',
  by: KARGL.short,
  citation: KARGL.citation,
  url: KARGL.url,
  idea:
    'Which field suits an 8-bit chip? The paper tunes a multiplication for two primes, for polynomials with 16-bit ' +
    'coefficients, and for polynomials of bits. The primes multiply fastest, since the chip has an integer ' +
    'multiplier. Yet the binary field wins the ladder: a key bit there takes 6 multiplications in place of 14, and ' +
    'a squaring is a table look-up.',
  counting:
    'The paper’s field figures include the call and the saving of registers, so we compare them with our full cycle ' +
    'count. Tables 1 to 3 leave those out, and so do we there. The paper does not define its kinds of instruction: ' +
    'our shifts include rotations and SWAP, and our additions include subtractions.',
  tables: [
    {
      name: 'table-1',
      title: 'Table 1: a plain product of 160 bits, in cycles',
      columns: ['Work', 'Cycles'],
      rows: [
        ['Gura et al.', 3103],
        ['Uhsadel et al.', 2881],
        ['Scott et al.', 2651],
        ['This paper', cyclesOf('mp160/mul/hybrid')],
      ],
    },
    {
      name: 'products',
      title: 'Sections 3.1 and 3.2: field multiplication, in cycles',
      columns: ['Field', 'Cycles'],
      rows: [
        ['2^160 − 2^31 − 1', cyclesOf('p160/mul/hybrid')],
        ['2^168 − 2^8 − 1', cyclesOf('p168/mul/hybrid')],
        ['Extension field', cyclesOf(CATCHERS)],
      ],
    },
    {
      name: 'squaring',
      title: 'Sections 3.1 and 3.2: what a squaring saves against a multiplication',
      columns: ['Field', 'Per cent'],
      rows: [
        squaringRow('2^160 − 2^31 − 1', 'p160', 'hybrid', 26),
        squaringRow('2^168 − 2^8 − 1', 'p168', 'hybrid', 26),
        squaringRow('Extension field', 'oef176', 'carry-catcher', 46),
      ],
      note:
        'The paper gives a speed-up of “at least 26%” for the primes and “about 46%” for the extension field, and no ' +
        'cycles. Ours is the share of a multiplication’s cycles that a squaring saves.',
    },
    {
      name: 'table-2',
      title: 'Table 2: instructions of a multiplication in the extension field',
      columns: ['Kind', 'Count'],
      rows: [
        ...TABLE_2.kinds.map((kind, i): Row => [
          KIND_TITLES[kind],
          comparedWith(TABLE_2.total[i], CATCHERS, `total.${kind}`),
        ]),
        ['All', comparedWith(total(TABLE_2.total), CATCHERS, 'total.all')],
        ['Cycles', comparedWith(TABLE_2.cycles, CATCHERS, 'cycles.all')],
      ],
    },
    {
      name: 'table-3',
      title: 'Table 3: instructions of the comb, without its reduction',
      columns: ['Phase', ...TABLE_3.kinds.map((kind) => KIND_TITLES[kind]), 'All'],
      rows: [
        combRow('Setting up the pointers', 'enter'),
        combRow('Table', 'table'),
        combRow('Loop 1', 'high'),
        combRow('Times X^4', 'shift'),
        combRow('Loop 2', 'low'),
        combRow('Total', 'total', TABLE_3.total),
        combRow('Cycles', 'cycles', [3138, 998, 322, 599]),
      ],
      note: 'The paper has no row for setting up the pointers.',
    },
    {
      name: 'table-4',
      title: 'Table 4: multiplication in the binary field',
      columns: ['Method', 'Cycles', ['Milliseconds at 8 MHz', 2]],
      rows: [
        timingRow('Shift-and-add', 'gf167/mul/shift-and-add', 1.36),
        timingRow('Window of 4 bits', 'gf167/mul/window', 1.1),
        timingRow('Comb', COMB, 0.69),
        timingRow('Squaring', 'gf167/sqr/table', 0.08),
      ],
      note: 'Tables 5 and 6 give formulas, and hold no results.',
    },
    {
      name: 'table-7',
      title: 'Table 7: the ladder on x alone',
      columns: ['Field', 'Key bits', 'Cycles', ['Seconds at 8 MHz', 3], 'Code, bytes'],
      rows: [
        ladderRow('2^160 − 2^31 − 1', 'p160', '160', 1.261),
        ladderRow('2^168 − 2^8 − 1', 'p168', '168', 1.317),
        ladderRow('Extension field', 'oef176', '176', 1.729),
        ladderRow('Binary field', 'gf167', '165', 0.763),
      ],
      note: 'Our first two ladders process one more key bit. A kB is taken as 1,000 bytes.',
    },
  ],
  corrections: FIELDS_CORRECTIONS,
};
