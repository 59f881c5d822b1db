/** Three arrangements of a level's three steps. Each has a fixed size, and is scaled to the room that there is. */
import type { Size } from '../../kit/hooks/useSize';

export interface Point {
  x: number;
  y: number;
}

export interface Layout extends Size {
  /** The side of a half-size product. */
  side: number;
  /** The top left corners of the square of four products, and of M. */
  square: Point;
  middle: Point;
  /** The start of each step's heading. */
  headings: Point[];
  /** Where the sign of M is explained, and whether there is room for long lines. */
  reason: Point & { isWide: boolean };
  /** Where the MULs are counted, if there is room. */
  tally?: Point;
  sum: Point & { width: number; rowHeight: number };
}

/** The thickness of a factor along the top of a square, and along its side. */
export const EDGE = { top: 36, side: 78, gap: 4 };

const SHORT: Layout = {
  width: 720,
  height: 256,
  side: 96,
  square: { x: 82, y: 62 },
  middle: { x: 302, y: 62 },
  headings: [
    { x: 0, y: 13 },
    { x: 302, y: 13 },
    { x: 500, y: 13 },
  ],
  reason: { x: 302, y: 179, isWide: false },
  sum: { x: 500, y: 46, width: 219, rowHeight: 33 },
};

const TALL: Layout = {
  width: 680,
  height: 416,
  side: 98,
  square: { x: 82, y: 62 },
  middle: { x: 340, y: 62 },
  headings: [
    { x: 0, y: 13 },
    { x: 340, y: 13 },
    { x: 0, y: 281 },
  ],
  reason: { x: 340, y: 184, isWide: true },
  tally: { x: 602, y: 104 },
  sum: { x: 0, y: 290, width: 679, rowHeight: 20 },
};

const NARROW: Layout = {
  width: 340,
  height: 760,
  side: 110,
  square: { x: 82, y: 62 },
  middle: { x: 82, y: 372 },
  headings: [
    { x: 0, y: 13 },
    { x: 0, y: 321 },
    { x: 0, y: 590 },
  ],
  reason: { x: 0, y: 506, isWide: true },
  sum: { x: 0, y: 618, width: 339, rowHeight: 22.5 },
};

const scaleOf = (layout: Size, room: Size): number =>
  Math.min(room.width / layout.width, room.height / layout.height);

/** The taller arrangement gives the sum more digits, so it is chosen even if its type is a little smaller. */
const TALL_ADVANTAGE = 1.1;

export function layoutFor(room: Size): Layout {
  const merit = (layout: Layout): number => scaleOf(layout, room) * (layout === TALL ? TALL_ADVANTAGE : 1);
  return [TALL, SHORT, NARROW].reduce((best, layout) => (merit(layout) > merit(best) ? layout : best));
}
