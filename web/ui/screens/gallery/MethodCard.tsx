import { type JSX, memo } from 'react';
import { rootOf } from '../../../analysis/base/calls';
import { countsAt } from '../../../analysis/product/progress';
import { rhombusOf } from '../../../analysis/product/rhombus';
import { operationOf } from '../../../catalog/model/specification';
import { count } from '../../../lib/format';
import { exploreRoute } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { Verdict } from '../../kit/Verdict';
import { Miniature } from '../../pictures/rhombus/Miniature';
import { RouteLink } from '../../state/RouteLink';

const ORDINALS = ['1st', '2nd', '3rd'];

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
