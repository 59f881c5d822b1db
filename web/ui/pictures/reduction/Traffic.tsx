import { type JSX, memo } from 'react';
import { measure } from '../../../analysis/cost/measure';
import { BASELINE_PAIRS } from '../../../catalog/kernels/kernels';
import type { Kernel } from '../../../catalog/model/kernel';
import { signedCount } from '../../../lib/format';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { cachedStep, peekCache } from '../../state/jobs/cache';
import { type JobControl, runExamples } from '../../state/jobs/runner';
import { RunProgress } from '../../state/jobs/RunProgress';
import { useJob } from '../../state/jobs/useJob';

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
async function rowsOf(kernels: Kernel[], control: JobControl): Promise<Row[]> {
  const runs = await runExamples(
    kernels.map(({ id }) => id),
    control,
  );
  return runs.map((run) => ({ ...measure(run), name: run.kernel.method }));
}

function TrafficTable({ method, baseline }: { method: Kernel; baseline: Kernel }): JSX.Element {
  // A drag along a ladder alternates between two tables, and must not run their kernels each time.
  const job = useJob(method.id, (control) =>
    cachedStep(method, 'traffic', () => rowsOf([method, baseline], control)),
  );
  const rows = (peekCache(method, 'traffic') as Row[] | undefined) ?? job.resultSoFar;
  if (!rows) return <RunProgress kernel={baseline} state={job} />;
  const [ours, theirs] = rows;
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
