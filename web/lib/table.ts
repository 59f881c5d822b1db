/** The model of a table of figures, independent of how it is shown or saved. */
import { count, decimals } from './format';

export type Cell = string | number | undefined;

export interface Column {
  /** The column's name in CSV and JSON, and in a link that sorts by it. */
  key: string;
  title: string;
  /** Formats a number for display. The default rounds it to a whole number. */
  format?(value: number): string;
}

export interface Table {
  /** A name that is safe to use in a file name. */
  name: string;
  title: string;
  columns: Column[];
  rows: Cell[][];
  note?: string;
  /** The kernels, inputs and settings that give these figures, as far as the rows do not name them. */
  subject?: string;
}

export const textOf = (cell: Cell, { format = count }: Pick<Column, 'format'>): string =>
  typeof cell === 'number' ? format(cell) : (cell ?? '');

export const isNumeric = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => typeof row[column] === 'number');

/** A column that takes its cells from items. */
export type ColumnOf<T> = Column & { cell(item: T): Cell };

export const tabulate = <T>(
  about: Omit<Table, 'columns' | 'rows'>,
  columns: readonly ColumnOf<T>[],
  items: readonly T[],
): Table => ({
  ...about,
  columns: [...columns],
  rows: items.map((item) => columns.map(({ cell }) => cell(item))),
});

/** `sort` is a column's key, with `-` in front for descending order. Empty cells come last either way. */
export function sortedBy<T>(items: readonly T[], columns: readonly ColumnOf<T>[], sort = ''): T[] {
  const column = columns.find(({ key }) => key === sort.replace(/^-/, ''));
  const order = sort.startsWith('-') ? -1 : 1;
  return items.toSorted((a, b) => {
    const [x, y] = [column?.cell(a), column?.cell(b)];
    if (x === undefined || y === undefined) return Number(x === undefined) - Number(y === undefined);
    return x === y ? 0 : x < y ? -order : order;
  });
}

const wholeOrFraction = (value: number): string =>
  Number.isInteger(value) ? count(value) : decimals(3)(value);

/** Builds a display-only table, whose columns' keys are their titles. A fraction is written to three decimals. */
export const listed = <T>(
  title: string,
  items: readonly T[],
  cells: Record<string, (item: T, n: number) => Cell>,
): Table => ({
  name: title,
  title,
  columns: Object.keys(cells).map((key) => ({ key, title: key, format: wholeOrFraction })),
  rows: items.map((item, n) => Object.values(cells).map((cell) => cell(item, n))),
});
