import { type JSX, useMemo } from 'react';
import { type RaceLane, laneOf, PART_TITLES } from '../../../analysis/cost/race';
import { CLOCK_HZ } from '../../../avr/isa/chip';
import { builtInKernel } from '../../../catalog/catalog';
import { KARGL_CURVES } from '../../../catalog/papers/kargl';
import { count } from '../../../lib/format';
import { listed, type Table } from '../../../lib/table';
import type { RaceRoute } from '../../../routes/route';
import { PlaybackControls } from '../../kit/PlaybackControls';
import { Swatch } from '../../kit/charts/Legend';
import { TableScope } from '../../kit/tables/TableScope';
import { ExportMenu } from '../../save/ExportMenu';
import { RunProgress } from '../../state/jobs/RunProgress';
import { runExamples } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { replaceRoute } from '../../state/navigation';
import { ClaimVerdict } from './ClaimVerdict';
import { CostTable } from './CostTable';
import { Lanes } from './Lanes';
import './race.css';

/** The paper's five ladders, and last a prime field of the same size whose curve has shorter formulas. */
const IDS = [...KARGL_CURVES.map(({ id }) => id), 'mont160'].map((id) => `${id}/xmul/ladder`);

const tableOf = ({ run, parts }: RaceLane): Table =>
  listed(
    `${run.kernel.title}: ${count(run.cycles)} cycles`,
    Object.values(parts).filter(({ calls }) => calls.length > 0),
    {
      Operation: ({ letter }) => PART_TITLES[letter],
      Calls: ({ calls }) => calls.length,
      'Mean cycles': ({ each }) => Math.round(each),
    },
  );

export function FieldRace({ route }: { route: RaceRoute }): JSX.Element {
  const job = useJob('race', (control) => runExamples(IDS, control));
  const lanes = useMemo(() => job.result?.map((run) => laneOf(run)), [job.result]);
  const end = Math.max(0, ...(job.result ?? []).map(({ cycles }) => cycles));
  const cursor = Math.min(route.cursor ?? end, end);

  return (
    <TableScope defaultTitle="Why">
      <main className="field-race" data-export>
        <header>
          {lanes && (
            <ExportMenu name="race" subject={`Cycle ${count(cursor)}`} asTables={() => lanes.map(tableOf)} />
          )}
          <h1>Three kinds of field, five ladders, one clock</h1>
          <p className="muted">
            Each lane is an x-only Montgomery ladder, and each bar a bit of its key. Kargl et al. claim that
            prime fields multiply fastest, and yet that the binary field has the fastest ladder.
          </p>
        </header>
        {lanes ? (
          <>
            <div className="race-body">
              <Lanes lanes={lanes} cursor={cursor} />
              <CostTable lanes={lanes} />
              <ClaimVerdict lanes={lanes.slice(0, -1)} outsider={lanes[lanes.length - 1]} />
            </div>
            <footer>
              <PlaybackControls
                cursor={cursor}
                end={end}
                speeds={[50_000, 250_000, 1_000_000, CLOCK_HZ]}
                speed={route.speed ?? 1_000_000}
                stride={10_000}
                onMove={(cycle) => replaceRoute({ ...route, cursor: cycle })}
                onSpeed={(speed) => replaceRoute({ ...route, speed })}
              />
              <p className="legend">
                <Swatch tint="tint-mul">a key bit done: tall for 1, short for 0</Swatch>
                <Swatch tint="is-late">done after the winner finished (▼)</Swatch>
                <Swatch tint="tint-m">the final inversion</Swatch>
              </p>
            </footer>
          </>
        ) : (
          <div className="progress-alone">
            <RunProgress kernel={IDS.map(builtInKernel)} state={job} />
          </div>
        )}
      </main>
    </TableScope>
  );
}
