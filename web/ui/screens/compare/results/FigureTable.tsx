import { type JSX, type ReactNode, useMemo } from 'react';
import { type ComparisonRow, isRight, type UnrankedKernel } from '../../../../analysis/compare/survey';
import { entryColumns, SPREAD_COLUMNS } from '../../../../analysis/compare/tables';
import { verdictOf } from '../../../../analysis/leaks/verdict';
import { BUILT_IN, Catalog } from '../../../../catalog/catalog';
import { count } from '../../../../lib/format';
import type { ColumnOf } from '../../../../lib/table';
import { type CompareRoute, labRoute, leaksRoute } from '../../../../routes/route';
import { Verdict } from '../../../kit/Verdict';
import { LeakMark } from '../../../kit/kernels/LeakMark';
import { type DataColumn, DataTable } from '../../../kit/tables/DataTable';
import { RouteLink } from '../../../state/RouteLink';
import { useCatalog } from '../../../state/catalog';
import { exploreRouteFor } from '../../../state/compare-selection';
import { replaceRoute } from '../../../state/navigation';

/** There is no room for the columns of the mean, minimum and maximum, so `spreadRow` shows those. */
const columnsOf = (catalog: Catalog): ColumnOf<ComparisonRow>[] =>
  entryColumns(catalog).filter((column) => !SPREAD_COLUMNS.includes(column));

/** A row of notes has a name in the first column, and its text across all the others. */
const NOTE_SPAN = columnsOf(BUILT_IN).length - 1;

function renderCell(
  entry: ComparisonRow,
  column: ColumnOf<ComparisonRow>,
  text: string,
  catalog: Catalog,
): ReactNode {
  if (column.key === 'kernel')
    return (
      <>
        <RouteLink to={exploreRouteFor(catalog.get(entry.kernel), entry.inputs)}>{text}</RouteLink>
        {entry.deliberatelyLeaky && <div className="muted">deliberately leaky</div>}
      </>
    );
  if (column.key === 'leaks')
    return (
      <RouteLink to={leaksRoute(entry.kernel)}>
        <LeakMark verdict={verdictOf(entry.leaks)} isIconOnly />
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

/** The row below a kernel whose time depends on its inputs. */
const spreadRow = ({ spread }: ComparisonRow): ReactNode =>
  spread && (
    <tr className="spread muted">
      <td>over {spread.runs} seeds</td>
      <td colSpan={NOTE_SPAN}>
        mean {count(spread.mean)} · min {count(spread.min)} · max {count(spread.max)}
      </td>
    </tr>
  );

function FailedRow({ kernel, reason }: UnrankedKernel): JSX.Element {
  const catalog = useCatalog();
  return (
    <tr className="failed">
      <td>
        <RouteLink to={labRoute(kernel)}>{catalog.labelOf(kernel)}</RouteLink>
      </td>
      <td colSpan={NOTE_SPAN}>
        <Verdict ok={false}>Not ranked.</Verdict> {reason}
      </td>
    </tr>
  );
}

interface Props {
  route: CompareRoute;
  /** The rows, already sorted. */
  entries: ComparisonRow[];
  failures: UnrankedKernel[];
}

export function FigureTable({ route, entries, failures }: Props): JSX.Element {
  const catalog = useCatalog();
  const columns = useMemo(
    () =>
      columnsOf(catalog).map((column): DataColumn<ComparisonRow> => {
        const { key, title } = column;
        const order = route.sort === key ? 'ascending' : route.sort === `-${key}` ? 'descending' : undefined;
        const sort = order === 'ascending' ? `-${key}` : key;
        return {
          ...column,
          heading: (
            <button type="button" onClick={() => replaceRoute({ ...route, sort })}>
              {title}
            </button>
          ),
          headingProps: { 'aria-sort': order },
          render: (entry, text) => renderCell(entry, column, text, catalog),
        };
      }),
    [catalog, route],
  );
  return (
    <div className="figure-table wide" tabIndex={0} role="group" aria-label="The table of figures">
      <DataTable columns={columns} items={entries} rowKey={({ kernel }) => kernel} rowsAfter={spreadRow}>
        {failures.length > 0 && failures.map((failure) => <FailedRow key={failure.kernel} {...failure} />)}
      </DataTable>
    </div>
  );
}
