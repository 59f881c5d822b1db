import { type JSX, memo } from 'react';
import { lineTableOf } from '../../../analysis/program/line-table';
import type { Run } from '../../../run/run';
import { dataColumnsOf, DataTable } from '../../kit/tables/DataTable';

const SOURCE_CELL = { className: 'source-text' };

/** What each line of a curve program costs. */
export const LineCosts = memo(function LineCosts({ run }: { run: Run }): JSX.Element {
  const table = lineTableOf(run);
  const columns = dataColumnsOf(table).map((column, i) =>
    table.columns[i].key === 'source'
      ? { ...column, headingProps: SOURCE_CELL, cellProps: () => SOURCE_CELL }
      : column,
  );
  return (
    <div className="line-table" tabIndex={0} role="group" aria-label={table.title}>
      <p className="muted">{table.note}</p>
      <DataTable label={table.title} columns={columns} items={table.rows} />
    </div>
  );
});
