import { type JSX, useMemo } from 'react';
import { describeRequest } from '../../../analysis/base/describe';
import { clampSpan } from '../../../analysis/leaks/lanes';
import { openingSpan } from '../../../analysis/leaks/opening-span';
import { traceTables } from '../../../analysis/leaks/picture-tables';
import { describeTraceSettings, POWER_MODELS } from '../../../analysis/leaks/settings';
import { stretchesOf } from '../../../analysis/leaks/stretches';
import { Swatch } from '../../kit/charts/Legend';
import { Card } from '../../save/Card';
import { currentCatalog } from '../../state/catalog';
import { RunProgress } from '../../state/jobs/RunProgress';
import { cacheKey } from '../../state/jobs/cache';
import { useJob } from '../../state/jobs/useJob';
import { trace as traceOf } from './jobs';
import { settingsAt, type LeaksViewProps } from './route';
import { SaveTrace } from './trace/SaveTrace';
import { Settings } from './trace/Settings';
import type { TraceContent } from './trace/TracePlot';
import { TraceViewer } from './trace/TraceViewer';
import { formulaNamesOf, lanesOfRun } from './trace/run-lanes';

function FormulaLegend({ run }: Pick<LeaksViewProps, 'run'>): JSX.Element {
  const { opens, closes } = formulaNamesOf(run);
  return (
    <p className="legend">
      <Swatch tint="tint-opens">{opens}</Swatch>
      <Swatch tint="tint-closes">{closes}, shaded</Swatch>
      <span>
        Each formula has its own shape. The colours and labels come from the run: an attacker has only the
        line.
      </span>
    </p>
  );
}

export function Power({ route, run }: LeaksViewProps): JSX.Element {
  const settings = settingsAt(route);
  // The earlier trace stays on screen while the settings change. Its title gives the settings that it was made with.
  const { result: trace, ...state } = useJob(cacheKey(settings), (control) =>
    traceOf(run, settings, control),
  );
  const span = clampSpan(route.span ?? openingSpan(run, route.cursor), run.cycles);
  const shown = useMemo(
    (): TraceContent | undefined =>
      trace && {
        traces: [{ trace, tint: 'tint-multiply' }],
        stretches: stretchesOf(run),
        lanesIn: (visible, width) => lanesOfRun(run, visible, width, 3),
      },
    [run, trace],
  );
  return (
    <>
      <div className="space-between">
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
            caption={`Each cycle counts the ${POWER_MODELS[trace.settings.model].counts} in the instruction’s word, in any address, and in the bytes written. This model was not calibrated against a real chip.`}
            exportOptions={{
              name: `${run.kernel.id}-modelled-power`,
              subject: run.kernel.title,
              asTables: () => traceTables([trace], span),
            }}
          >
            <TraceViewer route={route} run={run} span={span} {...shown} />
            {stretchesOf(run).length > 0 && <FormulaLegend run={run} />}
          </Card>
        </div>
      )}
    </>
  );
}
