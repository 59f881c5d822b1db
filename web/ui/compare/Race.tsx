import type { JSX } from 'react';
import { CLASS_TITLES, count, percent, shortCount, signedCount } from '../../analysis/format';
import { CYCLE_CLASSES } from '../../avr/instructions';
import { type Kernel, OPERATION_TITLES } from '../../catalog/kernel';
import { explorePlace } from '../shell/place';
import { PlaceLink } from '../shell/PlaceLink';
import type { Entry } from './useRaces';

/** Room at the right of the longest bar or mark, for its label. */
const HEADROOM = 1.2;

function Lane({ kernel, entry, scale }: { kernel: Kernel; entry?: Entry; scale: number }): JSX.Element {
  const { published } = kernel;
  const width = (cycles: number): string => `${(100 * cycles) / scale}%`;
  return (
    <PlaceLink
      className="lane"
      to={{ ...explorePlace(kernel.id), inputs: entry?.inputs ?? {} }}
      title="Open in Explore"
    >
      <span className="method">{kernel.method}</span>
      <b>{entry && shortCount(entry[published?.counts ?? 'cycles'])}</b>
      <span className="track">
        {entry &&
          CYCLE_CLASSES.map((name) => (
            <span
              key={name}
              className={`segment tint-${name}`}
              style={{ width: width(entry.bodyByClass[name]) }}
              title={`${CLASS_TITLES[name]}: ${count(entry.bodyByClass[name])} cycles`}
            >
              {entry.bodyByClass[name] > 0.06 * scale &&
                `${CLASS_TITLES[name]} ${shortCount(entry.bodyByClass[name])}`}
            </span>
          ))}
        {published && (
          <span className="published at-mark" style={{ left: width(published.cycles) }}>
            <i className="published-mark" /> {published.paper.short} {shortCount(published.cycles)}
          </span>
        )}
      </span>
    </PlaceLink>
  );
}

function Difference({
  kernels,
  ours,
  theirs,
}: {
  kernels: readonly Kernel[];
  ours: Entry;
  theirs: Entry;
}): JSX.Element {
  const saved = theirs.bodyCycles - ours.bodyCycles;
  const changes = CYCLE_CLASSES.map(
    (name) => [name, ours.bodyByClass[name] - theirs.bodyByClass[name]] as const,
  );
  const [paper, rival] = kernels.map(({ published }) => published?.cycles);
  return (
    <p>
      <b>
        {kernels[0].method} takes {count(Math.abs(saved))} cycles {saved < 0 ? 'more' : 'fewer'} (
        {percent(Math.abs(saved) / theirs.bodyCycles)})
      </b>
      :{' '}
      {changes
        .filter(([, change]) => change !== 0)
        .map(([name, change]) => `${CLASS_TITLES[name]} ${signedCount(change)}`)
        .join(', ')}
      .{' '}
      {paper && rival && (
        <span className="published">The published figures differ by {percent(1 - paper / rival)}.</span>
      )}
    </p>
  );
}

/** One job: a bar for each kernel, split by instruction class, with the published figure as a mark. */
export function Race({
  kernels,
  entries,
}: {
  kernels: readonly Kernel[];
  entries: Record<string, Entry | undefined>;
}): JSX.Element {
  const [ours, theirs] = kernels.map(({ id }) => entries[id]);
  const lengths = kernels.flatMap(({ id, published }) => [published?.cycles ?? 0, entries[id]?.cycles ?? 0]);
  const { operation, family, published } = kernels[0];
  return (
    <section className="race" aria-label={OPERATION_TITLES[operation]}>
      <header>
        <h2>
          {OPERATION_TITLES[operation]}{' '}
          <span className="muted">
            {family.title}, {published?.counts === 'bodyCycles' ? 'body cycles' : 'cycles'}
          </span>
        </h2>
        {ours && theirs && <Difference kernels={kernels} ours={ours} theirs={theirs} />}
      </header>
      {kernels.map((kernel) => (
        <Lane
          key={kernel.id}
          kernel={kernel}
          entry={entries[kernel.id]}
          scale={HEADROOM * Math.max(...lengths)}
        />
      ))}
    </section>
  );
}
