/** Lays out the double rhombus. A·B is above and the flatter Q·p below, with equal result columns aligned. */
import { memoize } from '../../../lib/memoize';
import { isLong } from '../../../analysis/dataflow/flow';
import type { DoubleRhombus, RhombusPoint, ProductKind } from '../../../analysis/product/montgomery';
import type { Size } from '../../kit/hooks/useSize';
import { type GridPosition, type Geometry, MARGIN_CELLS } from '../rhombus/geometry';

export const WORD_BYTES = 4;
/** Only two edges of the lower rhombus hold anything. */
const LOWER_FLATNESS = 0.62;
const SIDE_PIXELS = 14;
const GAP_PIXELS = 10;
const FOOT_PIXELS = 20;

export const cellBytesOf = ({ flow }: DoubleRhombus): number => (isLong(flow.kernel) ? WORD_BYTES : 1);

/** One dot: a byte product, or with long operands all byte products of two words. `i` and `j` count in those units. */
export interface Spot extends GridPosition {
  work: ProductKind;
  /** The dot's products, in the order of execution. */
  points: RhombusPoint[];
}

export interface DoubleRhombusLayout {
  /** The bytes along each side of a cell. */
  grain: number;
  /** The cells along each side of a rhombus. */
  cells: number;
  upper: Geometry;
  lower: Geometry;
  /** The spots, sorted by the cycle of their first product. */
  spots: Spot[];
  spotOf(point: RhombusPoint): Spot;
  centreOf(spot: Spot): [x: number, y: number];
}

/** Groups the points into spots. That does not depend on the size of the picture, so it is done once. */
const spotsOf = memoize((double: DoubleRhombus): Pick<DoubleRhombusLayout, 'spots' | 'spotOf'> => {
  const grain = cellBytesOf(double);
  const cells = double.size / grain;
  const keyOf = ({ i, j, work }: RhombusPoint): number =>
    2 * (Math.floor(i / grain) * cells + Math.floor(j / grain)) + (work === 'product' ? 1 : 0);
  const byKey = new Array<Spot>(2 * cells * cells);
  const spots: Spot[] = [];
  for (const point of double.points) {
    const key = keyOf(point);
    if (!byKey[key]) {
      const { i, j, work } = point;
      spots.push((byKey[key] = { i: Math.floor(i / grain), j: Math.floor(j / grain), work, points: [] }));
    }
    byKey[key].points.push(point);
  }
  return { spots, spotOf: (point) => byKey[keyOf(point)] };
});

export function layoutOf(double: DoubleRhombus, { width, height }: Size): DoubleRhombusLayout {
  const grain = cellBytesOf(double);
  const cells = double.size / grain;
  const margin = grain === 1 ? MARGIN_CELLS : 1;
  const upperRows = margin + cells + (double.isSquare ? 1 : cells);
  const rows = upperRows + 2 * cells * LOWER_FLATNESS;
  const pitch = (width - 2 * SIDE_PIXELS) / (2 * (cells + margin));
  const room = height - GAP_PIXELS - FOOT_PIXELS;
  const rise = Math.min(pitch, room / rows);
  const top = (room - rise * rows) / 2;
  const resultY = top + rise * rows + GAP_PIXELS;

  const geometry = (middle: number, step: number): Geometry => ({
    at: (i, j) => [round(width / 2 + (cells - 1 - i - j) * pitch), round(middle + (j - i) * step)],
    pitch,
    radius: round(Math.min(0.42 * pitch, 0.78 * rise)),
    resultY,
  });
  const upper = geometry(top + (margin + cells) * rise, rise);
  const lower = geometry(resultY - cells * rise * LOWER_FLATNESS, rise * LOWER_FLATNESS);

  const { spots, spotOf } = spotsOf(double);
  const centreOf = ({ work, i, j }: Spot): [number, number] => (work === 'product' ? upper : lower).at(i, j);
  return { grain, cells, upper, lower, spots, spotOf, centreOf };
}

const round = (value: number): number => Math.round(10 * value) / 10;

/** The spot under the pointer, or just beside it. */
export function spotNear(
  { spots, upper, centreOf }: DoubleRhombusLayout,
  x: number,
  y: number,
): Spot | undefined {
  const distance = (spot: Spot): number => {
    const [spotX, spotY] = centreOf(spot);
    return Math.hypot(spotX - x, spotY - y);
  };
  return spots
    .filter((spot) => distance(spot) <= upper.radius + 5)
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/** The class that colours a point. The operand products of a second part differ from those of the first. */
export const tintOfWork = ({ work, part }: Pick<RhombusPoint, 'work' | 'part'>): string =>
  work === 'product' && part === 2 ? 'work-second-part' : `work-${work}`;

/** The marker for each kind of product, as `markerPath` numbers them: a disc, a diamond and a square. */
export const SHAPES: Record<ProductKind, number> = { product: 0, 'times-u': 1, addition: 2 };
