import { type JSX, memo } from 'react';
import { measure } from '../../../analysis/cost/measure';
import { BASELINE_PAIRS } from '../../../catalog/kernels/kernels';
import type { Kernel } from '../../../catalog/model/kernel';
import { count, signedCount } from '../../../lib/format';
import { RunProgress } from '../../state/jobs/RunProgress';
import { type RunState, useRun } from '../../state/jobs/useRun';

const COLUMNS = [
  ['loads', 'loads'],
  ['stores', 'stores'],
  ['bodyCycles', 'cycles'],
] as const;

/** Both are constant time, so their examples stand for every call. */
const useExample = ({ id }: Kernel): RunState => useRun({ kernel: id, inputs: {}, raw: false });

function Table({ method, baseline }: { method: Kernel; baseline: Kernel }): JSX.Element {
  const states = [useExample(method), useExample(baseline)];
  const runs = states.flatMap(({ run, status }) => (run && status.kind === 'done' ? [run] : []));
  if (runs.length < states.length) {
    const waiting = states.findIndex(({ status }) => status.kind !== 'done');
    return <RunProgress kernel={[method, baseline][waiting]} state={states[waiting]} />;
  }
  const [ours, theirs] = runs.map(measure);
  return (
    <table className="data">
      <thead>
        <tr>
          <th>Memory traffic, whole body</th>
          {COLUMNS.map(([key, title]) => (
            <th key={key}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[ours, theirs].map((measurement, i) => (
          <tr key={i}>
            <td>{runs[i].kernel.method}</td>
            {COLUMNS.map(([key]) => (
              <td key={key}>{count(measurement[key])}</td>
            ))}
          </tr>
        ))}
        <tr className="strong">
          <td>Difference</td>
          {COLUMNS.map(([key]) => (
            <td key={key}>{signedCount(ours[key] - theirs[key])}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** Loads and stores beside those of the kernel that does the same job the other way. */
export const Traffic = memo(function Traffic({ kernel }: { kernel: Kernel }): JSX.Element | null {
  const pair = BASELINE_PAIRS.find((kernels) => kernels.includes(kernel));
  return pair ? (
    <div className="traffic">
      <Table method={pair[0]} baseline={pair[1]} />
    </div>
  ) : null;
});
