/**
 * Writes a table as a file. CSV and JSON hold the exact numbers, while Markdown and LaTeX format them as the page
 * does.
 */
import Papa from 'papaparse';
import { type Cell, isNumeric, type Table, textOf } from '../lib/table';
import { escapeLatex } from './latex';
import { creditOf, type Provenance } from './provenance';

/** A later release may add columns and fields without raising the format's version. */
const FORMAT_VERSION = 1;

/** Without a byte-order mark, Excel reads a CSV file in the system's code page, and garbles accented names. */
export const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Guards against CSV injection: a spreadsheet runs text that looks like a formula, unless `'` precedes it. Where the
 * list separator is a semicolon or a tab, a cell also starts after one of those or after a line break, even in
 * quotes.
 */
const FORMULA_START = /^(?=[\t\r])|(?<=^|[;\t\r\n])(?=[ "]*[=+\-@])/g;

const escapeFormulas = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.replace(FORMULA_START, "'") : cell;

/** Comment lines would break most CSV readers, so the provenance is repeated in extra columns of every row. */
function csv({ columns, rows, subject }: Table, { version, firmware, seed }: Provenance): string {
  const provenanceFields = {
    formatVersion: FORMAT_VERSION,
    version,
    firmware,
    seed,
    ...(subject && { subject }),
  };
  const fields = [...columns.map(({ key }) => key), ...Object.keys(provenanceFields)];
  const data = rows.map((row) => [...row, ...Object.values(provenanceFields)]);
  const cells = [fields, ...data].map((row) => row.map(escapeFormulas));
  const quotes = (cell: Cell): boolean => typeof cell === 'string' && /^'|[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { quotes })}\r\n`;
}

export function tableJson(
  { name, title, note, subject, columns, rows }: Table,
  { version, firmware, seed }: Provenance,
): object {
  const record = (row: Cell[]): object =>
    Object.fromEntries(columns.map(({ key }, i) => [key, row[i] ?? null]));
  return {
    format: 'avr-ecc-table',
    formatVersion: FORMAT_VERSION,
    version,
    firmware,
    seed: seed ?? null,
    name,
    title,
    note,
    subject,
    columns: columns.map(({ key, title }) => ({ key, title })),
    rows: rows.map(record),
  };
}

/** The formatted text of each cell, with the row of headings first. */
export const linesOf = ({ columns, rows }: Table): string[][] => [
  columns.map(({ title }) => title),
  ...rows.map((row) => columns.map((column, i) => textOf(row[i], column))),
];

const footnoteOf = ({ note = '', subject = '' }: Table, provenance: Provenance): string =>
  [note, !note.includes(subject) && subject, `${creditOf(provenance)}.`].filter(Boolean).join(' ');

/** Markdown and LaTeX are for reading, so they leave out columns that are entirely empty. */
export function dropEmptyColumns(table: Table): Table {
  const isUsed = (_: unknown, i: number): boolean => table.rows.some((row) => row[i] !== undefined);
  return {
    ...table,
    columns: table.columns.filter(isUsed),
    rows: table.rows.map((row) => row.filter(isUsed)),
  };
}

function markdown(table: Table, provenance: Provenance): string {
  const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~$#!]/g, '\\$&');
  const [heading, ...rows] = linesOf(table).map((cells) => cells.map(plain));
  const rule = table.columns.map((_, i) => (isNumeric(table, i) ? '--:' : '---'));
  return [
    `**${plain(table.title)}**`,
    '',
    ...[heading, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '',
    plain(footnoteOf(table, provenance)),
    `<!-- avr-ecc-table ${FORMAT_VERSION} -->`,
    '',
  ].join('\n');
}

function tex(table: Table, provenance: Provenance): string {
  const [titles, ...body] = linesOf(table).map((cells) => cells.map(escapeLatex));
  // A title such as "160 bits, published" would make its column twice as wide as its figures.
  const stacked = titles.map((title) =>
    title.includes(', ') ? `\\shortstack{${title.replace(', ', ',\\\\')}}` : title,
  );
  const [heading, ...rows] = [stacked, ...body].map((cells) => `    ${cells.join(' & ')} \\\\`);
  const alignment = table.columns.map((_, i) => (isNumeric(table, i) ? 'r' : 'l')).join('');
  return [
    `% avr-ecc-table ${FORMAT_VERSION}. It needs \\usepackage{graphicx}, to shrink a wide table to the page.`,
    '\\begin{table}',
    '  \\centering\\setlength{\\tabcolsep}{4pt}',
    `  \\caption{${escapeLatex(table.title)}}`,
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{${alignment}}`,
    ...[[heading], rows].flatMap((lines) => ['    \\hline', ...lines]),
    '    \\hline',
    '  \\end{tabular}}',
    `  \\par\\smallskip{\\footnotesize ${escapeLatex(footnoteOf(table, provenance))}\\par}`,
    '\\end{table}',
    '',
  ].join('\n');
}

interface TableFormat {
  title: string;
  extension: string;
  write(table: Table, provenance: Provenance): string;
}

export const TABLE_FORMATS = {
  csv: { title: 'CSV', extension: 'csv', write: csv },
  json: {
    title: 'JSON',
    extension: 'json',
    write: (table, from) => `${JSON.stringify(tableJson(table, from), null, 2)}\n`,
  },
  markdown: {
    title: 'Markdown',
    extension: 'md',
    write: (table, from) => markdown(dropEmptyColumns(table), from),
  },
  latex: { title: 'LaTeX', extension: 'tex', write: (table, from) => tex(dropEmptyColumns(table), from) },
} satisfies Record<string, TableFormat>;
