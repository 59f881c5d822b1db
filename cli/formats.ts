/** Tables for a terminal, or as the files that the page saves. */
import { isNumeric, type Table } from '../web/lib/table';
import { provenanceOf } from '../web/export/provenance';
import { BYTE_ORDER_MARK, linesOf, TABLE_FORMATS, dropEmptyColumns } from '../web/export/tables';
import { badInput, lookUpChoice } from '../library/errors';
import { type Context } from './command';
import { table } from './table';

export const FORMAT_FLAG = { format: { type: 'string' } } as const;

export function textOfTable(fullTable: Table): string {
  const shown = dropEmptyColumns(fullTable);
  const [heading, ...rows] = linesOf(shown);
  const firstNumeric = shown.columns.findIndex((_, i) => isNumeric(shown, i));
  return [shown.title, table(heading, rows, firstNumeric)].join('\n');
}

/** Prepares a file's text for `print`. Programs read standard output, so the byte-order mark is removed. */
export const printable = (text: string): string =>
  text.slice(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0).replace(/\n$/, '');

/** Returns a function that prints a table in the format named by `--format`, or undefined without that flag. */
export function printerFor(
  { assets, print }: Context,
  flags: { format?: string; json?: boolean },
): ((table: Table, seed?: number) => Promise<void>) | undefined {
  if (flags.format === undefined) return undefined;
  if (flags.json) throw badInput('give either --json or --format');
  const { write } = lookUpChoice('format', flags.format, Object.entries(TABLE_FORMATS));
  return async (one, seed) => print(printable(write(one, provenanceOf(await assets.manifest(), seed))));
}
