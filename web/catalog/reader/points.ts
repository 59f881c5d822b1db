/** Points as strings of bytes (SEC 1, 2.3.4). */
import { Field } from '@noble/curves/abstract/modular.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { algebraOf } from '../model/algebra';
import { mod } from '../../lib/bigint';
import { type Curve, isBinary, isPolynomial, type Point, type PolynomialField } from '../model/curves';
import { cubic, hasPointAt } from '../model/curve-equation';
import { NotationError } from '../notation/numbers';

/** With y = x·z the equation is z² + z = c. For an odd degree, c + c⁴ + c¹⁶ + … solves it, and so does that plus 1. */
function binaryY(curve: Curve & PolynomialField, x: bigint, bit: bigint): bigint {
  const { add, mul, div, pow, size } = algebraOf(curve);
  if (x === 0n) return pow(curve.b, size / 2n);
  const c = div(cubic(curve, x), mul(x, x));
  let z = c;
  for (let i = 1; i < curve.polynomials.degree; i += 2) z = add(pow(z, 4n), c);
  return mul(x, (z & ~1n) | bit);
}

function decompress(curve: Curve, x: bigint, bit: bigint): Point {
  if (isPolynomial(curve) && !isBinary(curve))
    throw new NotationError(`is a compressed point, which SEC 1 does not define for ${curve.title}`);
  if (x >= algebraOf(curve).size || !hasPointAt(curve, x))
    throw new NotationError(`is a compressed point, but no point on ${curve.title} has its x`);
  if (isPolynomial(curve)) return { x, y: binaryY(curve, x, bit) };
  const root = Field(curve.p).sqrt(cubic(curve, x));
  return { x, y: (root & 1n) === bit ? root : mod(-root, curve.p) };
}

export const isCompressed = ([prefix]: Uint8Array): boolean => prefix === 2 || prefix === 3;

/** The bytes in each coordinate, if the prefix is that of a point. 06 and 07 are X9.62's hybrid form. */
export function coordinateSize(bytes: Uint8Array): number | undefined {
  if (isCompressed(bytes)) return bytes.length - 1;
  return [4, 6, 7].includes(bytes[0]) && bytes.length % 2 === 1 ? (bytes.length - 1) / 2 : undefined;
}

export function decodePoint(curve: Curve, bytes: Uint8Array): Point {
  const size = coordinateSize(bytes);
  if (size === undefined) throw new NotationError('has a public key that is cut short, or is not a point');
  if (size !== curve.bytes)
    throw new NotationError(
      `is a point with ${8 * size}-bit coordinates, and those of ${curve.title} take ${8 * curve.bytes} bits`,
    );
  const x = bytesToNumberBE(bytes.subarray(1, 1 + size));
  if (isCompressed(bytes)) return decompress(curve, x, BigInt(bytes[0] & 1));
  return { x, y: bytesToNumberBE(bytes.subarray(1 + size)) };
}
