import { type JSX, memo } from 'react';
import { kernelOf } from '../../../analysis/base/calls';
import { type Letter, PART_NAMES, type RaceLane } from '../../../analysis/cost/race';
import { count } from '../../../lib/format';
import { exploreRoute } from '../../../routes/route';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { RouteLink } from '../../state/RouteLink';
import { tintOfPart } from './tints';

const SHOWN: Letter[] = ['M', 'S', 'A'];
const SIGNS: Partial<Record<Letter, string>> = { M: '×', S: 'x²', A: '+' };

/** The mean cycles of one field operation, as a bar and a link to its kernel. */
function Cost({ lane, letter, most }: { lane: RaceLane; letter: Letter; most: number }): JSX.Element {
  const { each, calls } = lane.parts[letter];
  const kernel = kernelOf(lane.run, calls[0]);
  return (
    <>
      <RouteLink to={exploreRoute(kernel)} title={kernel?.title}>
        {count(each)}
      </RouteLink>
      <span className={`bar ${tintOfPart(letter)}`} style={{ width: (60 * each) / most }} />
    </>
  );
}

/** A table of each field operation's cost, with the calls for one key bit drawn to scale. */
export const CostTable = memo(function Why({ lanes }: { lanes: RaceLane[] }): JSX.Element {
  const maxCycles = Math.max(...lanes.map(({ parts }) => parts.M.each));
  const longest = Math.max(...lanes.map(({ bit }) => bit.cycles));
  // The sign is left out where a call's bar is too narrow for it.
  const labelOf = (lane: RaceLane, letter: Letter): string =>
    lane.parts[letter].each > 0.02 * longest ? (SIGNS[letter] ?? '') : '';
  const columns: DataColumn<RaceLane>[] = [
    { title: 'Why', cell: ({ run }) => run.kernel.family.title },
    ...SHOWN.map((letter): DataColumn<RaceLane> => ({
      title: `One ${PART_NAMES[letter]} (${SIGNS[letter]})`,
      cell: ({ parts }) => Math.round(parts[letter].each),
      cellProps: () => ({ className: 'cost' }),
      render: (lane) => <Cost lane={lane} letter={letter} most={maxCycles} />,
    })),
    {
      title: 'One key bit',
      cell: ({ parts }) =>
        Object.values(parts)
          .filter(({ perBit }) => perBit > 0)
          .map(({ letter, perBit }) => `${perBit} ${PART_NAMES[letter]}`)
          .join(' + '),
    },
    {
      title: 'Its field calls, in order and to scale',
      cell: (lane) =>
        lane.bit.letters
          .map((letter) => labelOf(lane, letter))
          .filter(Boolean)
          .join(' '),
      cellProps: () => ({ className: 'calls' }),
      render: (lane) =>
        lane.bit.letters.map((letter, n) => (
          <span
            key={n}
            className={`stretch ${tintOfPart(letter)}`}
            style={{ width: `${(100 * lane.parts[letter].each) / longest}%` }}
          >
            {labelOf(lane, letter)}
          </span>
        )),
    },
    { title: 'Cycles', cell: ({ bit }) => Math.round(bit.cycles) },
    { title: 'Bits', cell: ({ bits }) => bits },
  ];
  return <DataTable className="cost-table" columns={columns} items={lanes} />;
});
