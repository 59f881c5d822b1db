/** What the Divsteps picture draws, as tables: for those who cannot see a picture, or want its numbers. */
import { listed, type Table } from '../../lib/table';
import type { Inversion } from './divsteps';

const signedHex = (value: bigint): string =>
  `${value < 0n ? '−' : ''}0x${(value < 0n ? -value : value).toString(16)}`;

export const divstepTables = ({ batches }: Inversion): Table[] => [
  listed('After each batch', batches, {
    Steps: ({ steps }) => steps,
    'From cycle': ({ start }) => start,
    Matrix: ({ matrix }) => matrix.join(', '),
    f: ({ f }) => signedHex(f),
    g: ({ g }) => signedHex(g),
  }),
];
