/** The curve equation and what follows from it, as far as validating and preparing a kernel's points needs. */
import { algebraOf } from './algebra';
import { type Curve, formOf, isBinary, type Point } from './curves';

/** The right-hand side of the curve's equation, divided by B. */
export function cubic(curve: Curve, x: bigint): bigint {
  const { add, mul, div } = algebraOf(curve);
  const { A, B } = formOf(curve);
  const [square, linear] = isBinary(curve) ? [curve.a, 0n] : [A, curve.a];
  return div(add(mul(add(mul(add(x, square), x), linear), x), curve.b), B);
}

export function isOnCurve(curve: Curve, { x, y }: Point): boolean {
  const { add, mul } = algebraOf(curve);
  return mul(y, isBinary(curve) ? add(y, x) : y) === cubic(curve, x);
}

/** Whether a point on the curve has this x. Otherwise x belongs to the curve's twist. */
export function hasPointAt(curve: Curve, x: bigint): boolean {
  const { add, mul, div, pow, size } = algebraOf(curve);
  if (!isBinary(curve)) return pow(cubic(curve, x), size / 2n) <= 1n;
  if (x === 0n) return true;
  // With y = x·z the equation is z² + z = c, which has a solution if and only if the trace c + c² + c⁴ + … is 0.
  const c = div(cubic(curve, x), mul(x, x));
  let trace = 0n;
  for (let terms = 1n; terms < size; terms *= 2n) trace = add(mul(trace, trace), c);
  return trace === 0n;
}

/**
 * The order of the points with this x, if it is 2 or 4. A curve with a cofactor must be a binary or a Montgomery
 * curve, and its cofactor must be at most 4.
 */
export function smallOrderAt(curve: Curve, x: bigint): 2 | 4 | undefined {
  if (curve.cofactor === 1) return undefined;
  const { pow } = algebraOf(curve);
  // The points of order 4 are those whose double has x = 0.
  if (isBinary(curve)) return x === 0n ? 2 : pow(x, 4n) === curve.b ? 4 : undefined;
  return cubic(curve, x) === 0n ? 2 : pow(x, 2n) === 1n ? 4 : undefined;
}

/** The x of P − Q, from the chord through P and −Q. */
export function differenceX(curve: Curve, p: Point, q: Point): bigint {
  const { add, sub, mul, div } = algebraOf(curve);
  const { A, B } = formOf(curve);
  const rise = add(add(p.y, q.y), isBinary(curve) ? q.x : 0n);
  const slope = div(rise, sub(p.x, q.x));
  const rest = isBinary(curve) ? add(slope, curve.a) : A;
  return [rest, p.x, q.x].reduce(sub, mul(B, mul(slope, slope)));
}
