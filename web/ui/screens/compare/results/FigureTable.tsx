import { type JSX, memo, type ReactNode } from 'react';
import { type ComparisonRow, type UnrankedKernel, isRight } from '../../../../analysis/compare/entry';
import { ENTRY_COLUMNS, SPREAD_COLUMNS } from '../../../../analysis/compare/tables';
import { count } from '../../../../lib/format';
import { verdictOf } from '../../../../analysis/leaks/verdict';
import { type ColumnOf, textOf } from '../../../../lib/table';
import { labelOf } from '../../../../catalog/catalog';
import { LeakMark } from '../../../kit/kernels/LeakMark';
import { Verdict } from '../../../kit/Verdict';
import { replaceRoute } from '../../../state/navigation';
import { type CompareRoute, labRoute, leaksRoute } from '../../../../routes/route';
import { RouteLink } from '../../../state/RouteLink';
import { exploring } from '../../../state/compare-selection';

/** There is no room for the spread's columns, which get a line of their own. */
const COLUMNS = ENTRY_COLUMNS.filter((column) => !SPREAD_COLUMNS.includes(column));

function shown(entry: ComparisonRow, column: ColumnOf<ComparisonRow>): ReactNode {
  const text = textOf(column.cell(entry), column);
  if (column.key === 'kernel')
    return (
      <>
        <RouteLink to={exploring(entry.kernel, entry.inputs)}>{text}</RouteLink>
        {entry.deliberatelyLeaky && <div className="muted">deliberately leaky</div>}
      </>
    );
  if (column.key === 'leaks')
    return (
      <RouteLink to={leaksRoute(entry.kernel)}>
        <LeakMark verdict={verdictOf(entry.leaks)} isAlone />
      </RouteLink>
    );
  if (column.key === 'published')
    return (
      <span className="published" title={entry.published?.source}>
        {text}
      </span>
    );
  return column.key === 'reference' ? <Verdict ok={isRight(entry)}>{text}</Verdict> : text;
}

const Rows = memo(function Rows({ entry }: { entry: ComparisonRow }): JSX.Element {
  const { spread } = entry;
  return (
    <>
      <tr>
        {COLUMNS.map((column) => (
          <td key={column.key}>{shown(entry, column)}</td>
        ))}
      </tr>
      {spread && (
        <tr className="spread muted">
          <td>over {spread.runs} seeds</td>
          <td colSpan={COLUMNS.length - 1}>
            mean {count(spread.mean)} · min {count(spread.min)} · max {count(spread.max)}
          </td>
        </tr>
      )}
    </>
  );
});

function FailedRow({ kernel, reason }: UnrankedKernel): JSX.Element {
  return (
    <tr className="failed">
      <td>
        <RouteLink to={labRoute(kernel)}>{labelOf(kernel)}</RouteLink>
      </td>
      <td colSpan={COLUMNS.length - 1}>
        <Verdict ok={false}>Not ranked.</Verdict> {reason}
      </td>
    </tr>
  );
}

interface Props {
  route: CompareRoute;
  /** In order already. */
  entries: ComparisonRow[];
  failures: UnrankedKernel[];
}

export function FigureTable({ route, entries, failures }: Props): JSX.Element {
  const orderOf = (key: string): 'ascending' | 'descending' | undefined =>
    route.sort === key ? 'ascending' : route.sort === `-${key}` ? 'descending' : undefined;
  return (
    <div className="figure-table wide" tabIndex={0} role="group" aria-label="The table of figures">
      <table className="data">
        <thead>
          <tr>
            {COLUMNS.map(({ key, title }) => (
              <th key={key} aria-sort={orderOf(key)}>
                <button
                  type="button"
                  onClick={() => replaceRoute({ ...route, sort: route.sort === key ? `-${key}` : key })}
                >
                  {title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <Rows key={entry.kernel} entry={entry} />
          ))}
          {failures.map((failure) => (
            <FailedRow key={failure.kernel} {...failure} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
