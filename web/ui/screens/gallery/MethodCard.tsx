import { type JSX, memo, useMemo } from 'react';
import { rootOf } from '../../../analysis/base/calls';
import { countsAt } from '../../../analysis/product/progress';
import { type Dot, type Rhombus, rhombusOf } from '../../../analysis/product/rhombus';
import { operationOf } from '../../../catalog/model/specification';
import { groupBy } from '../../../lib/collections';
import { count } from '../../../lib/format';
import { exploreRoute } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import type { Size } from '../../kit/hooks/useSize';
import { Verdict } from '../../kit/Verdict';
import { Blocks } from '../../pictures/rhombus/Blocks';
import { geometryOf, pointsPath } from '../../pictures/rhombus/geometry';
import '../../pictures/rhombus/rhombus.css';
import { RouteLink } from '../../state/RouteLink';

const ORDINALS = ['1st', '2nd', '3rd'];

const tintOfDot = ({ loaded, depth }: Dot): string =>
  loaded > 0 ? 'tint-load' : `depth-${Math.min(depth, 1)}`;

interface MiniatureProps extends Size {
  rhombus: Rhombus;
  /** The number of MULs that have been executed. */
  done: number;
  isOver: boolean;
}

/** A small rhombus. Thousands of dots change in each animation frame, so all dots of one colour share one path. */
const Miniature = memo(function Miniature({
  rhombus,
  done,
  isOver,
  width,
  height,
}: MiniatureProps): JSX.Element {
  const geometry = useMemo(() => geometryOf(rhombus, { width, height }, true), [rhombus, width, height]);
  const all = useMemo(() => pointsPath(rhombus.dots, geometry), [rhombus, geometry]);
  const size = 2 * geometry.radius;
  const reached = rhombus.dots.slice(0, done);
  const current = isOver ? undefined : reached.at(-1);
  const [cx, cy] = current ? geometry.at(current.i, current.j) : [];
  return (
    <>
      <svg className="still" width={width} height={height} aria-hidden>
        <Blocks rhombus={rhombus} geometry={geometry} />
        <path className="discs" strokeWidth={0.6 * size} d={all} />
      </svg>
      <svg className="moving" width={width} height={height} aria-hidden>
        {[...groupBy(reached, tintOfDot)].map(([tint, dots]) => (
          <path
            key={tint}
            className={`discs is-done ${tint}`}
            strokeWidth={size}
            d={pointsPath(dots, geometry)}
          />
        ))}
        {current && (
          <g className="pointer">
            <circle cx={cx} cy={cy} r={geometry.radius + 3} />
          </g>
        )}
      </svg>
    </>
  );
});

interface Props {
  run: Run;
  cursor: number;
  rank: number;
  /** The cycles of the slowest method, to which each bar is scaled. */
  longest: number;
}

/** One method in the gallery. It is a link to the same cycle in Explore. */
export const MethodCard = memo(function Exhibit({ run, cursor, rank, longest }: Props): JSX.Element {
  const { kernel, cycles, matches } = run;
  const rhombus = rhombusOf(run, rootOf(run));
  const { muls, loads, stores } = countsAt(rhombus, cursor);
  const isOver = cursor >= cycles;
  return (
    <RouteLink
      className="method-card"
      to={{ ...exploreRoute(kernel), cursor: isOver ? undefined : cursor }}
      title={kernel.description}
    >
      <h2>
        {kernel.method} <span className="muted">{operationOf(kernel).title.toLowerCase()}</span>
      </h2>
      <p className="method-cycles">
        <b>{count(cursor)}</b> cycles
        {isOver && (
          <Verdict ok={matches}>{matches ? (ORDINALS.at(rank - 1) ?? `${rank}th`) : 'wrong result'}</Verdict>
        )}
      </p>
      <AutoSizer className="rhombus">
        {(room) => <Miniature rhombus={rhombus} done={muls} isOver={isOver} {...room} />}
      </AutoSizer>
      <dl>
        {Object.entries({ MULs: muls, loads, stores }).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count(value)}</dd>
          </div>
        ))}
      </dl>
      <i className="elapsed" style={{ transform: `scaleX(${cursor / longest})` }} />
    </RouteLink>
  );
});
