import { type JSX, useMemo } from 'react';
import { describeRequest } from '../../../analysis/base/describe';
import { fittedInto } from '../../../analysis/leaks/lanes';
import { traceTables } from '../../../analysis/leaks/picture-tables';
import { describeTraceSettings, POWER_MODELS } from '../../../analysis/leaks/settings';
import { Card } from '../../save/Card';
import { currentCatalog } from '../../state/catalog';
import { RunProgress } from '../../state/jobs/RunProgress';
import { settingsAt, type ViewProps } from './route';
import { lanesOfRun } from './trace/run-lanes';
import { SaveTrace } from './trace/SaveTrace';
import { Settings } from './trace/Settings';
import type { Shown } from './trace/TracePlot';
import { TraceViewer } from './trace/TraceViewer';
import { useTrace } from './trace/useTrace';

export function Power({ route, run }: ViewProps): JSX.Element {
  const { result: trace, ...state } = useTrace(run, settingsAt(route));
  const span = fittedInto(route.span ?? { start: 0, end: run.cycles }, run.cycles);
  const shown = useMemo(
    (): Shown | undefined =>
      trace && {
        traces: [{ trace, tint: 'tint-multiply' }],
        lanesIn: (own, width) => lanesOfRun(run, own, width, 3),
      },
    [run, trace],
  );
  return (
    <>
      <div className="spread-out">
        <Settings route={route} />
        <RunProgress kernel={run.kernel} state={state} />
        {trace && (
          <SaveTrace
            {...trace}
            kernel={run.kernel.id}
            subject={describeRequest(run.request, run.kernel, currentCatalog())}
            span={span}
          />
        )}
      </div>
      {trace && shown && (
        <div className="plots">
          <Card
            title={describeTraceSettings(trace.settings)}
            reading={`Each cycle counts the ${POWER_MODELS[trace.settings.model].counts} in the instruction’s word, in any address, and in the bytes written. It was not fitted to a real chip.`}
            saved={{
              name: `${run.kernel.id}-modelled-power`,
              subject: run.kernel.title,
              asTables: () => traceTables([trace], span),
            }}
          >
            <TraceViewer route={route} run={run} span={span} {...shown} />
          </Card>
        </div>
      )}
    </>
  );
}
