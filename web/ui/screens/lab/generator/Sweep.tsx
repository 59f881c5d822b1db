import { scaleLinear } from 'd3-scale';
import type { JSX } from 'react';
import { generatorTitle, parameterOf } from '../../../../lab/generator';
import type { GeneratorSource } from '../../../../lab/work';
import { count } from '../../../../lib/format';
import { tabulate } from '../../../../lib/table';
import { Chart } from '../../../kit/charts/Chart';
import { ExportMenu } from '../../../save/ExportMenu';
import { RunProgress } from '../../../state/jobs/RunProgress';
import { replaceLabRoute } from '../route';
import { type SweepPoint, useSweep } from './useSweep';

interface ChartProps {
  points: SweepPoint[];
  /** The title of the x axis, and the generator's present value on it. */
  title: string;
  chosen?: number;
  onPick(source: GeneratorSource): void;
}

function SweepChart({ points, title, chosen, onPick }: ChartProps): JSX.Element {
  const done = points.flatMap(({ value, cycles }) => (cycles === undefined ? [] : [[value, cycles]]));
  const [, maxCycles] = scaleLinear()
    .domain([0, Math.max(10, ...done.map(([, cycles]) => cycles))])
    .nice(3)
    .domain();
  const start = points[0].value - 0.5;
  const ticks = points.map(({ value }) => value).filter((value) => points.length < 16 || value % 4 === 0);
  return (
    <Chart
      className="plot tint-multiply"
      label={`Cycles against ${title}`}
      margin={{ left: 48, right: 12 }}
      x={{ title, domain: [start, start + points.length], ticks }}
      y={{ title: 'cycles', domain: [0, maxCycles], ticks: 3 }}
      band={chosen === undefined ? undefined : [chosen - 0.5, chosen + 0.5]}
    >
      {(x, y, area) => (
        <>
          <polyline
            className="joining"
            points={done.map(([value, cycles]) => `${x(value)},${y(cycles)}`).join(' ')}
          />
          {points.map(({ source, value, cycles, problem }) => (
            <g key={value} className="sweep-point" data-cycles={cycles} onClick={() => onPick(source)}>
              <title>{`${generatorTitle(source)}: ${problem ?? (cycles === undefined ? 'not measured yet' : `${count(cycles)} cycles`)}`}</title>
              <rect x={x(value - 0.5)} width={x(1) - x(0)} y={area.top} height={area.bottom - area.top} />
              {cycles !== undefined && <circle className="plotted" cx={x(value)} cy={y(cycles)} r={3.2} />}
              {problem && (
                <path className="impossible" d={`M${x(value) - 3},${area.bottom - 10}l6,6m0,-6l-6,6`} />
              )}
            </g>
          ))}
        </>
      )}
    </Chart>
  );
}

export function Sweep({
  source,
  isOfSize,
  onPick,
}: {
  source: GeneratorSource;
  isOfSize: boolean;
  onPick(source: GeneratorSource): void;
}): JSX.Element {
  const parameter = parameterOf(source.method);
  const swept = parameter && !isOfSize ? 'setting' : 'bytes';
  const title = (swept === 'setting' && parameter) || 'size in bytes';
  const { points, ...state } = useSweep(source, swept);
  const table = tabulate<SweepPoint>(
    { name: 'sweep', title: `Cycles against ${title}` },
    [
      { key: 'method', title: 'Method', cell: (point) => point.source.method },
      { key: 'bytes', title: 'Bytes', cell: (point) => point.source.bytes },
      { key: 'setting', title: parameter ?? 'Setting', cell: (point) => point.source.setting },
      { key: 'cycles', title: 'Cycles', cell: ({ cycles }) => cycles },
      { key: 'problem', title: 'Why not', cell: ({ problem }) => problem },
    ],
    points,
  );
  return (
    <section className="sweep" aria-label="Sweep" aria-busy={state.status.kind === 'running'} data-export>
      <header className="controls apart">
        <h2>Cycles against {title}</h2>
        <div className="controls no-export">
          {parameter && (
            <button
              type="button"
              className="button small"
              onClick={() => replaceLabRoute({ sweep: isOfSize ? undefined : 'size' })}
            >
              Sweep {swept === 'bytes' ? parameter : 'the size'}
            </button>
          )}
          {state.status.kind === 'done' && (
            <ExportMenu name="sweep" subject={generatorTitle(source)} tables={[table]} isPicture />
          )}
        </div>
      </header>
      <p className="muted">Each dot was generated and run. A cross could not be built.</p>
      {state.status.kind === 'failed' && <RunProgress state={state} />}
      <SweepChart points={points} title={title} chosen={source[swept]} onPick={onPick} />
    </section>
  );
}
