import { type JSX, useMemo } from 'react';
import {
  DIFFERENCE_KINDS,
  type DifferenceKind,
  type Discrepancy,
  type Divergence,
  earliestOf,
  summaryOf,
} from '../../../analysis/leaks/divergence';
import { lineOf, siteAt } from '../../../analysis/leaks/findings';
import { centredOn, clampSpan } from '../../../analysis/leaks/lanes';
import { traceTables } from '../../../analysis/leaks/picture-tables';
import { describeTraceSettings } from '../../../analysis/leaks/settings';
import { seededSecrets } from '../../../analysis/leaks/timing';
import { count, hex } from '../../../lib/format';
import type { Run } from '../../../run/run';
import { PendingEditNote } from '../../kit/outdated';
import { Verdict } from '../../kit/Verdict';
import { Card } from '../../save/Card';
import { RunProgress } from '../../state/jobs/RunProgress';
import { useJob } from '../../state/jobs/useJob';
import { requestKey, useRun } from '../../state/jobs/useRun';
import { divergenceInWorker, trace } from './jobs';
import { pushLeaksRoute, settingsAt, type LeaksViewProps } from './route';
import { Secrets } from './Secrets';
import { lanesOfRun } from './trace/run-lanes';
import { ModelChoice } from './trace/Settings';
import type { TraceContent } from './trace/TracePlot';
import { CLOSE_UP_CYCLES, TraceViewer } from './trace/TraceViewer';

const TINTS = ['tint-multiply', 'tint-h'];

type Props = LeaksViewProps & { second: Run };

function valuesOf({ program }: Run, kind: DifferenceKind, { values }: Discrepancy): string {
  if (kind === 'time') return `${values.join(' against ')} cycles`;
  if (kind === 'path')
    return `on to ${values.map((pc) => program.nameOfCode(pc)?.replace(/^.*\+/, '+')).join(' against ')}`;
  return values.map((address) => `0x${hex(address, 4)}`).join(' against ');
}

function FirstDifferences({ run, divergence }: { run: Run; divergence: Divergence }): JSX.Element {
  const jump = (cursor: number): void =>
    pushLeaksRoute({
      cursor,
      span: clampSpan(centredOn(cursor, CLOSE_UP_CYCLES), Math.max(...divergence.cycles)),
    });
  const cells = (kind: DifferenceKind, first: Discrepancy, site = siteAt(run, first)): JSX.Element => (
    <>
      <td>
        <button type="button" className="link" onClick={() => jump(first.cycle)}>
          Jump to cycle {count(first.cycle)}
        </button>
      </td>
      <td>
        <code>{site.instruction}</code>
      </td>
      <td>{valuesOf(run, kind, first)}</td>
      <td className="muted" title={site.source}>
        {lineOf(site)}
      </td>
    </>
  );
  return (
    <div className="wide">
      <table className="data sites" aria-label="First differences">
        <tbody>
          {DIFFERENCE_KINDS.map((kind) => (
            <tr key={kind}>
              <td>First difference in {kind}</td>
              {divergence[kind] ? (
                cells(kind, divergence[kind])
              ) : (
                <td colSpan={4} className="muted">
                  {kind === 'address' && divergence.path ? 'none before the control flow diverges' : 'none'}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Overlay({ route, run, second, divergence }: Props & { divergence: Divergence }): JSX.Element {
  const settings = { ...settingsAt(route), sigma: 0 };
  const { result: traces, ...state } = useJob(settings.model, (control) =>
    Promise.all([trace(run, settings, control), trace(second, settings, { signal: control.signal })]),
  );
  const shown = useMemo(
    (): TraceContent | undefined =>
      traces && {
        traces: traces.map((one, i) => ({ trace: one, tint: TINTS[i] })),
        lanesIn: (span, width) =>
          [run, second].flatMap((side, i) =>
            lanesOfRun(side, span, width, 1, i ? 'second' : 'first', TINTS[i]),
          ),
      },
    [run, second, traces],
  );
  const cycles = Math.max(...divergence.cycles);
  const first = earliestOf(divergence)?.cycle;
  const defaultSpan = first === undefined ? { start: 0, end: cycles } : centredOn(first, CLOSE_UP_CYCLES);
  const span = clampSpan(route.span ?? defaultSpan, cycles);
  return (
    <>
      <RunProgress kernel={run.kernel} state={state} />
      {traces && shown && (
        <div className="plots">
          <Card
            title={describeTraceSettings(traces[0].settings)}
            exportOptions={{
              name: `${run.kernel.id}-two-secrets`,
              subject: run.kernel.title,
              asTables: () => traceTables(traces, span),
            }}
          >
            <TraceViewer
              route={{ ...route, cursor: route.cursor ?? first }}
              run={run}
              span={span}
              {...shown}
            />
          </Card>
        </div>
      )}
    </>
  );
}

function RunComparison(props: Props): JSX.Element {
  const { route, run, second } = props;
  const { result: divergence, ...state } = useJob('divergence', (control) =>
    divergenceInWorker(run, second, control),
  );
  if (!divergence) return <RunProgress kernel={run.kernel} state={state} />;
  return (
    <>
      <section className="card" aria-label="Where they differ">
        <div className="space-between">
          <p className="outcome">{summaryOf(divergence)}</p>
          <div className="controls">
            {second.refusal && (
              <b className="verdict is-wrong">The chip refused the second: {second.refusal.message}.</b>
            )}
            {!second.matches && <Verdict ok={false}>the second differs from the reference</Verdict>}
            <ModelChoice route={route} />
          </div>
        </div>
        <FirstDifferences run={run} divergence={divergence} />
      </section>
      <Overlay {...props} divergence={divergence} />
    </>
  );
}

export function TwoSecrets({ route, run }: LeaksViewProps): JSX.Element {
  const { kernel, request, reference } = run;
  const { seed } = settingsAt(route);
  const seeded = useMemo(
    () => seededSecrets(kernel, seed, request.raw, reference),
    [kernel, seed, request.raw, reference],
  );
  const other = { ...request, inputs: { ...request.inputs, ...seeded, ...route.other } };
  const state = useRun(other);
  const resetView = { span: undefined, cursor: undefined };
  return (
    <>
      <div className="card">
        <Secrets
          title="First"
          tint={TINTS[0]}
          request={request}
          onChange={(inputs) => pushLeaksRoute({ inputs: { ...route.inputs, ...inputs }, ...resetView })}
        />
        <Secrets
          title="Second"
          tint={TINTS[1]}
          request={other}
          onChange={(inputs) => pushLeaksRoute({ other: inputs, ...resetView })}
        />
      </div>
      <PendingEditNote />
      <RunProgress kernel={kernel} state={state} />
      {state.status.kind === 'done' && state.run && (
        <RunComparison key={requestKey(other)} route={route} run={run} second={state.run} />
      )}
    </>
  );
}
