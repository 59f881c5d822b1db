/** Points with special coordinates, and keys that are not points of the curve. */
import { divide, mod } from '../../../lib/bigint';
import { algebraOf } from '../../model/algebra';
import { cubic, smallOrderAt } from '../../model/curve-equation';
import { type Curve, isPolynomial, type Point } from '../../model/curves';
import { pointWithX, pointWithY, squareRoot } from '../../model/roots';
import type { Reference } from '../../reference/reference';
import type { Named } from './scalars';

/** The first thing that is found, counting from `start` in steps. About every other try succeeds. */
function firstFrom<T>(start: bigint, step: bigint, find: (index: bigint) => T | undefined): T {
  for (let index = start; ; index += step) {
    const found = find(index);
    if (found !== undefined) return found;
  }
}

/** The first multiple of the generator that is found by counting x from `start`. */
export const pointFrom = (curve: Curve, reference: Reference, start: bigint, step: bigint): Point =>
  firstFrom(start, step, (index) => {
    const point = pointWithX(curve, algebraOf(curve).element(index));
    if (!point || smallOrderAt(curve, point.x)) return undefined;
    return curve.cofactor === 1 || !reference.multiplyPoint(curve, curve.n, point) ? point : undefined;
  });

export const negated = (curve: Curve, reference: Reference, point: Point): Point =>
  reference.subtractPoints(curve, undefined, point) as Point;

/** The point whose k-th multiple is this one. */
export const dividedBy = (curve: Curve, reference: Reference, point: Point, k: bigint): Point =>
  reference.multiplyPoint(curve, divide(1n, k, curve.n), point) as Point;

const withTinyY = (curve: Curve): Point => firstFrom(1n, 1n, (y) => pointWithY(curve, y));

/** The points with the least and the greatest x. */
export function extremePoints(curve: Curve, reference: Reference): Named<Point> {
  const least = pointFrom(curve, reference, 0n, 1n);
  return [
    ...(least.x === 0n ? [['a point with x = 0', least] as Named<Point>[number]] : []),
    ['a point with a tiny x', pointFrom(curve, reference, 1n, 1n)],
    ['the point with the largest x', pointFrom(curve, reference, algebraOf(curve).size - 1n, -1n)],
  ];
}

export function specialPoints(curve: Curve, reference: Reference): Named<Point> {
  const extremes = extremePoints(curve, reference);
  const [[name, least]] = extremes;
  // On a curve with an endomorphism, three points share each y, which pointWithY cannot tell apart.
  const tinyY = !isPolynomial(curve) && !curve.montgomery && !curve.endomorphism && withTinyY(curve);
  const byY: Named<Point> = tinyY
    ? [
        ['a point with a tiny y', tinyY],
        ['a point with y just below p', negated(curve, reference, tinyY)],
      ]
    : [];
  return [
    ['G', curve.generator],
    ['−G', negated(curve, reference, curve.generator)],
    ...extremes,
    [`half of ${name}`, dividedBy(curve, reference, least, 2n)],
    ...byY,
  ];
}

/**
 * Keys that must be refused, on a curve y² = x³ + a·x + b over a prime field. The usual formulas never use b, so
 * without the one check that a key fails, they compute with it as with any other.
 */
export function invalidKeys(curve: Curve, reference: Reference): Named<Point> {
  const { p, bytes, generator } = curve;
  const missingBy = (step: bigint): Point =>
    firstFrom(step, step, (error) => {
      const y = squareRoot(curve, mod(cubic(curve, generator.x) + error, p));
      return y === undefined ? undefined : { x: generator.x, y };
    });
  const onTwist = firstFrom(generator.x, 1n, (x) => {
    const y = pointWithX(curve, x) ? undefined : squareRoot(curve, mod(-cubic(curve, x), p));
    return y === undefined ? undefined : { x, y };
  });
  const [least, tinyX] = [0n, 1n].map((start) => pointFrom(curve, reference, start, 1n));
  const tinyY = withTinyY(curve);
  const all: Named<Point> = [
    ['a key that is off the curve', { x: generator.x, y: generator.y + 1n }],
    ['a key that misses the curve’s equation only in the lowest byte', missingBy(1n)],
    [
      'a key that misses the curve’s equation only in the highest byte',
      missingBy(1n << BigInt(8 * bytes - 8)),
    ],
    ['a key on the curve’s twist', onTwist],
    ['a key of order 2, on a curve with another b', { x: generator.x, y: 0n }],
    ['the key (0, 0)', { x: 0n, y: 0n }],
    ['a key with x + p for its x', { ...tinyX, x: tinyX.x + p }],
    ...(least.x === 0n ? [['a key with p for its x of 0', { ...least, x: p }] as Named<Point>[number]] : []),
    ['a key with y + p for its y', { ...tinyY, y: tinyY.y + p }],
  ];
  return all.filter(([, { x, y }]) => (x | y) >> BigInt(8 * bytes) === 0n);
}
