import { type JSX, memo } from 'react';
import { kernelOf } from '../../../analysis/base/calls';
import { count } from '../../../lib/format';
import type { Lane, Letter } from '../../../analysis/cost/race';
import { exploreRoute } from '../../../routes/route';
import { RouteLink } from '../../state/RouteLink';
import { tintOfPart } from './tints';

const SHOWN: Letter[] = ['M', 'S', 'A'];

/** One call of a field operation, as a bar that leads to its kernel. */
function Cost({ lane, letter, most }: { lane: Lane; letter: Letter; most: number }): JSX.Element {
  const { each, calls } = lane.parts[letter];
  const kernel = kernelOf(lane.run, calls[0]);
  return (
    <td className="cost">
      <RouteLink to={exploreRoute(kernel)} title={kernel?.title}>
        {count(each)}
      </RouteLink>
      <span className={`bar ${tintOfPart(letter)}`} style={{ width: (90 * each) / most }} />
    </td>
  );
}

/** What each operation costs, and the field calls of one key bit to scale. */
export const Why = memo(function Why({ lanes }: { lanes: Lane[] }): JSX.Element {
  const dearest = Math.max(...lanes.map(({ parts }) => parts.M.each));
  const longest = Math.max(...lanes.map(({ bit }) => bit.cycles));
  return (
    <table className="data why">
      <thead>
        <tr>
          <th>Why</th>
          {SHOWN.map((letter) => (
            <th key={letter}>One {letter}</th>
          ))}
          <th>One key bit</th>
          <th>Its field calls, in order and to scale</th>
          <th>Cycles</th>
          <th>Bits</th>
        </tr>
      </thead>
      <tbody>
        {lanes.map((lane) => (
          <tr key={lane.run.kernel.id}>
            <td>{lane.run.kernel.family.title}</td>
            {SHOWN.map((letter) => (
              <Cost key={letter} lane={lane} letter={letter} most={dearest} />
            ))}
            <td>{SHOWN.map((letter) => `${lane.parts[letter].perBit}${letter}`).join(' + ')}</td>
            <td className="calls">
              {lane.bit.letters.map((letter, n) => (
                <span
                  key={n}
                  className={`stretch ${tintOfPart(letter)}`}
                  style={{ width: `${(100 * lane.parts[letter].each) / longest}%` }}
                >
                  {lane.parts[letter].each > 0.02 * longest && letter}
                </span>
              ))}
            </td>
            <td>{count(lane.bit.cycles)}</td>
            <td>{lane.bits}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
