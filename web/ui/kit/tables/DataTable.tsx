import { type HTMLAttributes, type JSX, memo, type ReactNode, type ThHTMLAttributes } from 'react';
import { groupBy } from '../../../lib/collections';
import { type Cell, type ColumnOf, type Table, textOf } from '../../../lib/table';
import { classes } from '../classes';
import { useRegisteredTable } from './TableScope';

type CellProps = ThHTMLAttributes<HTMLTableCellElement>;

/** A column of the table model, with how it looks on screen. An export holds only `title` and the values of `cell`. */
export interface DataColumn<T> extends Omit<ColumnOf<T>, 'key'> {
  /** Draws a cell in place of its plain text. */
  render?(item: T, text: string): ReactNode;
  /** A cell with a `scope` is a row header, and one with a `colSpan` hides the cells that it covers. */
  cellProps?(item: T): CellProps | undefined;
  /** Drawn in place of the title. `null` leaves the heading blank. */
  heading?: ReactNode;
  headingProps?: CellProps;
}

/** The columns that draw a finished table, whose rows are then the items. */
export const dataColumnsOf = ({ columns }: Table): DataColumn<Cell[]>[] =>
  columns.map((column, i) => ({ ...column, cell: (row) => row[i] }));

/** Draws one row's cells, and skips those that an earlier cell spans. */
function drawCells(cells: CellProps[], isHeading: boolean): JSX.Element[] {
  const drawn: JSX.Element[] = [];
  for (let i = 0; i < cells.length; i += cells[i].colSpan ?? 1) {
    const { scope, children } = cells[i];
    if (isHeading && children !== null) drawn.push(<th key={i} scope="col" {...cells[i]} />);
    else drawn.push(scope ? <th key={i} {...cells[i]} /> : <td key={i} {...cells[i]} />);
  }
  return drawn;
}

interface RowProps<T> extends Pick<Props<T>, 'columns' | 'rowProps' | 'rowsAfter'> {
  item: T;
}

function Row<T>({ item, columns, rowProps, rowsAfter }: RowProps<T>): JSX.Element {
  const cells = columns.map((column): CellProps => {
    const text = textOf(column.cell(item), column);
    return { ...column.cellProps?.(item), children: column.render ? column.render(item, text) : text };
  });
  return (
    <>
      <tr {...rowProps?.(item)}>{drawCells(cells, false)}</tr>
      {rowsAfter?.(item)}
    </>
  );
}

/** Compare's table grows to 200 rows while results arrive, and only the new rows need drawing. */
const MemoizedRow = memo(Row) as typeof Row;

interface Props<T> {
  columns: readonly DataColumn<T>[];
  items: readonly T[];
  /** The table's name for a screen reader, and its title in an export. */
  label?: string;
  caption?: string;
  className?: string;
  /** The React key of an item's row, where rows can change places. */
  rowKey?(item: T): string;
  rowProps?: (item: T) => HTMLAttributes<HTMLTableRowElement> | undefined;
  /** Items of one group share a `tbody`, which has the group's name as its class. */
  groupOf?: (item: T) => string;
  /** Rows of notes below an item's row. They are not part of the model. */
  rowsAfter?: (item: T) => ReactNode;
  /** Rows of notes at the end of the table. They are not part of the model either. */
  children?: ReactNode;
}

/** Draws a table from its columns and items. Within a `TableScope`, the same columns and items are exported. */
export function DataTable<T>(props: Props<T>): JSX.Element {
  const { columns, items, label, caption, className, rowKey, rowProps, groupOf, rowsAfter, children } = props;
  useRegisteredTable((defaultTitle) => ({
    title: label ?? defaultTitle,
    columns: columns.map((column) => ({ ...column, key: column.title })),
    rows: items.map((item) => columns.map((column) => column.cell(item))),
  }));
  const headings = columns.map(({ title, heading = title, headingProps }) => ({
    ...headingProps,
    children: heading,
  }));
  return (
    <table className={classes('data', className)} aria-label={label}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>{drawCells(headings, true)}</tr>
      </thead>
      {[...groupBy(items, (item) => groupOf?.(item))].map(([group, members]) => (
        <tbody key={group ?? ''} className={group}>
          {members.map((item, n) => (
            <MemoizedRow
              key={rowKey?.(item) ?? n}
              item={item}
              columns={columns}
              rowProps={rowProps}
              rowsAfter={rowsAfter}
            />
          ))}
        </tbody>
      ))}
      {children && <tbody>{children}</tbody>}
    </table>
  );
}
