/** What the Profile and Length pictures draw, as tables: for those who cannot see a picture, or want its numbers. */
import { listed, type Table } from '../../lib/table';
import type { Series } from '../../run/lengths';
import type { MergedNode } from './merged';
import type { Profile } from './profile';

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

const pathsOf = (node: MergedNode, parent = ''): (MergedNode & { path: string })[] => [
  { ...node, path: parent + node.label },
  ...node.children.flatMap((child) => pathsOf(child, `${parent}${node.label} › `)),
];

export const mergedTable = (root: MergedNode): Table =>
  listed('Merged, heaviest first', pathsOf(root), {
    Path: ({ path }) => path,
    Times: ({ spans }) => spans.length,
    Cycles: ({ cycles }) => cycles,
  });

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
