import { type JSX, memo, type ReactNode } from 'react';
import { type ComparisonRow, isRight, type UnrankedKernel } from '../../../../analysis/compare/entry';
import { entryColumns, SPREAD_COLUMNS } from '../../../../analysis/compare/tables';
import { verdictOf } from '../../../../analysis/leaks/verdict';
import { Catalog } from '../../../../catalog/catalog';
import { count } from '../../../../lib/format';
import { type ColumnOf, textOf } from '../../../../lib/table';
import { type CompareRoute, labRoute, leaksRoute } from '../../../../routes/route';
import { LeakMark } from '../../../kit/kernels/LeakMark';
import { Verdict } from '../../../kit/Verdict';
import { useCatalog } from '../../../state/catalog';
import { exploring } from '../../../state/compare-selection';
import { replaceRoute } from '../../../state/navigation';
import { RouteLink } from '../../../state/RouteLink';

/** There is no room for the spread's columns, which get a line of their own. */
const columnsOf = (catalog: Catalog): ColumnOf<ComparisonRow>[] =>
  entryColumns(catalog).filter((column) => !SPREAD_COLUMNS.includes(column));

function shown(entry: ComparisonRow, column: ColumnOf<ComparisonRow>, catalog: Catalog): ReactNode {
  const text = textOf(column.cell(entry), column);
  if (column.key === 'kernel')
    return (
      <>
        <RouteLink to={exploring(catalog.get(entry.kernel), entry.inputs)}>{text}</RouteLink>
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
  const catalog = useCatalog();
  const { spread } = entry;
  return (
    <>
      <tr>
        {columnsOf(catalog).map((column) => (
          <td key={column.key}>{shown(entry, column, catalog)}</td>
        ))}
      </tr>
      {spread && (
        <tr className="spread muted">
          <td>over {spread.runs} seeds</td>
          <td colSpan={columnsOf(catalog).length - 1}>
            mean {count(spread.mean)} · min {count(spread.min)} · max {count(spread.max)}
          </td>
        </tr>
      )}
    </>
  );
});

function FailedRow({ kernel, reason }: UnrankedKernel): JSX.Element {
  const catalog = useCatalog();
  return (
    <tr className="failed">
      <td>
        <RouteLink to={labRoute(kernel)}>{catalog.labelOf(kernel)}</RouteLink>
      </td>
      <td colSpan={columnsOf(catalog).length - 1}>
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
  const catalog = useCatalog();
  const orderOf = (key: string): 'ascending' | 'descending' | undefined =>
    route.sort === key ? 'ascending' : route.sort === `-${key}` ? 'descending' : undefined;
  return (
    <div className="figure-table wide" tabIndex={0} role="group" aria-label="The table of figures">
      <table className="data">
        <thead>
          <tr>
            {columnsOf(catalog).map(({ key, title }) => (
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
