import type { JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/survey';
import { type MetricName, METRICS, valueIn } from '../../../../analysis/compare/metrics';
import { type Crossover, crossoverOf, type Sweep, sweepsOf } from '../../../../analysis/compare/trade-offs';
import { groupOf } from '../../../../catalog/groups';
import type { Task } from '../../../../catalog/jobs';
import { operationOf } from '../../../../catalog/model/specification';
import { count, decimals, percent } from '../../../../lib/format';
import { tabulate } from '../../../../lib/table';
import { Swatch } from '../../../kit/charts/Legend';
import { LegendMarker } from '../../../kit/charts/LegendMarker';
import { markerPath } from '../../../kit/charts/markers';
import { Card } from '../../../save/Card';
import { useCatalog } from '../../../state/catalog';
import type { Survey } from '../useSurvey';
import { KernelPlot, type PlotSeries } from './KernelPlot';
import { labelsFor, NumberedLegend } from './NumberedLegend';

const TINTS = ['mul', 'h', 'l', 'm', 'b', 'sqr', 't'];
const SHAPE_COUNT = 4;

/** The name of a series. It leaves out the method's parameter, which changes with the operand size. */
function titleOf({ kernel }: Sweep, all: Sweep[]): string {
  const differ = (of: (sweep: Sweep) => string): boolean => new Set(all.map(of)).size > 1;
  const context = [
    differ((sweep) => groupOf(sweep.kernel.family)) &&
      groupOf(kernel.family).replace('Optimal Prime Fields', 'OPF').replace(' curves', ''),
    differ((sweep) => sweep.kernel.operation) &&
      !kernel.operation.endsWith('mul') &&
      operationOf(kernel).title.toLowerCase(),
  ].filter(Boolean);
  const method = kernel.method.replace(/, (\w = \d+|\d levels?)$/, '');
  return context.length > 0 ? `${method} (${context.join(', ')})` : method;
}

const sentenceOf = ({ behindAt, aheadFrom }: Crossover): string =>
  behindAt
    ? `Karatsuba overtakes operand caching between ${behindAt} and ${aheadFrom} bits`
    : `Karatsuba is ahead of operand caching from ${aheadFrom} bits on`;

interface Props {
  task: Task;
  survey: Survey;
  metric: MetricName;
  seed?: number;
}

/**
 * Plots each method's cost against operand size. For integer multiplication it also plots Karatsuba against operand
 * caching.
 */
export function BySize({ task, survey, metric, seed }: Props): JSX.Element {
  const catalog = useCatalog();
  const { title, label, format } = METRICS[metric];
  const valueOf = (entry: ComparisonRow): number => valueIn(metric, entry);
  const sweeps = sweepsOf(survey.entries, catalog);
  const lines = sweeps.filter(({ points }) => points.length > 1);
  const singles = sweeps.filter((sweep) => !lines.includes(sweep));
  const names = singles.map((sweep) => titleOf(sweep, sweeps));
  const labels = labelsFor(names);
  const styleOf = (sweep: Sweep): Pick<PlotSeries, 'tint' | 'shape'> => {
    const n = lines.indexOf(sweep);
    return n < 0
      ? { tint: 'tint-none', shape: 0 }
      : { tint: `tint-${TINTS[n % TINTS.length]}`, shape: n % SHAPE_COUNT };
  };
  const all = sweeps.map((sweep): PlotSeries => ({
    ...styleOf(sweep),
    line: 'straight',
    points: sweep.points.map(({ bits, entry }) => ({
      x: bits,
      y: valueOf(entry),
      entry,
      label: labels[singles.indexOf(sweep)],
    })),
  }));
  const sizes = [...new Set(all.flatMap(({ points }) => points.map(({ x }) => x)))].filter(
    (bits) => bits % 16 === 0,
  );
  const x = { title: 'operand size in bits', format: count, ticks: sizes };

  const isDone = survey.status.kind === 'done';
  const [karatsuba, caching] = ['mul/karatsuba', 'mul/operand-caching'].map((name) =>
    lines.find(({ method }) => method === name),
  );
  const overtaking = isDone && karatsuba && caching ? crossoverOf(karatsuba, caching, valueOf) : undefined;
  const band: [number, number] | undefined = overtaking?.behindAt
    ? [overtaking.behindAt, overtaking.aheadFrom]
    : undefined;
  const table = tabulate<Sweep['points'][number]>(
    { name: `${task.id}-by-size`, title: `${task.title}: ${label} by size` },
    [
      { key: 'kernel', title: 'Kernel', cell: ({ entry }) => entry.kernel },
      { key: 'bits', title: 'Bits', cell: ({ bits }) => bits },
      { key: metric, title, cell: ({ entry }) => valueOf(entry), format },
    ],
    sweeps.flatMap(({ points }) => points),
  );

  return (
    <div className="plots">
      <Card
        title={`${task.title}: ${title.toLowerCase()} against size`}
        caption="Each line is one method, and each point one kernel. Lower is better."
        exportOptions={isDone ? { name: table.name, seed, tables: [table] } : undefined}
      >
        <KernelPlot x={x} y={{ title: label, format }} all={all} band={band} />
        <p className="legend">
          {lines.map((sweep) => (
            <LegendMarker
              key={sweep.kernel.id}
              shape={markerPath(styleOf(sweep).shape, 4)}
              className={`filled ${styleOf(sweep).tint}`}
            >
              {titleOf(sweep, sweeps)}
            </LegendMarker>
          ))}
          {band && <Swatch tint="band">Karatsuba overtakes</Swatch>}
          {singles.length > 0 && (
            <LegendMarker shape={markerPath(0, 4)} className="filled tint-none">
              at one size only
            </LegendMarker>
          )}
        </p>
        <NumberedLegend names={names} />
      </Card>
      {overtaking && karatsuba && caching && (
        <Card
          title={sentenceOf(overtaking)}
          caption={`Below the dashed line Karatsuba is the faster. At ${overtaking.saving.bits} bits it saves ${percent(overtaking.saving.share)}.`}
          exportOptions={{ name: 'karatsuba-overtakes', seed }}
        >
          <KernelPlot
            x={x}
            y={{ title: `Karatsuba ÷ operand caching, in ${label}`, format: decimals(2) }}
            all={[
              {
                ...styleOf(karatsuba),
                line: 'straight',
                points: karatsuba.points.flatMap(({ bits, entry }) =>
                  caching.points
                    .filter((rival) => rival.bits === bits)
                    .map((rival) => ({ x: bits, y: valueOf(entry) / valueOf(rival.entry), entry })),
                ),
              },
            ]}
            band={band}
            rule={1}
          />
          <p className="legend">
            {band &&
              'The two methods cross in the shaded range. Each uses its fastest parameters at each size.'}
          </p>
        </Card>
      )}
    </div>
  );
}
