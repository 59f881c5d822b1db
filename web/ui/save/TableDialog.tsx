import { type JSX, useState } from 'react';
import { count } from '../../lib/format';
import { isNumeric, type Table, textOf } from '../../lib/table';
import { Dialog } from '../kit/Dialog';

/** The longest product has 65,536 MULs. */
const PAGE_ROWS = 300;

function Paged({ table }: { table: Table }): JSX.Element {
  const [first, setFirst] = useState(0);
  const { title, columns, rows } = table;
  const kinds = columns.map((_, i) => (isNumeric(table, i) ? undefined : 'is-text'));
  const end = Math.min(rows.length, first + PAGE_ROWS);
  return (
    <section tabIndex={0} aria-label={title}>
      {rows.length > PAGE_ROWS && (
        <p className="controls">
          <button
            type="button"
            className="button small"
            onClick={() => setFirst(end < rows.length ? end : 0)}
          >
            {end < rows.length ? 'Next rows' : 'First rows'}
          </button>
          <span role="status">
            Rows {count(first + 1)} to {count(end)} of {count(rows.length)}
          </span>
        </p>
      )}
      <table className="data">
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i} scope="col" className={kinds[i]}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(first, end).map((row, n) => (
            <tr key={first + n}>
              {columns.map((column, i) => (
                <td key={i} className={kinds[i]}>
                  {textOf(row[i], column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function TableDialog({ tables, onClose }: { tables: Table[]; onClose(): void }): JSX.Element {
  return (
    <Dialog title="This picture as a table" className="as-table" onClose={onClose}>
      {tables.map((table, i) => (
        <Paged key={i} table={table} />
      ))}
    </Dialog>
  );
}
