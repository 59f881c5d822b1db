/** Lays out a reduction's sum on a CSS grid, with the highest word at the left and independent phases side by side. */
import { groupBy, range } from '../../../lib/collections';
import type { Phase } from '../../../analysis/base/phases';
import type { Sheet, SumRow } from '../../../analysis/product/reduction';

/** The rows of one phase. */
export interface SheetSection {
  phase?: Phase;
  rows: SumRow[];
  lowWord: number;
  highWord: number;
  /** The grid row of its heading; its rows follow. */
  top: number;
}

export interface SheetLayout {
  sections: SheetSection[];
  /** The value of `grid-template-columns`. */
  template: string;
  /** The grid column of a word. If a section ends at that word, its carries are in the column before. */
  columnOf(word: number): number;
  /** The first grid row below all sections. */
  bottom: number;
}

export function layOutSheet({ rows, words }: Sheet, firstRow: number): SheetLayout {
  const sections: SheetSection[] = [];
  let bottom = firstRow;
  for (const [phase, phaseRows] of groupBy(rows, (row) => row.phase)) {
    const used = phaseRows.flatMap(({ tiles }) => tiles.map(({ word }) => word));
    const [lowWord, highWord] = [Math.min(...used), Math.max(...used)];
    const previous = sections.at(-1);
    const top = previous && lowWord > previous.highWord ? previous.top : bottom;
    sections.push({ phase, rows: phaseRows, lowWord, highWord, top });
    bottom = Math.max(bottom, top + 1 + phaseRows.length);
  }
  const columns = range(words)
    .reverse()
    .flatMap((word) => (sections.some(({ highWord }) => highWord === word) ? ['carry', word] : [word]));
  return {
    sections,
    template: columns.map((column) => (column === 'carry' ? '30px' : 'minmax(0, 1fr)')).join(' '),
    columnOf: (word) => columns.indexOf(word) + 1,
    bottom,
  };
}
