/** What the pictures of Leaks draw, as tables. */
import { listed, type Table } from '../../lib/table';
import type { Span } from '../../run/replay';
import type { AttackResult, AttackScore } from './attack';
import type { PointOfInterest } from './points-of-interest';
import { columnsOf, type Trace } from './trace';

const MAX_ROWS = 200;

export const traceTables = (traces: readonly Trace[], span: Span): Table[] =>
  traces.map((trace, n) =>
    listed(
      `Modelled power in the cycles on show${traces.length > 1 ? `, secret ${n + 1}` : ''}`,
      columnsOf(trace, span, MAX_ROWS),
      {
        'From cycle': ({ start }) => start,
        Cycles: ({ start, end }) => end - start,
        Mean: ({ mean }) => mean,
      },
    ),
  );

export const keyTables = ({ bits }: AttackScore): Table[] => [
  listed('Each bit, from the top', bits, {
    Bit: ({ index }) => index,
    'From cycle': ({ start }) => start,
    Read: ({ read }) => read ?? 'not found',
    True: ({ truth }) => truth,
  }),
];

export const groupTables = ({ reading, marks }: AttackResult): Table[] => [
  listed('Each step', reading.bits, {
    Step: (_, n) => n + 1,
    Score: ({ evidence }) => (marks.isFlipped ? -evidence : evidence),
    'Read as': ({ bit }) => bit ^ Number(marks.isFlipped),
  }),
];

export const pointOfInterestTables = ({ offset, curves: [zeros, ones] }: PointOfInterest): Table[] => [
  listed('Mean modelled power', zeros, {
    'Cycles into the step': (_, n) => offset + n,
    'Read as 0': (mean) => mean,
    'Read as 1': (_, n) => ones[n],
  }),
];
