/** What the pictures of a field call draw, as tables: for those who cannot see a picture, or want its numbers. */
import { hex } from '../../lib/format';
import { listed, type Table } from '../../lib/table';
import { formatOrigin } from '../dataflow/origin';
import type { CoefficientSheet } from './coefficients';
import type { LookUps } from './look-ups';
import { type DoubleRhombus, valuesOf } from './montgomery';
import type { Reduction, Sheet, SumRow } from './reduction';
import type { Rhombus } from './rhombus';
import { tileLabel } from './tile-label';

const bytesText = (values: number[]): string => values.map((value) => hex(value, 2)).join(' · ');

export const rhombusTables = ({ dots }: Rhombus): Table[] => [
  listed('Each MUL, in the order run', dots, {
    MUL: ({ number }) => number + 1,
    Cycle: ({ cycle }) => cycle,
    Factors: ({ factors }) => factors.map(({ origin }) => formatOrigin(origin)).join(' times '),
    'Bytes, hex': ({ factors }) => bytesText(factors.map(({ value }) => value)),
    Column: ({ i, j }) => i + j,
    Block: ({ block }) => block,
    'Loads for it': ({ loaded }) => loaded,
  }),
];

export const doubleRhombusTables = ({ points }: DoubleRhombus): Table[] => [
  listed('Each product or addition, in the order run', points, {
    Cycle: ({ cycle }) => cycle,
    Work: ({ work }) => work,
    i: ({ i }) => i,
    j: ({ j }) => j,
    'Bytes, hex': (point) => bytesText(valuesOf(point)),
    MUL: ({ number }) => (number === undefined ? undefined : number + 1),
  }),
];

export const coefficientTables = ({ columns }: CoefficientSheet): Table[] => [
  listed('Each coefficient of the result', columns, {
    Coefficient: ({ index }) => index,
    'From cycle': ({ start }) => start,
    Value: ({ value }) => value,
    Products: ({ products }) =>
      products.map(({ i, j, column }) => `a(${i})·b(${j})${i + j === column ? '' : ' wrapped'}`).join(', '),
  }),
];

function sheetTable({ name, words, wordBytes, rows }: Sheet): Table {
  const termsAt = ({ tiles }: SumRow, word: number): string =>
    tiles
      .filter((tile) => tile.word === word)
      .map((tile) => tileLabel(tile, wordBytes))
      .join(' ');
  const cells = Array.from({ length: words }, (_, word) => [
    `Word ${word}`,
    (row: SumRow) => termsAt(row, word),
  ]);
  return listed(`Each row of the sum ${name}`, rows, {
    'From cycle': ({ start }) => start,
    Phase: ({ phase }) => phase?.name,
    ...(Object.fromEntries(cells) as Record<string, (row: SumRow) => string>),
    Carry: ({ carry }) => carry,
  });
}

export const reductionTables = ({ shared, result }: Reduction): Table[] =>
  [...(shared ? [shared] : []), result].map(sheetTable);

export const lookUpTables = ({ steps }: LookUps): Table[] => [
  listed('Each digit, in the order run', steps, {
    Digit: ({ position }) => position,
    'From cycle': ({ start }) => start,
    Value: ({ digit }) => digit,
    Table: ({ table }) => table?.name,
    'Bytes read, hex': ({ reads }) => reads.map(({ value }) => hex(value, 2)).join(' '),
    'Into byte': ({ at, reads }) => (reads.length > 0 ? at : undefined),
  }),
];
