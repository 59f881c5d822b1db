/** The rhombus as the papers draw it: A[0]·B[0] at the right, and equal result columns above one another. */
import type { Dot, Rhombus } from '../../../../analysis/rhombus';
import type { Size } from '../../../shared/useSize';

export interface Geometry {
  /** The centre of cell (i, j). Fractions, and cells outside the rhombus, are allowed. */
  at(i: number, j: number): [x: number, y: number];
  /** The distance between result columns. */
  pitch: number;
  radius: number;
  /** The top of the row of result bytes. */
  resultY: number;
}

/** Cells beyond the two upper edges, for the operands' bytes, their loads and their numbers. */
export const MARGIN_CELLS = 6;
const SIDE_PIXELS = 14;
const TOP_PIXELS = 6;
const RESULT_PIXELS = 32;

export function geometryOf({ size, isSquare }: Rhombus, { width, height }: Size): Geometry {
  const [above, below] = [size + MARGIN_CELLS, isSquare ? size / 3 : size];
  const pitch = (width - 2 * SIDE_PIXELS) / (2 * (size + MARGIN_CELLS));
  const rise = Math.min(pitch, (height - TOP_PIXELS - RESULT_PIXELS) / (above + below));
  const top = TOP_PIXELS + (height - TOP_PIXELS - RESULT_PIXELS - rise * (above + below)) / 2;
  const round = (value: number): number => Math.round(10 * value) / 10;
  return {
    at: (i, j) => [round(width / 2 + (size - 1 - i - j) * pitch), round(top + (above - i + j) * rise)],
    pitch,
    radius: Math.min(0.4 * pitch, 0.74 * rise),
    resultY: top + (above + below) * rise + 2,
  };
}

/** A block's outline: a parallelogram, or a triangle where a square uses only half of one. */
export function outlineOf(dots: Dot[], { at }: Geometry): string {
  const [is, js] = [dots.map(({ i }) => i), dots.map(({ j }) => j)];
  const [i0, i1, j0, j1] = [
    Math.min(...is) - 0.5,
    Math.max(...is) + 0.5,
    Math.min(...js) - 0.5,
    Math.max(...js) + 0.5,
  ];
  const isTriangle = dots.length < (i1 - i0) * (j1 - j0);
  const lower = isTriangle ? [at(i1 - 1, j1), at(i0, j0 + 1)] : [at(i0, j1)];
  return [at(i0, j0), at(i1, j0), at(i1, j1), ...lower].join(' ');
}

/**
 * One shape for each depth of differences, so that colour is not the only sign of it. The centre is part
 * of the path, as hundreds of transforms are slow to paint.
 */
export function shapeOf(depth: number, r: number, centre: [number, number] = [0, 0]): string {
  const [wide, narrow] = [1.25 * r, 0.88 * r];
  const outline = [
    `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
    `m${-wide},0l${wide},${-wide} ${wide},${wide} ${-wide},${wide}z`,
    `m${-narrow},${-narrow}h${2 * narrow}v${2 * narrow}h${-2 * narrow}z`,
    `m${-wide},${narrow}l${wide},${-wide - narrow} ${wide},${wide + narrow}z`,
  ][Math.min(depth, 3)];
  return `M${centre.join()}${outline}`;
}
