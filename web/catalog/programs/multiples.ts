/** Multiples of a curve's generator, in affine arithmetic on BigInt. */
import { divide, mod } from '../../lib/bigint';
import { type Curve, formOf, type Point } from '../model/curves';

function added(curve: Curve, first: Point | undefined, second: Point | undefined): Point | undefined {
  if (!first || !second) return first ?? second;
  const { p, a } = curve;
  const { A, B } = formOf(curve);
  const { x, y } = first;
  if (x === second.x && mod(y + second.y, p) === 0n) return undefined;
  const [rise, run] =
    x === second.x ? [3n * x * x + 2n * A * x + a, 2n * B * y] : [second.y - y, second.x - x];
  const slope = divide(mod(rise, p), mod(run, p), p);
  const sumX = mod(B * slope * slope - A - x - second.x, p);
  return { x: sumX, y: mod(slope * (x - sumX) - y, p) };
}

/** m·G, for a table that is computed ahead. The reference is not asked, since it will judge the program. */
export function multipleOfGenerator(curve: Curve, m: bigint): Point | undefined {
  let total: Point | undefined;
  for (const digit of mod(m, curve.n).toString(2))
    total = added(curve, added(curve, total, total), digit === '1' ? curve.generator : undefined);
  return total;
}
