import type { JSX, ReactNode } from 'react';
import { count, duration, energy } from '../../analysis/format';
import { Verdict } from '../shared/Verdict';
import { adjust } from '../shell/navigation';
import { type ComparePlace, explorePlace } from '../shell/place';
import { PlaceLink } from '../shell/PlaceLink';
import type { Entry } from './useRaces';

interface Column {
  /** As the address names it. */
  key: string;
  title: string;
  value(entry: Entry): number | string;
  show(entry: Entry): ReactNode;
}

const numeric = (key: string, title: string, value: (entry: Entry) => number, format = count): Column => ({
  key,
  title,
  value,
  show: (entry) => format(value(entry)),
});

const COLUMNS: Column[] = [
  {
    key: 'kernel',
    title: 'Kernel',
    value: ({ kernel }) => kernel,
    show: ({ kernel, inputs }) => <PlaceLink to={{ ...explorePlace(kernel), inputs }}>{kernel}</PlaceLink>,
  },
  numeric('cycles', 'Cycles', (entry) => entry.cycles),
  numeric('body', 'Body', (entry) => entry.bodyCycles),
  {
    key: 'published',
    title: 'Published',
    value: ({ published }) => published?.cycles ?? 0,
    show: ({ published }) => published && <span className="published">{count(published.cycles)}</span>,
  },
  numeric('muls', 'MULs', (entry) => entry.muls),
  numeric('loads', 'Loads', (entry) => entry.loads),
  numeric('stores', 'Stores', (entry) => entry.stores),
  {
    ...numeric('flash', 'Flash, B', (entry) => entry.flashBytes),
    show: ({ flashBytes, published }) => (
      <>
        {published?.flashBytes && <span className="published">({count(published.flashBytes)})</span>}{' '}
        {count(flashBytes)}
      </>
    ),
  },
  numeric('stack', 'Stack, B', (entry) => entry.stackBytes),
  numeric('time', 'Time', (entry) => entry.seconds, duration),
  numeric('energy', 'Energy', (entry) => entry.millijoules, energy),
  { key: 'timing', title: 'Timing', value: ({ timing }) => timing, show: ({ timing }) => timing },
  { key: 'engine', title: 'Engine', value: ({ engine }) => engine, show: ({ engine }) => engine },
  {
    key: 'reference',
    title: 'Reference',
    value: ({ reference }) => reference,
    show: ({ reference }) => <Verdict ok={reference === 'match'}>{reference}</Verdict>,
  },
];

export function FigureTable({
  place,
  entries,
}: {
  place: ComparePlace;
  entries: Record<string, Entry>;
}): JSX.Element {
  const order = place.sort?.startsWith('-') ? -1 : 1;
  const sorted = COLUMNS.find(({ key }) => key === place.sort?.replace(/^-/, ''));
  const rows = Object.values(entries).sort((a, b) => {
    const [x, y] = [sorted?.value(a) ?? 0, sorted?.value(b) ?? 0];
    return x === y ? 0 : x < y ? -order : order;
  });

  return (
    <div className="figure-table" tabIndex={0} role="group" aria-label="All figures">
      <table className="data">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th
                key={column.key}
                aria-sort={column === sorted ? (order > 0 ? 'ascending' : 'descending') : undefined}
              >
                <button
                  type="button"
                  onClick={() =>
                    adjust({ ...place, sort: column === sorted && order > 0 ? `-${column.key}` : column.key })
                  }
                >
                  {column.title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((entry) => (
            <tr key={entry.kernel}>
              {COLUMNS.map(({ key, show }) => (
                <td key={key}>{show(entry)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
