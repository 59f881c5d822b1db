import type { JSX } from 'react';
import {
  correlatesWithWeight,
  histogramOf,
  describeTiming,
  summarise,
  type Timing as Timed,
  TIMED_SECRETS,
  timingTable,
} from '../../../analysis/leaks/timing';
import { keyOf } from '../../../catalog/model/secrets';
import { range } from '../../../lib/collections';
import { count } from '../../../lib/format';
import { MAX_SEED } from '../../../run/random';
import { Verdict } from '../../kit/Verdict';
import { paddedDomain, Chart } from '../../kit/charts/Chart';
import { NumberField } from '../../kit/forms/NumberField';
import { Card } from '../../save/Card';
import { RunProgress } from '../../state/jobs/RunProgress';
import { inSteps, useJob } from '../../state/jobs/useJob';
import { timeInWorker } from './jobs';
import { pushLeaksRoute, settingsAt, type LeaksViewProps } from './route';

const BINS = 28;

/** Where all runs take the same time, the axis still shows this many cycles either side. */
const MIN_PADDING = 4;

function Histogram({ timings }: { timings: Timed[] }): JSX.Element {
  const bins = histogramOf(timings, BINS);
  const edges = bins.flatMap(({ start, end }) => [start - 0.5, end - 0.5]);
  return (
    <Chart
      x={{ title: 'cycles', domain: paddedDomain(edges, MIN_PADDING) }}
      y={{ title: 'secrets', domain: [0, 1.05 * Math.max(...bins.map(({ runs }) => runs))] }}
    >
      {(x, y) =>
        bins.map(({ start, end, runs }) => (
          <rect
            key={start}
            className="filled tint-multiply"
            x={x(start - 0.5) + 0.5}
            width={Math.max(1, x(end) - x(start) - 1)}
            y={y(runs)}
            height={y(0) - y(runs)}
          >
            <title>{`${count(runs)} from ${count(start)} to ${count(end - 1)} cycles`}</title>
          </rect>
        ))
      }
    </Chart>
  );
}

function ByWeight({ timings, name }: { timings: Timed[]; name: string }): JSX.Element {
  const summary = summarise(timings);
  const weights = timings.map(({ weight }) => weight);
  const ends = [Math.min(...weights), Math.max(...weights)];
  const fitted = (weight: number): number => summary.mean + summary.slope * (weight - summary.meanWeight);
  return (
    <Chart
      x={{ title: `bits of ${name} that are 1`, domain: paddedDomain(weights) }}
      y={{ title: 'cycles', domain: paddedDomain([summary.min, summary.max], MIN_PADDING) }}
    >
      {(x, y) => (
        <>
          {correlatesWithWeight(summary) && (
            <path
              className="rule"
              d={`M${ends.map((weight) => `${x(weight)},${y(fitted(weight))}`).join('L')}`}
            />
          )}
          {timings.map(({ seed, weight, cycles }) => (
            <circle key={seed} className="filled dot tint-multiply" cx={x(weight)} cy={y(cycles)} r={3.5}>
              <title>{`seed ${seed}: weight ${weight}, ${count(cycles)} cycles`}</title>
            </circle>
          ))}
        </>
      )}
    </Chart>
  );
}

export function Timing({ route, run }: LeaksViewProps): JSX.Element {
  const { kernel } = run;
  const { seed } = settingsAt(route);
  const { resultSoFar: timings = [], ...state } = useJob(
    `timing ${seed}`,
    inSteps(range(TIMED_SECRETS), (n, control) => timeInWorker(run, seed + n, control)),
  );
  const isDone = state.status.kind === 'done';
  const about = isDone ? { subject: kernel.title, seed, tables: [timingTable(kernel, timings)] } : undefined;
  const steps = {
    done: timings.length,
    total: TIMED_SECRETS,
    text: `${timings.length} of ${TIMED_SECRETS} secrets`,
  };
  return (
    <>
      <div className="space-between">
        <p className="outcome">{timings.length > 1 && describeTiming(summarise(timings))}</p>
        <div className="controls">
          <RunProgress state={state} steps={steps} />
          {timings.some(({ matches }) => !matches) && (
            <Verdict ok={false}>a run differs from the reference</Verdict>
          )}
          <NumberField
            label="First seed"
            value={seed}
            max={MAX_SEED}
            onCommit={(first) => pushLeaksRoute({ seed: first })}
          />
        </div>
      </div>
      {timings.length > 1 && (
        <div className="plots">
          <Card
            title="How long it takes"
            caption="One run for each random secret, with fixed public inputs. A single bar means that all took equally long."
            exportOptions={about && { ...about, name: `${kernel.id}-histogram` }}
          >
            <Histogram timings={timings} />
          </Card>
          <Card
            title="Cycles against Hamming weight"
            caption="If the points rise, the running time reveals how many bits of the key are 1."
            exportOptions={about && { ...about, name: `${kernel.id}-by-weight` }}
          >
            <ByWeight timings={timings} name={keyOf(kernel)?.name ?? ''} />
          </Card>
        </div>
      )}
    </>
  );
}
