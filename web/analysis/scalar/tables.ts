/** What the pictures of a scalar multiplication draw, as tables: for those who cannot see a picture, or want its numbers. */
import { listed, type Table } from '../../lib/table';
import type { Run } from '../../run/run';
import { costOf } from '../base/calls';
import type { ScalarStep } from './step';

export const stepTables = (run: Run, steps: ScalarStep[]): Table[] => [
  listed('Each step, from the top of the scalar', steps, {
    Step: ({ label }) => label,
    Value: ({ digits }) => digits.join(', '),
    'From cycle': ({ start }) => start,
    Cycles: ({ start, end }) => end - start,
    'Field operations': (step) => costOf(run, step),
  }),
];
