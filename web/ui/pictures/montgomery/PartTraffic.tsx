import { type JSX, memo } from 'react';
import { kernelOf } from '../../../analysis/base/calls';
import { trafficOf } from '../../../analysis/product/montgomery';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';

interface Row {
  name: string;
  loads: number;
  stores: number;
  isPublished?: boolean;
}

const COLUMNS: DataColumn<Row>[] = [
  { title: 'column 1', heading: null, cell: ({ name }) => name },
  { title: 'loads', cell: ({ loads }) => loads },
  { title: 'stores', cell: ({ stores }) => stores },
];

/** The measured loads and stores of CIOC's parts, beside the paper's for part 1. */
export const PartTraffic = memo(function PartTraffic({
  run,
  call,
}: {
  run: Run;
  call: Call;
}): JSX.Element | null {
  const { traffic, paper } = kernelOf(run, call)?.published ?? {};
  if (!traffic) return null;
  const { loads, stores } = trafficOf(run, call, traffic.phase);
  const rows: Row[] = [
    { name: 'Part 1', loads: loads[0], stores: stores[0] },
    { name: 'Paper’s Table 2', loads: traffic.loads, stores: traffic.stores, isPublished: true },
    { name: 'The rest', loads: loads[1], stores: stores[1] },
  ];
  const publishedRow = {
    className: 'published',
    title: `${paper?.citation} Its Table 2 counts part 1 alone.`,
  };
  return (
    <DataTable
      className="part-traffic"
      label="Loads and stores"
      columns={COLUMNS}
      items={rows}
      rowProps={({ isPublished }) => (isPublished ? publishedRow : undefined)}
    />
  );
});
