/** The ways in which two or three elements can stand for a point, and how each is compared with a known point. */
import type { Group, Projective } from './group';
import type { PointVariable } from './point-variables';

export type PointForm = 'affine' | 'jacobian' | 'homogeneous' | 'x-only' | 'co-z';

/** These forms give a point only up to its sign, and nearly any values fit the curve or its twist. */
export const isPartial = (form: PointForm): boolean => form === 'x-only' || form === 'co-z';

/** The forms that a variable's shape and names allow. Where the values fit several alike, the first is taken. */
export function formsFor({ coordinates: { length }, letters }: PointVariable, hasY: boolean): PointForm[] {
  if (length === 3) return hasY ? ['jacobian', 'homogeneous'] : [];
  if (length === 1 || letters === 'xz' || !hasY) return ['x-only'];
  return letters === 'xy' ? ['affine', 'co-z'] : ['affine', 'x-only', 'co-z'];
}

/** The point that the values stand for. In x-only form its Y means nothing, and in co-Z form its Z. */
export function projectiveOf({ p }: Group, form: PointForm, [X, Y = 1n, Z = 1n]: bigint[]): Projective {
  if (form === 'x-only') return { X, Y: 1n, Z: Y };
  // Programs in Jacobian coordinates tell infinity by its Z alone.
  if (form === 'jacobian') return { X: (X * Z) % p, Y: Z === 0n ? 1n : Y, Z: (Z * Z * Z) % p };
  return { X, Y, Z };
}

/** All zeros are what a formula gives for a case that it does not cover. */
export const isVoid = (values: bigint[]): boolean =>
  values.length > 1 && values.every((value) => value === 0n);

/** Whether the values can be the known point. */
export function canBe(group: Group, form: PointForm, point: Projective, known: Projective): boolean {
  const { p } = group;
  if (form === 'x-only') return group.haveSameX(point, known);
  if (form !== 'co-z') return group.areEqual(point, known);
  // X = x·Z² and Y = y·Z³ for some Z if and only if X³·y² = Y²·x³, with zeros in the same places.
  const [{ X, Y }, { X: x, Y: y, Z: z }] = [point, known];
  if (z === 0n || (X === 0n) !== (x === 0n) || (Y === 0n) !== (y === 0n)) return false;
  return (((X * X * X) % p) * ((y * y * z) % p) - ((Y * Y) % p) * ((x * x * x) % p)) % p === 0n;
}

/** A second co-Z point, given which point the first is. Their Z is Y·x / (X·y), which needs x and y not to be 0. */
export function partnerOf(
  group: Group,
  first: Projective,
  known: Projective,
  { X, Y }: Projective,
): Projective {
  const { p } = group;
  const [above, below] = [(first.Y * known.X) % p, (first.X * known.Y) % p];
  return projectiveOf(group, 'jacobian', [(X * below ** 2n) % p, (Y * below ** 3n) % p, above]);
}
