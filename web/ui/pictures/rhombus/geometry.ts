/** The rhombus as the papers draw it: A[0]·B[0] at the right, and equal result columns above one another. */
import { groupBy } from '../../../lib/collections';
import { keepsWholeProduct } from '../../../analysis/product/columns';
import type { Rhombus } from '../../../analysis/product/rhombus';
import type { Size } from '../../kit/hooks/useSize';

export interface GridPosition {
  i: number;
  j: number;
}

export interface Geometry {
  /** The centre of cell (i, j). Fractions, and cells outside the rhombus, are allowed. */
  at(i: number, j: number): [x: number, y: number];
  /** The distance between result columns. */
  pitch: number;
  radius: number;
  /** The top of the row of result bytes. */
  resultY: number;
}

/** The margin beyond the two upper edges, in cells. It holds the operands' bytes, their loads and their labels. */
export const MARGIN_CELLS = 6;
export const BYTE_CELLS = 1.5;
const MAX_RADIUS = 10;
const SIDE_PIXELS = 14;
const TOP_PIXELS = 6;
const RESULT_PIXELS = 32;

/** Up to this many bytes there is room to write each value. */
const MAX_BYTES_WITH_VALUES = 6;

export const showsValues = (rhombus: Rhombus): boolean =>
  rhombus.size <= MAX_BYTES_WITH_VALUES && keepsWholeProduct(rhombus);

/** Shrinks a distance beyond the operands' bytes for short operands, whose cells are large. */
export const beyondEdge = (cells: number, size: number): number =>
  BYTE_CELLS + (cells - BYTE_CELLS) * Math.min(1, (size + 4) / 20);

/** A `bare` rhombus, as in the gallery, leaves no margin for the operands and the result. */
export function geometryOf({ size, isSquare }: Rhombus, { width, height }: Size, bare = false): Geometry {
  const [margin, resultPixels] = bare ? [0, TOP_PIXELS] : [beyondEdge(MARGIN_CELLS, size), RESULT_PIXELS];
  const [above, below] = [size + margin, isSquare ? (bare ? 1 : size / 3) : size];
  const pitch = (width - 2 * SIDE_PIXELS) / (2 * (size + margin));
  const rise = Math.min(pitch, (height - TOP_PIXELS - resultPixels) / (above + below));
  const top = TOP_PIXELS + (height - TOP_PIXELS - resultPixels - rise * (above + below)) / 2;
  const round = (value: number): number => Math.round(10 * value) / 10;
  return {
    at: (i, j) => [round(width / 2 + (size - 1 - i - j) * pitch), round(top + (above - i + j) * rise)],
    pitch,
    radius: Math.min(0.4 * pitch, 0.74 * rise, MAX_RADIUS),
    resultY: top + (above + below) * rise + 2,
  };
}

/** The outline of any block, row or column: along the top of each of its columns, and back along the bottom. */
export function outlineOf(dots: readonly GridPosition[], { at }: Geometry): string {
  const columns = [...groupBy(dots, ({ i, j }) => i + j)]
    .sort(([k], [l]) => k - l)
    .map(([, column]) => column.toSorted((p, q) => q.i - p.i))
    .map((column) => ({ top: column[0], bottom: column[column.length - 1] }));
  const [right, left] = [columns[0], columns[columns.length - 1]];
  // Cells interlock with those of the next column, so a column on its own gets only half their width.
  const side = columns.length > 1 ? 0.5 : 0.22;
  // A square's diagonal has a cell in every other column only, and narrows to a point between them.
  const waist = ({ i, j }: GridPosition, n: number): [number, number][] =>
    n > 0 && i + j - columns[n - 1].top.i - columns[n - 1].top.j > 1 ? [at(i - 0.5, j - 0.5)] : [];
  return [
    ...[right.bottom, right.top].map(({ i, j }) => at(i - side, j - side)),
    ...columns.flatMap(({ top }, n) => [...waist(top, n), at(top.i + 0.5, top.j - 0.5)]),
    ...[left.top, left.bottom].map(({ i, j }) => at(i + side, j + side)),
    ...columns
      .flatMap(({ bottom }, n) => [...waist(bottom, n), at(bottom.i - 0.5, bottom.j + 0.5)])
      .reverse(),
  ].join(' ');
}

/** A path of zero-length segments. With round line caps, each is drawn as a disc. */
export const pointsPath = (cells: readonly GridPosition[], { at }: Geometry): string =>
  cells.map(({ i, j }) => `M${at(i, j).join()}h0`).join('');
