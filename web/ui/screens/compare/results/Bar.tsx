import type { JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/survey';
import { type MetricName, METRICS } from '../../../../analysis/compare/metrics';
import { verdictOf } from '../../../../analysis/leaks/verdict';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../../avr/isa/instructions';
import type { ProofStatus } from '../../../../catalog/model/figures';
import type { Kernel } from '../../../../catalog/model/kernel';
import type { Published } from '../../../../catalog/papers/citations';
import { count, several, shortCount } from '../../../../lib/format';
import { Derived } from '../../../kit/Derived';
import { LeakMark } from '../../../kit/kernels/LeakMark';
import { ProofMark } from '../../../kit/kernels/ProofMark';
import { useCatalog } from '../../../state/catalog';
import { exploreRouteFor } from '../../../state/compare-selection';
import { RouteLink } from '../../../state/RouteLink';

type Counts = Published['counts'];

/** The minimum, mean and maximum. Body cycles differ from total cycles by a constant, so one spread serves both. */
function spreadOf(entry: ComparisonRow | undefined, counts: Counts): number[] | undefined {
  const spread = entry?.spread;
  return (
    spread && [spread.min, spread.mean, spread.max].map((cycles) => cycles - entry.cycles + entry[counts])
  );
}

/** The largest cycle count that a kernel's row must show: that of its bar, its published mark or its whisker. */
export const extentOf = ({ published }: Kernel, entry: ComparisonRow | undefined, counts: Counts): number =>
  Math.max(published?.cycles ?? 0, entry?.[counts] ?? 0, ...(spreadOf(entry, counts) ?? []));

interface Props {
  kernel: Kernel;
  name: string;
  entry?: ComparisonRow;
  proof: ProofStatus;
  metric: MetricName;
  /** The cycle count at the right end of the track. */
  scale: number;
}

export function Bar({ kernel, name, entry, proof, metric, scale }: Props): JSX.Element {
  const catalog = useCatalog();
  const { counts, of, format } = METRICS[metric];
  const { published } = kernel;
  const spread = spreadOf(entry, counts);
  const share = (cycles: number): string => `${(100 * cycles) / scale}%`;
  const text = (cycles: number): string => format(of(cycles));
  const isInCycles = metric === 'cycles' || metric === 'body';
  const exact = isInCycles ? count : text;
  return (
    <>
      <RouteLink
        className="bar-row"
        to={exploreRouteFor(kernel, entry?.inputs)}
        title={`Open ${catalog.labelOf(kernel.id)} in Explore`}
      >
        <span className="method">
          {entry && <LeakMark verdict={verdictOf(entry.leaks)} isIconOnly />} <ProofMark status={proof} />{' '}
          {name}
        </span>
        <b>{entry && text(entry[counts])}</b>
        <span className="track">
          {entry &&
            CYCLE_CLASSES.map((part) => (
              <span
                key={part}
                className={`segment tint-${part}`}
                style={{ width: share(entry.bodyByClass[part]) }}
                title={`${CLASS_TITLES[part]}: ${several(entry.bodyByClass[part], 'cycle')}`}
              >
                <span>{CLASS_TITLES[part]}</span>
              </span>
            ))}
          {entry && counts === 'cycles' && (
            <span className="convention" style={{ width: share(entry.cycles - entry.bodyCycles) }} />
          )}
          {spread && (
            <i className="whisker" style={{ left: share(spread[0]), width: share(spread[2] - spread[0]) }} />
          )}
          {published && <i className="published-mark" style={{ left: share(published.cycles) }} />}
          <span className="at-mark" style={{ left: share(extentOf(kernel, entry, counts)) }}>
            {published && (
              <span className="published" title={published.paper.citation}>
                {published.paper.short} {shortCount(published.cycles)}
                {!isInCycles && ' cycles'}
                {published.counts !== counts &&
                  (published.counts === 'cycles' ? ', with the call' : ', body')}
                {!isInCycles && <Derived>{text(published.cycles)}</Derived>}
              </span>
            )}
            {spread && (
              <span>
                mean {exact(spread[1])} ({exact(spread[0])} to {exact(spread[2])})
              </span>
            )}
          </span>
        </span>
      </RouteLink>
      {entry?.notes.map((note) => (
        <p key={note} className="bar-note muted">
          It {note}.
        </p>
      ))}
    </>
  );
}
