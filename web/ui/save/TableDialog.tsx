import { type JSX, useState } from 'react';
import { count } from '../../lib/format';
import { isNumeric, type Table } from '../../lib/table';
import { Dialog } from '../kit/Dialog';
import { dataColumnsOf, DataTable } from '../kit/tables/DataTable';

/** Tables are paged, since the longest multiplication has 65,536 MULs, each with a row. */
const PAGE_ROWS = 300;

function Paged({ table }: { table: Table }): JSX.Element {
  const [first, setFirst] = useState(0);
  const { title, rows } = table;
  const columns = dataColumnsOf(table).map((column, i) => {
    const props = isNumeric(table, i) ? undefined : { className: 'is-text' };
    return { ...column, headingProps: props, cellProps: () => props };
  });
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
      <DataTable caption={title} columns={columns} items={rows.slice(first, end)} />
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
