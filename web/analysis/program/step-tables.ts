/** A curve program's steps as tables, and the words for the forms of its points. */
import { listed, type Table } from '../../lib/table';
import type { Run } from '../../run/run';
import { costInWords } from '../base/calls';
import { heldText, pointName } from './multiple-text';
import type { PointForm } from './point-forms';
import { carriedAt } from './points';
import { programStepsOf } from './steps';

export const FORM_TITLES: Record<PointForm, string> = {
  affine: 'affine',
  jacobian: 'Jacobian',
  homogeneous: 'homogeneous',
  'x-only': 'x-only',
  'co-z': 'co-Z',
};

/** With so many digits at each end, no multiple is abbreviated. */
const ALL_DIGITS = 100;

export const programStepTables = (run: Run): Table[] => [
  listed('Each pass of the loop, with the points that it leaves', programStepsOf(run), {
    Step: ({ label }) => label,
    Value: ({ digits }) => digits.join(', '),
    Points: (step) =>
      carriedAt(run, step)
        .after.map((held) => `${pointName(held)}: ${heldText(run, held, ALL_DIGITS)}`)
        .join('; '),
    'From cycle': ({ start }) => start,
    Cycles: ({ start, end }) => end - start,
    'Field operations': (step) => costInWords(run, step),
  }),
];
