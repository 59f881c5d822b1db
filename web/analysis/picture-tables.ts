/** What each of Explore's pictures draws, as tables: for those who cannot see it, or want its numbers. */
import { hex } from '../lib/format';
import { listed, type Table } from '../lib/table';
import type { Series } from '../run/lengths';
import type { Run } from '../run/run';
import { costOf } from './base/calls';
import type { Profile } from './cost/profile';
import { formatOrigin } from './dataflow/origin';
import type { Inversion } from './inverse/divsteps';
import type { CoefficientSheet } from './product/coefficients';
import type { KaratsubaNode } from './product/karatsuba';
import type { LookUps } from './product/look-ups';
import type { DoubleRhombus } from './product/montgomery';
import type { Reduction, Sheet, SumRow } from './product/reduction';
import type { Rhombus } from './product/rhombus';
import { tileLabel } from './product/tile-label';
import type { ScalarStep } from './scalar/step';

const bytesText = (values: number[]): string => values.map((value) => hex(value, 2)).join(' · ');
const signedHex = (value: bigint): string =>
  `${value < 0n ? '−' : ''}0x${(value < 0n ? -value : value).toString(16)}`;

export const rhombusTables = ({ dots }: Rhombus): Table[] => [
  listed('Each MUL, in the order run', dots, {
    MUL: ({ number }) => number + 1,
    Cycle: ({ cycle }) => cycle,
    Factors: ({ factors }) => factors.map(({ origin }) => formatOrigin(origin)).join(' times '),
    Bytes: ({ factors }) => bytesText(factors.map(({ value }) => value)),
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
    Bytes: ({ values }) => bytesText(values),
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

export const karatsubaTables = (nodes: KaratsubaNode[]): Table[] => [
  listed('Each part of the tree', nodes, {
    Part: ({ path }) => path || 'whole',
    'Bytes a factor': ({ factorBytes }) => factorBytes,
    Sign: ({ sign }) => sign?.found,
    MULs: ({ muls }) => muls,
    Cycles: ({ start, end }) => end - start,
    Value: ({ value }) =>
      value?.bytes
        .toReversed()
        .map((byte) => hex(byte.value, 2))
        .join(''),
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

export const stepTables = (run: Run, steps: ScalarStep[]): Table[] => [
  listed('Each step, from the top of the scalar', steps, {
    Step: ({ label }) => label,
    Value: ({ digits }) => digits.join(', '),
    'From cycle': ({ start }) => start,
    Cycles: ({ start, end }) => end - start,
    'Field operations': (step) => costOf(run, step),
  }),
];

export const lookUpTables = ({ steps }: LookUps): Table[] => [
  listed('Each digit, in the order run', steps, {
    Digit: ({ position }) => position,
    'From cycle': ({ start }) => start,
    Value: ({ digit }) => digit,
    Table: ({ table }) => table?.name,
    'Bytes read': ({ reads }) => reads.map(({ value }) => hex(value, 2)).join(' '),
    'Into byte': ({ at, reads }) => (reads.length > 0 ? at : undefined),
  }),
];

export const divstepTables = ({ batches }: Inversion): Table[] => [
  listed('After each batch', batches, {
    Steps: ({ steps }) => steps,
    'From cycle': ({ start }) => start,
    Matrix: ({ matrix }) => matrix.join(', '),
    f: ({ f }) => signedHex(f),
    g: ({ g }) => signedHex(g),
  }),
];

export const profileTables = ({ functions, phases }: Profile): Table[] => [
  listed('Functions', functions, {
    Function: ({ name }) => name,
    Calls: ({ calls }) => calls,
    Cycles: ({ cycles }) => cycles,
    'Own cycles': ({ selfCycles }) => selfCycles,
  }),
  listed('Phases', phases, {
    Function: (phase) => phase.function,
    Phase: ({ phase }) => phase,
    Instructions: ({ count }) => count,
    Cycles: ({ cycles }) => cycles,
  }),
];

export const lengthTables = (all: readonly Series[]): Table[] => [
  listed(
    'Each kernel at each length',
    all.flatMap(({ samples }) => samples),
    {
      Kernel: ({ kernel }) => kernel,
      Bits: ({ bits }) => bits,
      Cycles: ({ cycles }) => cycles,
      'Flash, B': ({ flashBytes }) => flashBytes,
    },
  ),
];
