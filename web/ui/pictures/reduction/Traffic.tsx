import { type JSX, memo } from 'react';
import { measure } from '../../../analysis/cost/measure';
import { BASELINE_PAIRS } from '../../../catalog/kernels/kernels';
import type { Kernel } from '../../../catalog/model/kernel';
import { signedCount } from '../../../lib/format';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { RunProgress } from '../../state/jobs/RunProgress';
import { type RunState, useRun } from '../../state/jobs/useRun';

interface Row {
  name: string;
  loads: number;
  stores: number;
  bodyCycles: number;
  isDifference?: boolean;
}

const figureColumn = (title: string, key: 'loads' | 'stores' | 'bodyCycles'): DataColumn<Row> => ({
  title,
  cell: (row) => row[key],
  render: (row, text) => (row.isDifference ? signedCount(row[key]) : text),
});

const COLUMNS: DataColumn<Row>[] = [
  { title: 'Memory traffic, whole body', cell: ({ name }) => name },
  figureColumn('loads', 'loads'),
  figureColumn('stores', 'stores'),
  figureColumn('cycles', 'bodyCycles'),
];

/** Both kernels take constant time, so their examples stand for every call. */
const useExample = ({ id }: Kernel): RunState => useRun({ kernel: id, inputs: {}, raw: false });

function TrafficTable({ method, baseline }: { method: Kernel; baseline: Kernel }): JSX.Element {
  const states = [useExample(method), useExample(baseline)];
  const runs = states.flatMap(({ run, status }) => (run && status.kind === 'done' ? [run] : []));
  if (runs.length < states.length) {
    const waiting = states.findIndex(({ status }) => status.kind !== 'done');
    return <RunProgress kernel={[method, baseline][waiting]} state={states[waiting]} />;
  }
  const [ours, theirs] = runs.map((run): Row => ({ ...measure(run), name: run.kernel.method }));
  const difference: Row = {
    name: 'Difference',
    loads: ours.loads - theirs.loads,
    stores: ours.stores - theirs.stores,
    bodyCycles: ours.bodyCycles - theirs.bodyCycles,
    isDifference: true,
  };
  return (
    <DataTable
      columns={COLUMNS}
      items={[ours, theirs, difference]}
      rowProps={({ isDifference }) => ({ className: isDifference ? 'strong' : undefined })}
    />
  );
}

/** Compares a kernel's loads and stores with those of its baseline, which does the same job by another method. */
export const Traffic = memo(function Traffic({ kernel }: { kernel: Kernel }): JSX.Element | null {
  const pair = BASELINE_PAIRS.find((kernels) => kernels[0] === kernel);
  return pair ? (
    <div className="traffic">
      <TrafficTable method={pair[0]} baseline={pair[1]} />
    </div>
  ) : null;
});
