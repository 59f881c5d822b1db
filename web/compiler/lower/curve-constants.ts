/** The constants of the curve that a program can name. */
import type { Curve } from '../../catalog/model/curves';
import { divide, mod } from '../../lib/bigint';
import { constant } from '../ir';
import { leaf, number, type Value } from './values';

function elementsOf({ p }: Curve, values: Record<string, bigint>): [string, Value][] {
  return Object.entries(values).map(([name, value]) => [
    name,
    leaf({ ...constant('element', mod(value, p)), name }),
  ]);
}

/** Papers on Montgomery curves call the coefficients of B·y² = x³ + A·x² + x a and b. */
const coefficientsOf = (curve: Curve): { a: bigint; b: bigint } =>
  curve.montgomery ? { a: curve.montgomery.A, b: curve.montgomery.B } : curve;

const a24Of = ({ montgomery, p }: Curve): Record<string, bigint> =>
  montgomery ? { a24: divide(montgomery.A + 2n, 4n, p) } : {};

/** What may follow `curve.`. */
export function curveProperties(curve: Curve): Map<string, Value> {
  const { generator, n, p, scalarBits } = curve;
  const { a, b } = coefficientsOf(curve);
  return new Map([
    ...elementsOf(curve, { a, b, gx: generator.x, gy: generator.y, ...a24Of(curve) }),
    ['n', { ...number(n), isScalar: true }],
    ['p', number(p)],
    ['bits', number(scalarBits)],
  ]);
}

/** The constants that the Explicit-Formulas Database assumes. A program may use their names for its own values. */
export function formulaConstants(curve: Curve): Map<string, Value> {
  const { a, b } = coefficientsOf(curve);
  const half = divide(1n, 2n, curve.p);
  return new Map(
    elementsOf(curve, {
      a,
      b,
      a2: 2n * a,
      b2: 2n * b,
      b3: 3n * b,
      b4: 4n * b,
      b8: 8n * b,
      half,
      ...a24Of(curve),
    }),
  );
}
