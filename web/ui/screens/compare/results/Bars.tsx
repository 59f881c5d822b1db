import { type JSX, memo } from 'react';
import { describeDifference } from '../../../../analysis/compare/difference';
import { type ComparisonRow, isComplete, SPREAD_RUNS } from '../../../../analysis/compare/survey';
import { METRICS } from '../../../../analysis/compare/metrics';
import { verdictOf } from '../../../../analysis/leaks/verdict';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../../avr/isa/instructions';
import { Catalog } from '../../../../catalog/catalog';
import { nameAmong, rankedOperationOf } from '../../../../catalog/groups';
import type { Job } from '../../../../catalog/jobs';
import type { Kernel } from '../../../../catalog/model/kernel';
import { PROOF_HEADLINES } from '../../../../lab/proof/wording';
import { groupBy } from '../../../../lib/collections';
import { percent } from '../../../../lib/format';
import { listed, type Table } from '../../../../lib/table';
import type { CompareRoute } from '../../../../routes/route';
import { ClassLegend, Swatch } from '../../../kit/charts/Legend';
import { LeakMark } from '../../../kit/kernels/LeakMark';
import { ProofMark } from '../../../kit/kernels/ProofMark';
import { Card } from '../../../save/Card';
import { RouteLink } from '../../../state/RouteLink';
import { useCatalog } from '../../../state/catalog';
import { userKernelAmong } from '../../../state/compare-selection';
import { useProofStatus } from '../../../state/proofs/store';
import { Bar, extentOf } from './Bar';

interface Props {
  route: CompareRoute;
  job: Job;
  /** The kernels, fastest first, and at the same index each one's results once it has been measured. */
  kernels: Kernel[];
  entries: (ComparisonRow | undefined)[];
}

/**
 * A sentence that compares the fastest kernel with the user kernel, or else with the next fastest for the same
 * operation.
 */
function LeadSummary({ route, kernels, entries }: Props): JSX.Element | null {
  const userKernel = userKernelAmong(kernels);
  const rival = kernels.findIndex(
    (kernel, i) =>
      i > 0 &&
      (userKernel && userKernel !== kernels[0]
        ? kernel === userKernel
        : rankedOperationOf(kernel) === rankedOperationOf(kernels[0])),
  );
  const sides = [0, rival].flatMap((i) => {
    const entry = entries[i];
    return entry ? [{ kernel: kernels[i], cycles: entry.bodyCycles, byClass: entry.bodyByClass }] : [];
  });
  if (sides.length < 2) return rival < 0 ? null : <p className="lead" />;
  const [ours, theirs] = sides.map(({ kernel }) => kernel);
  return (
    <p className="lead">
      {describeDifference(sides, 'body cycles')}{' '}
      {ours.baseline === theirs.id && ours.published && theirs.published && (
        <span className="derived">
          The published figures differ by {percent(1 - ours.published.cycles / theirs.published.cycles)}.{' '}
        </span>
      )}
      <RouteLink
        className="no-export"
        to={{ ...route, view: 'why', pair: [ours.id, theirs.id], cursor: undefined }}
      >
        See why
      </RouteLink>
    </p>
  );
}

const barTable = ({ question }: Job, entries: Props['entries'], catalog: Catalog): Table =>
  listed(`${question}: body cycles by class`, entries as ComparisonRow[], {
    Kernel: ({ kernel }) => catalog.labelOf(kernel),
    ...Object.fromEntries(
      CYCLE_CLASSES.map((name) => [
        CLASS_TITLES[name],
        ({ bodyByClass }: ComparisonRow) => bodyByClass[name],
      ]),
    ),
    'Cycles in all': ({ cycles }) => cycles,
    'Published cycles': ({ published }) => published?.cycles,
  });

/** Results arrive for one job at a time, so the other jobs' charts need not render again. */
const isSame = (a: Props, b: Props): boolean =>
  a.route === b.route &&
  a.kernels.length === b.kernels.length &&
  a.kernels.every((kernel, i) => kernel === b.kernels[i] && a.entries[i] === b.entries[i]);

/** The bar chart of one job. Each kernel's bar is split by instruction class, and a mark shows any published figure. */
export const Bars = memo(function Bars(props: Props): JSX.Element {
  const catalog = useCatalog();
  const { route, job, kernels, entries } = props;
  const metric = route.metric ?? 'cycles';
  const { label, counts } = METRICS[metric];
  const scale = Math.max(1, ...kernels.map((kernel, i) => extentOf(kernel, entries[i], counts)));
  const isFullyMeasured = entries.every((entry) => entry && isComplete(entry));
  const proofs = kernels.map(useProofStatus());
  const verdicts = groupBy(
    entries.flatMap((entry) => (entry ? verdictOf(entry.leaks) : [])),
    ({ kind }) => kind,
  );
  return (
    <Card
      title={job.question}
      exportOptions={
        isFullyMeasured
          ? {
              name: `${job.id}-${metric}`,
              seed: route.seed,
              asTables: () => [barTable(job, entries, catalog)],
            }
          : undefined
      }
    >
      <p className="legend">
        <span>Each bar is one run’s {label}:</span>
        <ClassLegend />
        {counts === 'cycles' && <Swatch tint="convention">call and saves</Swatch>}
        {kernels.some(({ published }) => published) && (
          <span className="key published">
            <i className="published-mark" /> published cycles
          </span>
        )}
        {entries.some((entry) => entry?.spread) && (
          <span className="key">
            <i className="whisker" /> min to max of {SPREAD_RUNS} seeds
          </span>
        )}
        {[...verdicts.values()].map(([verdict]) => (
          <LeakMark key={verdict.kind} verdict={verdict} />
        ))}
        {[...new Set(proofs)].map((status) => (
          <ProofMark key={status} status={status}>
            {PROOF_HEADLINES[status].toLowerCase()}
          </ProofMark>
        ))}
      </p>
      <div className="bars">
        {kernels.map((kernel, i) => (
          <Bar
            key={kernel.id}
            kernel={kernel}
            name={nameAmong(kernel, kernels)}
            entry={entries[i]}
            proof={proofs[i]}
            metric={metric}
            scale={scale}
          />
        ))}
      </div>
      <LeadSummary {...props} />
    </Card>
  );
}, isSame);
