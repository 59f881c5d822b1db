/** A curve over the real numbers. The chip has no floating point, so the page computes this one itself. */
import { range } from '../lib/collections';
import type { PlanePoint } from './settings';

export interface RealCurve {
  a: number;
  b: number;
}

export interface RealSum {
  first: PlanePoint;
  second: PlanePoint;
  isDoubling: boolean;
  /** Both are undefined if the line is vertical. */
  slope?: number;
  sum?: PlanePoint;
}

/** The part of the plane that is drawn. */
export const VIEW = { left: -3, right: 4, top: 6 };

/** Points lie at multiples of 0.01 in x, so that the worked figures show their x exactly. */
const STEPS_PER_UNIT = 100;

const rightSide = ({ a, b }: RealCurve, x: number): number => x ** 3 + a * x + b;

export const isSingular = ({ a, b }: RealCurve): boolean => Math.abs(4 * a ** 3 + 27 * b ** 2) < 1e-9;

/** Bisects between an x that has no point and one that has. */
function rootBetween(curve: RealCurve, outside: number, inside: number): PlanePoint {
  const middle = (outside + inside) / 2;
  if (Math.abs(outside - inside) < 1e-13) return { x: inside, y: 0 };
  return rightSide(curve, middle) < 0
    ? rootBetween(curve, middle, inside)
    : rootBetween(curve, outside, middle);
}

/** Each connected piece of the curve, as its points in order along it. A closed piece ends where it starts. */
export function piecesOf(curve: RealCurve): PlanePoint[][] {
  const xs = range((VIEW.right - VIEW.left) * STEPS_PER_UNIT + 1).map(
    (i) => (i + VIEW.left * STEPS_PER_UNIT) / STEPS_PER_UNIT,
  );
  const upperHalves: PlanePoint[][] = [];
  for (const [i, x] of xs.entries()) {
    const [before, here] = [xs[i - 1] ?? VIEW.left, x].map((one) => rightSide(curve, one));
    if (before <= 0 && here > 0) upperHalves.push([rootBetween(curve, xs[i - 1], x)]);
    if (before > 0 && here <= 0) upperHalves.at(-1)?.push(rootBetween(curve, x, xs[i - 1]));
    if (here > 0 && here <= VIEW.top ** 2) upperHalves.at(-1)?.push({ x, y: Math.sqrt(here) });
  }
  return upperHalves.map((upper) => [
    ...upper
      .slice(1)
      .map(({ x, y }) => ({ x, y: -y || 0 }))
      .reverse(),
    ...upper,
  ]);
}

export const distance = (p: PlanePoint, q: PlanePoint): number => Math.hypot(p.x - q.x, p.y - q.y);

export const nearestTo = (target: PlanePoint, points: PlanePoint[]): PlanePoint =>
  points.reduce((best, point) => (distance(point, target) < distance(best, target) ? point : best));

export function addReal({ a }: RealCurve, first: PlanePoint, second: PlanePoint): RealSum {
  const isDoubling = distance(first, second) === 0;
  if (first.x === second.x && first.y === -second.y) return { first, second, isDoubling };
  const slope = isDoubling
    ? (3 * first.x ** 2 + a) / (2 * first.y)
    : (second.y - first.y) / (second.x - first.x);
  const x = slope ** 2 - first.x - second.x;
  return { first, second, isDoubling, slope, sum: { x, y: slope * (first.x - x) - first.y } };
}
