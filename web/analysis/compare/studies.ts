/** A paper's tables, with our measurements filled in. */
import type { OurMeasurement, Study, StudyCell, StudyTable } from '../../catalog/papers/study';
import { sum } from '../../lib/collections';
import { decimals, formatRatio, several } from '../../lib/format';
import type { Cell, Column, Table } from '../../lib/table';
import { type ComparisonRow, isComplete, SPREAD_RUNS, varies } from './survey';
import { typicalCycles } from './metrics';

/** The words for having the better or the worse figure. */
const KINDS = {
  time: { title: 'Speed', better: 'faster', worse: 'slower' },
  size: { title: 'Memory', better: 'smaller', worse: 'larger' },
  saving: { title: 'Savings', better: 'larger', worse: 'smaller' },
  count: { title: 'Counts', better: 'fewer', worse: 'more' },
};
type Kind = keyof typeof KINDS;

const kindOf = (quantity: string): Kind =>
  /^(cycles|bodyCycles|cycles\.all)$/.test(quantity) ? 'time' : quantity.endsWith('Bytes') ? 'size' : 'count';

/** One of a paper's figures with ours beside it. Ours is missing until its kernels have been measured. */
export interface Pairing {
  /** The paper's figure. It is missing where only our code has such a figure. */
  theirs?: number;
  kernels: string[];
  kind: Kind;
  ours?: number;
  /** Our figure divided by theirs, unless theirs is 0. */
  ratio?: number;
  isMean: boolean;
  /** A word such as `slower`, if our figure is the worse. */
  worse?: string;
}

export interface FilledColumn {
  title: string;
  format(value: number): string;
  hasOurs: boolean;
}

export interface FilledTable extends Omit<StudyTable, 'columns' | 'rows'> {
  columns: FilledColumn[];
  rows: (Pairing | Cell)[][];
}

export const isPairing = (cell: Pairing | Cell): cell is Pairing => typeof cell === 'object';

function quantityOf(entry: ComparisonRow, quantity: string): number {
  if (quantity === 'cycles' || quantity === 'bodyCycles') return typicalCycles(entry, quantity);
  return quantity === 'flashBytes' ? entry.flashBytes : entry.details[quantity];
}

function pairFigures(
  theirs: number | undefined,
  { kernels, quantity, factor = 1, isPeak, isSaving }: OurMeasurement,
  all: readonly ComparisonRow[],
): Pairing {
  const kind = isSaving ? 'saving' : kindOf(quantity);
  const entries = all.filter((entry) => kernels.includes(entry.kernel) && isComplete(entry));
  const pairing = { theirs, kernels, kind, isMean: kind === 'time' && entries.some(varies) };
  if (entries.length < kernels.length) return pairing;
  const values = kernels.map((id) =>
    quantityOf(entries.find(({ kernel }) => kernel === id) as ComparisonRow, quantity),
  );
  const ours = isSaving
    ? 100 * (1 - values[0] / values[1])
    : factor * (isPeak ? Math.max(...values) : sum(values));
  return {
    ...pairing,
    ours,
    ratio: theirs ? ours / theirs : undefined,
    worse: theirs !== undefined && (isSaving ? ours < theirs : ours > theirs) ? KINDS[kind].worse : undefined,
  };
}

export function fillTable(table: StudyTable, entries: readonly ComparisonRow[]): FilledTable {
  const fill = (cell: StudyCell): Pairing | Cell =>
    typeof cell === 'object' ? pairFigures(cell.theirs, cell.ours, entries) : cell;
  const rows = table.rows.map((row) => row.map(fill));
  const columns = table.columns.map((column, i) => {
    const [title, digits] = typeof column === 'string' ? [column, 0] : column;
    return { title, format: decimals(digits), hasOurs: rows.some((row) => isPairing(row[i])) };
  });
  return { ...table, columns, rows };
}

const MEAN_NOTE = `Where a kernel’s time varies, ours is the mean of ${SPREAD_RUNS} seeded inputs.`;

const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

/** Turns a filled table into a plain one, with a column each for their figure, ours and the ratio. */
export function flattenTable(
  study: Study,
  { name, title, note, evidence, columns, rows }: FilledTable,
): Table {
  const source = evidence ?? 'published';
  const split = ({ title, format, hasOurs }: FilledColumn): Column[] => {
    const part = (suffix: string, formatPart = format): Column => ({
      key: slug(`${title} ${suffix}`),
      title: `${title}, ${suffix}`,
      format: formatPart,
    });
    return hasOurs
      ? [part(source), part('here'), part('ratio', formatRatio)]
      : [{ key: slug(title), title, format }];
  };
  const cells = (cell: Pairing | Cell, i: number): Cell[] => {
    if (isPairing(cell)) return [cell.theirs, cell.ours, cell.ratio];
    return columns[i].hasOurs ? [cell, undefined, undefined] : [cell];
  };
  const hasMeans = rows.flat().some((cell) => isPairing(cell) && cell.isMean);
  return {
    name: `${study.id}-${name}`,
    title: study.id === 'others' ? title : `${study.by}, ${title}`,
    columns: columns.flatMap(split),
    rows: rows.map((row) => row.flatMap(cells)),
    note: [note, hasMeans && MEAN_NOTE].filter(Boolean).join(' ') || undefined,
  };
}

export interface PaperComparison {
  /** As in "Speed: of 6 figures, ours is faster in 5 and slower in 1." */
  text: string;
  /** Each figure of time or memory in which ours is the worse. */
  shortfalls: string[];
}

/** Sums up how our figures compare with theirs, for each kind of quantity. Every figure must have been measured. */
export function paperComparisonsOf(tables: readonly FilledTable[]): PaperComparison[] {
  const all = tables.flatMap(({ title, columns, rows }) =>
    rows.flatMap((row) =>
      row.flatMap((cell, i) => {
        if (!isPairing(cell) || cell.theirs === undefined) return [];
        const { format } = columns[i];
        const where = [
          title.split(':')[0],
          row[0] as string,
          columns.filter(({ hasOurs }) => hasOurs).length > 1 && columns[i].title,
        ];
        const line = `${where.filter(Boolean).join(' · ')}: ${format(cell.ours as number)} against ${format(cell.theirs)}`;
        return [{ ...cell, line }];
      }),
    ),
  );
  return Object.entries(KINDS).flatMap(([kind, words]) => {
    const ofKind = all.filter((one) => one.kind === kind);
    const worse = ofKind.filter((one) => one.worse);
    const same = ofKind.filter(({ ours, theirs }) => ours === theirs).length;
    const tallies = Object.entries({
      [words.better]: ofKind.length - worse.length - same,
      'the same': same,
      [words.worse]: worse.length,
    })
      .filter(([, times]) => times > 0)
      .map(([word, times]) => `${word} in ${times}`);
    const figures = several(ofKind.length, 'figure');
    const text = `${words.title}: of ${figures}, ours ${kind === 'count' ? 'are' : 'is'} ${new Intl.ListFormat('en-GB').format(tallies)}.`;
    return ofKind.length > 0
      ? [{ text, shortfalls: kind === 'count' ? [] : worse.map(({ line }) => line) }]
      : [];
  });
}
