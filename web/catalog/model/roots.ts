/** Solves the curve's equation for one coordinate, so that a test can choose the other. */
import { divide, mod } from '../../lib/bigint';
import { range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import { algebraOf } from './algebra';
import { cubic, hasPointAt } from './curve-equation';
import { type Curve, type Field, isBinary, type Point } from './curves';

/** Writes the number of units as odd·2^twos, and finds a unit of order 2^twos. Half of all elements give one. */
const twoPartOf = memoize((field: Field) => {
  const { element, pow, size } = algebraOf(field);
  let [odd, twos] = [size - 1n, 0];
  while (odd % 2n === 0n) [odd, twos] = [odd / 2n, twos + 1];
  const tries = range(100).map((i) => element(mod(-1n - BigInt(i), size)));
  return { odd, twos, unit: pow(tries.find((x) => pow(x, size / 2n) > 1n) ?? 1n, odd) };
});

/** A square root in a field of odd size, by the method of Tonelli and Shanks. Modulo a composite it may miss one. */
export function squareRoot(field: Field, square: bigint): bigint | undefined {
  const { mul, pow } = algebraOf(field);
  const { odd, twos, unit: first } = twoPartOf(field);
  const factor = pow(square, odd / 2n);
  // Invariant: root² = square·error, where the order of the error is below that of the unit, which is 2^order.
  let [root, unit] = [mul(factor, square), first];
  let error = mul(factor, root);
  for (let order = twos; order > 1 && error > 1n; order--) {
    const squared = mul(unit, unit);
    if (pow(error, 1n << BigInt(order - 2)) !== 1n) [root, error] = [mul(root, unit), mul(error, squared)];
    unit = squared;
  }
  return mul(root, root) === square ? root : undefined;
}

/** In a binary field of odd degree, y = x·z, where the half-trace of c solves z² + z = c. */
function binaryY(curve: Curve, x: bigint): bigint {
  const { add, mul, div, pow, size } = algebraOf(curve);
  if (x === 0n) return pow(curve.b, size / 2n);
  const c = div(cubic(curve, x), mul(x, x));
  let z = 0n;
  for (let terms = 1n; terms < size; terms *= 4n) z = add(pow(z, 4n), c);
  return mul(x, z);
}

/** One of the points with this x, if there are any. */
export function pointWithX(curve: Curve, x: bigint): Point | undefined {
  if (!hasPointAt(curve, x)) return undefined;
  return { x, y: isBinary(curve) ? binaryY(curve, x) : (squareRoot(curve, cubic(curve, x)) as bigint) };
}

/**
 * The point with this y on y² = x³ + a·x + b over a prime field, if there is just one. Its x is the common root of
 * the cubic f = X³ + a·X + b − y² and of X^p − X.
 */
export function pointWithY(curve: Curve, y: bigint): Point | undefined {
  const { p, a } = curve;
  const c = curve.b - y * y;
  /** A product modulo f, with the constant term first. */
  const times = ([u0, u1, u2]: bigint[], [v0, v1, v2]: bigint[]): bigint[] => {
    const [third, fourth] = [u1 * v2 + u2 * v1, u2 * v2];
    const low = [u0 * v0 - c * third, u0 * v1 + u1 * v0 - a * third - c * fourth];
    return [...low, u0 * v2 + u1 * v1 + u2 * v0 - a * fourth].map((term) => mod(term, p));
  };
  let power = [1n, 0n, 0n];
  for (const bit of p.toString(2))
    power = times(times(power, power), bit === '1' ? [0n, 1n, 0n] : [1n, 0n, 0n]);
  // X^p − X is a multiple of X² + g·X + h, and f modulo that is linear.
  const [h, g] = [divide(power[0], power[2], p), divide(power[1] - 1n, power[2], p)];
  const x = divide(-(c + g * h), a - h + g * g, p);
  return cubic(curve, x) === mod(y * y, p) ? { x, y } : undefined;
}
