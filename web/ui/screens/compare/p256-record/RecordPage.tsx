import type { JSX } from 'react';
import {
  waterfallOf,
  breakdownTable,
  WATERFALL_KERNELS,
  waterfallTable,
} from '../../../../analysis/compare/waterfall';
import { builtInKernel } from '../../../../catalog/catalog';
import { X25519_RECORD } from '../../../../catalog/papers/citations';
import { percent, shortCount } from '../../../../lib/format';
import type { Run } from '../../../../run/run';
import { Verdict } from '../../../kit/Verdict';
import { dataColumnsOf, DataTable } from '../../../kit/tables/DataTable';
import { Card } from '../../../save/Card';
import { RouteLink } from '../../../state/RouteLink';
import { exploreRouteFor } from '../../../state/compare-selection';
import { RunProgress } from '../../../state/jobs/RunProgress';
import { runExamples } from '../../../state/jobs/runner';
import { useJob } from '../../../state/jobs/useJob';
import { Waterfall } from './Waterfall';
import './record.css';

const KERNELS = WATERFALL_KERNELS.map(builtInKernel);

function Breakdown({ runs }: { runs: Run[] }): JSX.Element {
  const account = waterfallOf(runs);
  const [published, ours] = [account.steps[0].total, runs[1].cycles];
  const [steps, profiles] = [waterfallTable(account), breakdownTable(account)];
  const margin = 1 - ours / X25519_RECORD.cycles;
  return (
    <>
      <Card
        title={`From ${shortCount(published)} cycles to ${shortCount(ours)}: ${percent(Math.abs(margin))} ${margin > 0 ? 'below' : 'above'} the X25519 record`}
        caption="Each bar starts where the one above it ends. The paper’s total is split up using its cycles for each field operation, and the number of calls in our ladder."
        exportOptions={{ name: steps.name, tables: [steps] }}
      >
        <Waterfall steps={account.steps} />
      </Card>
      <Card
        title={profiles.title}
        caption={profiles.note}
        exportOptions={{ name: profiles.name, tables: [profiles] }}
      >
        <DataTable
          className="ledger"
          columns={dataColumnsOf(profiles)}
          items={profiles.rows}
          rowProps={([name]) => ({ className: name === 'total' ? 'strong' : undefined })}
        />
        <ul className="ledger-links">
          {runs.map(({ kernel, figures, recording }) => (
            <li key={kernel.id}>
              <RouteLink to={{ ...exploreRouteFor(kernel), view: 'profile' }}>{kernel.title}</RouteLink> takes{' '}
              {shortCount(figures.flashBytes)} bytes of flash and{' '}
              {shortCount(figures.staticRamBytes + recording.stackBytes)} of RAM.
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}

/** Both kernels take constant time, so their examples stand for any input. */
export function RecordPage(): JSX.Element {
  const { result, ...state } = useJob('record', (control) => runExamples(WATERFALL_KERNELS, control));
  const runs = state.status.kind === 'done' ? result : undefined;
  const isRight = runs?.every(({ matches }) => matches) ?? false;
  return (
    <>
      <div className="space-between">
        <h1>Constant-time P-256 scalar multiplication, saving by saving</h1>
        <RunProgress kernel={KERNELS} state={state} />
        {runs && (
          <Verdict ok={isRight}>
            {isRight ? 'Both agree with the reference' : 'The reference disagrees'}
          </Verdict>
        )}
      </div>
      {runs && <Breakdown runs={runs} />}
    </>
  );
}
