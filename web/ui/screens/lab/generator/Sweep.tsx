import { scaleLinear } from 'd3-scale';
import type { JSX } from 'react';
import { count } from '../../../../lib/format';
import { tabulate } from '../../../../lib/table';
import { generatorTitle, parameterOf } from '../../../../lab/generator';
import type { GeneratorSource } from '../../../../lab/work';
import { ExportMenu } from '../../../save/ExportMenu';
import { Axes, plotAreaOf } from '../../../kit/charts/Axes';
import { RunProgress } from '../../../state/jobs/RunProgress';
import { Sized } from '../../../kit/charts/AutoSizer';
import type { Size } from '../../../kit/hooks/useSize';
import { replaceLabRoute } from '../route';
import { type SweepPoint, useSweep } from './useSweep';

interface ChartProps extends Size {
  points: SweepPoint[];
  /** What the horizontal axis is, and where on it the generator stands. */
  title: string;
  chosen?: number;
  onPick(source: GeneratorSource): void;
}

function Chart({ points, title, chosen, onPick, ...size }: ChartProps): JSX.Element {
  const frame = { ...plotAreaOf(size), left: 48 };
  const done = points.flatMap(({ value, cycles }) => (cycles === undefined ? [] : [[value, cycles]]));
  const x = scaleLinear(
    [points[0].value - 0.5, points[0].value + points.length - 0.5],
    [frame.left, frame.right],
  );
  const y = scaleLinear(
    [0, Math.max(10, ...done.map(([, cycles]) => cycles))],
    [frame.bottom, frame.top],
  ).nice(3);
  const step = x(1) - x(0);
  return (
    <svg {...size} role="img" aria-label={`Cycles against ${title}`}>
      {chosen !== undefined && (
        <rect
          className="band"
          x={x(chosen) - step / 2}
          width={step}
          y={frame.top}
          height={frame.bottom - frame.top}
        />
      )}
      <Axes
        {...frame}
        x={{
          at: x,
          ticks: points.map(({ value }) => value).filter((value) => points.length < 16 || value % 4 === 0),
          title,
          format: count,
        }}
        y={{ at: y, ticks: y.ticks(3), title: 'cycles', format: count }}
      />
      <polyline
        className="joining"
        points={done.map(([value, cycles]) => `${x(value)},${y(cycles)}`).join(' ')}
      />
      {points.map(({ source, value, cycles, problem }) => (
        <g key={value} className="swept" data-cycles={cycles} onClick={() => onPick(source)}>
          <title>{`${generatorTitle(source)}: ${problem ?? (cycles === undefined ? 'not measured yet' : `${count(cycles)} cycles`)}`}</title>
          <rect x={x(value) - step / 2} width={step} y={frame.top} height={frame.bottom - frame.top} />
          {cycles !== undefined && <circle className="plotted" cx={x(value)} cy={y(cycles)} r={3.2} />}
          {problem && (
            <path className="impossible" d={`M${x(value) - 3},${frame.bottom - 10}l6,6m0,-6l-6,6`} />
          )}
        </g>
      ))}
    </svg>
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
    <section className="sweep" aria-label="Sweep" data-saved>
      <header className="controls apart">
        <h2>Cycles against {title}</h2>
        <div className="controls screen-only">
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
      <p className="muted">Each dot was generated and run. A cross cannot be built.</p>
      {state.status.kind === 'failed' && <RunProgress state={state} />}
      <Sized className="plot tint-multiply">
        {(size) => <Chart points={points} title={title} chosen={source[swept]} onPick={onPick} {...size} />}
      </Sized>
    </section>
  );
}
