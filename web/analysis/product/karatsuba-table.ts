import { toHex } from '../../lib/bigint';
import { listed, type Table } from '../../lib/table';
import { type KaratsubaNode, valueOf } from './karatsuba';

export const karatsubaTables = (nodes: KaratsubaNode[]): Table[] => [
  listed('Each part of the tree', nodes, {
    Part: ({ path }) => path || 'whole',
    'Bytes a factor': ({ block }) => block.size,
    Factors: ({ factors, block }) => factors.map((factor) => `0x${toHex(factor, block.size)}`).join(' · '),
    Sign: ({ sign }) => sign?.found,
    MULs: ({ muls }) => muls,
    Cycles: ({ start, end }) => end - start,
    Value: ({ value }) => value && `0x${toHex(valueOf(value), value.bytes.length)}`,
  }),
];
