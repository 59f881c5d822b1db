/** The multiples of a run's base points, by curve arithmetic that needs no inversion. */
import { cubic } from '../../catalog/model/curve-equation';
import { type Curve, formOf } from '../../catalog/model/curves';
import { abs, mod } from '../../lib/bigint';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { curveOf } from './values';

/** In homogeneous coordinates: x = X/Z and y = Y/Z. Each is between −p and p. */
export interface Projective {
  X: bigint;
  Y: bigint;
  Z: bigint;
}

/** A point that is known to be the sum of `times[i]` times base point i. */
export interface Multiple extends Projective {
  times: bigint[];
}

/** The curve is B·y² = x³ + A·x² + a·x + b. */
export class Group {
  readonly p: bigint;
  readonly zero: Multiple;
  readonly bases: Multiple[];
  /** For each base point, its doubles so far. */
  private readonly powers: Multiple[][];
  private readonly known = new Map<string, Multiple>();

  /** @param names those of the base points */
  constructor(
    private readonly curve: Curve,
    private readonly form: { A: bigint; B: bigint },
    points: Projective[],
    readonly names: string[],
  ) {
    this.p = curve.p;
    this.zero = { X: 0n, Y: 1n, Z: 0n, times: points.map(() => 0n) };
    this.bases = points.map((point, i) => ({ ...point, times: points.map((_, j) => BigInt(i === j)) }));
    this.powers = this.bases.map((base) => [base]);
  }

  isOnCurve({ X, Y, Z }: Projective): boolean {
    const { p, a, b } = this.curve;
    const { A, B } = this.form;
    const ZZ = (Z * Z) % p;
    return (((X * X) % p) * (X + A * Z) + ZZ * ((a * X + b * Z) % p) - ((B * Y * Y) % p) * Z) % p === 0n;
  }

  haveSameX = (one: Projective, other: Projective): boolean =>
    (one.Z === 0n) === (other.Z === 0n) && (one.X * other.Z - other.X * one.Z) % this.p === 0n;

  areEqual = (one: Projective, other: Projective): boolean =>
    this.haveSameX(one, other) && (one.Y * other.Z - other.Y * one.Z) % this.p === 0n;

  negated = ({ X, Y, Z, times }: Multiple): Multiple => ({ X, Y: -Y, Z, times: times.map((m) => -m) });

  /** The chord and tangent rule, with the slope as the fraction u/v. */
  sum(one: Multiple, other: Multiple): Multiple {
    const times = one.times.map((m, i) => m + other.times[i]);
    if (one.Z === 0n || other.Z === 0n) return { ...(one.Z === 0n ? other : one), times };
    const { p, a } = this.curve;
    const { A, B } = this.form;
    const { X, Y, Z } = one;
    const [x1, x2, y1, w] = [(X * other.Z) % p, (other.X * Z) % p, (Y * other.Z) % p, (Z * other.Z) % p];
    let [u, v] = [(other.Y * Z - y1) % p, (x2 - x1) % p];
    if (u === 0n && v === 0n)
      [u, v] = [(X * (3n * X + 2n * A * Z) + a * ((Z * Z) % p)) % p, (2n * B * Y * Z) % p];
    if (v === 0n) return { ...this.zero, times };
    const vv = (v * v) % p;
    const vvv = (vv * v) % p;
    const x = (((B * u * u) % p) * w - vv * (A * w + x1 + x2)) % p;
    return { X: (v * x) % p, Y: (u * ((x1 * vv - x) % p) - y1 * vvv) % p, Z: (vvv * w) % p, times };
  }

  doubled(point: Multiple, times = 1): Multiple {
    return times === 0 ? point : this.doubled(this.sum(point, point), times - 1);
  }

  /** It takes one addition for each bit that is set, so it suits small and sparse multiples. */
  multiple(times: bigint[]): Multiple {
    const key = times.join();
    let total = this.known.get(key);
    if (total) return total;
    total = this.zero;
    for (const [i, m] of times.entries()) {
      const powers = this.powers[i];
      for (let [rest, bit] = [abs(m), 0]; rest > 0n; rest >>= 1n, bit++) {
        powers[bit] ??= this.doubled(powers[bit - 1]);
        if (rest & 1n) total = this.sum(total, m < 0n ? this.negated(powers[bit]) : powers[bit]);
      }
    }
    this.known.set(key, total);
    return total;
  }

  /** m times one base point. */
  times = (m: number, base: number): Multiple =>
    this.multiple(this.zero.times.map((_, i) => BigInt(i === base ? m : 0)));
}

/** Without a y, P is taken as (x, 1) on the curve whose B makes that a point. That is the curve itself, or its twist. */
export const groupOf = memoize((run: Run): Group => {
  const curve = curveOf(run);
  const { operation } = run.kernel;
  const { x, y } = run.inputs.values as Partial<Record<string, bigint>>;
  const G = { X: curve.generator.x, Y: curve.generator.y, Z: 1n };
  if (x === undefined) return new Group(curve, formOf(curve), [G], ['G']);
  const { A, B } = formOf(curve);
  const right = mod(B * cubic(curve, x), curve.p);
  const given = { X: x % curve.p, Y: y ?? BigInt(right !== 0n), Z: 1n };
  if (operation === 'double') return new Group(curve, { A, B }, [G, given], ['G', 'Q']);
  return new Group(
    curve,
    { A, B: (y === undefined && right) || B },
    [given],
    [operation === 'ecdh' ? 'Q' : 'P'],
  );
});
