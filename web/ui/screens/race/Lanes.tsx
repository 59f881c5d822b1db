import type { JSX } from 'react';
import { count, duration, several, shortCount } from '../../../lib/format';
import { type RaceLane, PART_TITLES, progressAt } from '../../../analysis/cost/race';
import { CLOCK_HZ } from '../../../avr/isa/chip';
import type { PlainCurve } from '../../../catalog/model/curves';
import type { Published } from '../../../catalog/papers/citations';
import { Powers } from '../../kit/kernels/Powers';
import { Verdict } from '../../kit/Verdict';
import { exploreRoute } from '../../../routes/route';
import { RouteLink } from '../../state/RouteLink';
import { tintOfPart } from './tints';

const RANKS = ['1st', '2nd', '3rd', '4th'];

const publishedOf = ({ run }: RaceLane): Published => run.kernel.published as Published;

interface Props {
  lane: RaceLane;
  cursor: number;
  rank: number;
  /** The cycles that the whole track stands for. */
  scale: number;
}

function OneLane({ lane, cursor, rank, scale }: Props): JSX.Element {
  const { run, bits } = lane;
  const { title, kind, definition } = run.kernel.family as PlainCurve;
  const published = publishedOf(lane);
  const { parts, rest, bitsDone } = progressAt(lane, cursor);
  const isOver = cursor >= run.cycles;
  const share = (cycles: number): string => `${(100 * cycles) / scale}%`;

  return (
    <section className="lane" aria-label={title}>
      <div className="lane-heading">
        <h2>
          <RouteLink to={{ ...exploreRoute(run.kernel), cursor: isOver ? undefined : cursor }}>
            {title}
          </RouteLink>{' '}
          <span className="muted">{kind} field</span>
        </h2>
        <p className="muted">
          <Powers text={definition} />
        </p>
        <p>
          <b>{count(run.figures.flashBytes)} B</b> flash{' '}
          <span className="published">paper: {(published.flashBytes ?? 0) / 1000} kB</span>
        </p>
      </div>
      <div className="track">
        <div className="course" style={{ width: share(run.cycles) }} />
        {parts.map(({ letter, cycles }) => (
          <span key={letter} className={`stretch ${tintOfPart(letter)}`} style={{ width: share(cycles) }}>
            {cycles > 0.008 * (letter.length + 0.5) * scale && letter}
          </span>
        ))}
        <span className="stretch tint-none" style={{ width: share(rest) }} />
        <span className="mark" style={{ left: share(published.cycles) }} />
      </div>
      <p className="cycle-breakdown">
        {parts.map(({ letter, done }) => (
          <span
            key={letter}
            className={tintOfPart(letter)}
            title={`Each ${PART_TITLES[letter]} takes this many cycles, on average`}
          >
            <b>
              {count(done)} {letter}
            </b>{' '}
            × {count(lane.parts[letter].each)}
            <span className="plus muted">+</span>
          </span>
        ))}
        <span title="Cycles for passing arguments, for the loop itself, and for copying values">
          {count(rest)} <span className="muted">between calls</span>
        </span>
      </p>
      <div className="outcome">
        <p>
          <b className="total">{count(Math.min(cursor, run.cycles))}</b> cycles
        </p>
        <p>
          {isOver ? (
            <Verdict ok={run.matches}>
              {RANKS[rank]}, in {duration(run.cycles / CLOCK_HZ)}
            </Verdict>
          ) : (
            `${bitsDone} of ${several(bits, 'key bit')}`
          )}
        </p>
        <p className="published">paper: {shortCount(published.cycles)}</p>
      </div>
    </section>
  );
}

/** One bar for each ladder. Its length is the cycles so far, split by field operation. */
export function Lanes({ lanes, cursor }: { lanes: RaceLane[]; cursor: number }): JSX.Element {
  const scale = Math.max(...lanes.flatMap((lane) => [lane.run.cycles, publishedOf(lane).cycles]));
  return (
    <div className="lanes">
      {lanes.map((lane) => (
        <OneLane
          key={lane.run.kernel.id}
          lane={lane}
          cursor={cursor}
          rank={lanes.filter(({ run }) => run.cycles < lane.run.cycles).length}
          scale={scale}
        />
      ))}
    </div>
  );
}
