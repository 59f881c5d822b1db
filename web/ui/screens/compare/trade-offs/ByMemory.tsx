import type { JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/survey';
import { type MetricName, METRICS, ramOf, valueIn } from '../../../../analysis/compare/metrics';
import { type CostPoint, frontsOf } from '../../../../analysis/compare/trade-offs';
import { nameAmong } from '../../../../catalog/groups';
import type { Job } from '../../../../catalog/jobs';
import { count } from '../../../../lib/format';
import { tabulate } from '../../../../lib/table';
import { LegendMarker } from '../../../kit/charts/LegendMarker';
import { markerPath } from '../../../kit/charts/markers';
import { Card } from '../../../save/Card';
import { useCatalog } from '../../../state/catalog';
import type { Survey } from '../useSurvey';
import { KernelPlot, type PlotPoint, type PlotSeries } from './KernelPlot';
import { labelsFor, NumberedLegend } from './NumberedLegend';

const MEMORIES = {
  flash: { axis: 'bytes of flash', of: ({ flashBytes }: ComparisonRow): number => flashBytes },
  RAM: { axis: 'bytes of static RAM and stack', of: ramOf },
};

/** With more points than this, labels would hide the picture. */
const MAX_LABELLED = 24;

interface Props {
  job: Job;
  survey: Survey;
  memory: keyof typeof MEMORIES;
  metric: MetricName;
  seed?: number;
}

export function ByMemory({ job, survey, memory, metric, seed }: Props): JSX.Element {
  const catalog = useCatalog();
  const { title, label, format } = METRICS[metric];
  const { axis, of } = MEMORIES[memory];
  const costs = survey.entries.map((entry) => ({ entry, bytes: of(entry), value: valueIn(metric, entry) }));
  const fronts = frontsOf(costs, catalog);
  const best = new Set(fronts.flat());
  const names =
    job.kernels.length <= MAX_LABELLED ? job.kernels.map((kernel) => nameAmong(kernel, job.kernels)) : [];
  const labels = labelsFor(names);
  const pointOf = ({ entry, bytes, value }: CostPoint): PlotPoint => ({
    x: bytes,
    y: value,
    entry,
    label: labels.at(job.kernels.indexOf(catalog.get(entry.kernel))),
  });
  const all: PlotSeries[] = [
    ...fronts.map((front): PlotSeries => ({
      tint: 'tint-mul',
      shape: 0,
      line: 'steps',
      points: front.map(pointOf),
    })),
    { tint: 'tint-none', shape: 0, points: costs.filter((cost) => !best.has(cost)).map(pointOf) },
  ];
  const table = tabulate<CostPoint>(
    { name: `${job.id}-by-${memory.toLowerCase()}`, title: `${job.question}: ${label} and ${axis}` },
    [
      { key: 'kernel', title: 'Kernel', cell: ({ entry }) => catalog.labelOf(entry.kernel) },
      { key: 'bytes', title: `${memory}, B`, cell: ({ bytes }) => bytes },
      { key: metric, title, cell: ({ value }) => value, format },
      { key: 'front', title: 'On the Pareto front', cell: (cost) => (best.has(cost) ? 'yes' : 'no') },
    ],
    costs,
  );
  return (
    <Card
      title={`${title} against ${memory}`}
      caption={`${job.question}. A kernel is on the Pareto front if no other is both faster and smaller.`}
      exportOptions={survey.status.kind === 'done' ? { name: table.name, seed, tables: [table] } : undefined}
    >
      <KernelPlot x={{ title: axis, format: count }} y={{ title: label, format }} all={all} />
      <p className="legend">
        <LegendMarker shape={markerPath(0, 4)} className="filled tint-mul">
          {fronts.length > 1 ? 'on the Pareto front of its operation and size' : 'on the Pareto front'}
        </LegendMarker>
        <LegendMarker shape={markerPath(0, 3.5)} className="is-hollow tint-none">
          beaten
        </LegendMarker>
      </p>
      <NumberedLegend names={names} />
    </Card>
  );
}
