/**
 * Lays out the rhombus of coefficient products, with a row of boxes for the powers of X and room for the arcs below
 * it.
 */
import type { Size } from '../../kit/hooks/useSize';

export const BOX_HEIGHT = 18;
const LABEL_HEIGHT = 15;
const TOP = 18;

export interface CoefficientLayout {
  /** The centre of a[i]·b[j]. Fractions, and cells outside the rhombus, are allowed. */
  at(i: number, j: number): [x: number, y: number];
  /** The distance between powers of X. */
  pitch: number;
  boxY: number;
  arcHeight: number;
}

export function layOut(degree: number, isSquare: boolean, { width, height }: Size): CoefficientLayout {
  const pitch = width / (2 * degree + 0.5);
  const arcHeight = Math.min(64, 0.14 * height);
  const rows = isSquare ? degree + 1 : 2 * degree;
  const room = height - TOP - BOX_HEIGHT - LABEL_HEIGHT - arcHeight - 6;
  const rise = Math.min(0.8 * pitch, room / rows);
  const top = TOP + (room - rise * rows) / 2;
  return {
    at: (i, j) => [width / 2 + (degree - 1 - i - j) * pitch, top + (degree - i + j) * rise],
    pitch,
    boxY: top + rows * rise + LABEL_HEIGHT + 4,
    arcHeight,
  };
}

/** The diamond round a cell, `size` cells wide. */
export function diamond({ at }: CoefficientLayout, i: number, j: number, size: number): string {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([di, dj]) => at(i + (di * size) / 2, j + (dj * size) / 2).map((v) => v.toFixed(1)));
  return `M${corners.join('L')}z`;
}
