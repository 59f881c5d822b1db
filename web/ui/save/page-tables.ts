/** The tables within a picture, read from the page. */
import type { Cell, Table } from '../../lib/table';

function textIn(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textIn).join('');
  if (node.nodeName === 'SUP') return `^${inner}`;
  return node instanceof SVGElement
    ? (node.ariaLabel ?? '')
    : node instanceof HTMLElement && node.nodeName !== 'B'
      ? ` ${inner} `
      : inner;
}

/** A cell that shows its number rounded has it whole in `data-value`. */
function valueIn(cell: HTMLTableCellElement): Cell {
  if (cell.dataset.value) return Number(cell.dataset.value);
  const text = textIn(cell).replace(/\s+/g, ' ').trim();
  const isCount = /^[+−]?(0|[1-9]\d{0,2}(,\d{3})*)$/.test(text);
  return isCount ? Number(text.replaceAll(',', '').replace('−', '-')) : text || undefined;
}

const cellsOf = (row: HTMLTableRowElement): Cell[] =>
  [...row.cells].flatMap((cell) => [valueIn(cell), ...Array<Cell>(cell.colSpan - 1).fill(undefined)]);

export function tablesIn(element: HTMLElement, name: string, subject?: string): Table[] {
  const all = [...element.querySelectorAll<HTMLTableElement>('table.data')].filter(({ tHead }) => tHead);
  return all.map((table, n) => {
    const [heading, ...rows] = [...table.rows].map(cellsOf);
    const titles = heading.map((title, i) => `${title ?? `column ${i + 1}`}`);
    const keyOf = (title: string, i: number): string =>
      titles.indexOf(title) < i ? `${title} ${i + 1}` : title;
    return {
      name: all.length > 1 ? `${name}-${n + 1}` : name,
      title: table.closest('[aria-label]')?.ariaLabel ?? titles[0],
      note: subject,
      subject,
      columns: titles.map((title, i) => ({ key: keyOf(title, i), title })),
      rows: rows.map((cells) => titles.map((_, i) => cells[i])),
    };
  });
}
