/** What the Divsteps picture draws, as tables: for those who cannot see a picture, or want its numbers. */
import { signedHex } from '../../lib/bigint';
import { listed, type Table } from '../../lib/table';
import type { Inversion } from './divsteps';
import type { Divstep } from './single-steps';

export const divstepTables = ({ batches }: Inversion): Table[] => [
  listed('After each batch', batches, {
    Steps: ({ steps }) => steps,
    'From cycle': ({ start }) => start,
    Matrix: ({ matrix }) => matrix.join(', '),
    f: ({ f }) => signedHex(f),
    g: ({ g }) => signedHex(g),
  }),
];

export const singleStepTables = (steps: Divstep[]): Table[] => [
  listed('After each step of this batch', steps, {
    Step: ({ number }) => number,
    'From cycle': ({ start }) => start,
    Case: ({ kind }) => kind,
    δ: ({ after }) => after.delta,
    f: ({ after }) => signedHex(after.f),
    g: ({ after }) => signedHex(after.g),
  }),
];
