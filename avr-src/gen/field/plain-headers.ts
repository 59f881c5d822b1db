/** The C headers of the curves whose field elements are stored as they are. Each also names its field's routines. */
import { power } from '../../../web/lib/bigint';
import { range } from '../../../web/lib/collections';
import { GF167 } from '../../curves/binary';
import type { PlainCurve } from '../../curves/curve';
import { OEF176 } from '../../curves/extension';
import type { SparseCurve } from '../../curves/sparse';
import { curveHeader, initialiser, type HeaderMacro } from '../emit/header';

/** For each function of the field interface, the routine's symbol without the curve's id. */
type RoutineNames = Record<'add' | 'sub' | 'mul' | 'sqr', string> & { decode?: string };

const plainHeader = (curve: PlainCurve, routines: RoutineNames, macros: HeaderMacro[]): string =>
  curveHeader(curve, 'plain.h', [
    ...Object.entries(routines).map(([role, name]): HeaderMacro => [
      `fe_${role}`,
      `${curve.id}_${name}`,
      'See ec/field/field.h',
    ]),
    ...macros,
  ]);

const weierstrassMacros = (a: bigint, fourB: bigint): HeaderMacro[] => [
  ['CURVE_A_BYTES', initialiser(a), 'The curve is y² = x³ + a·x + b'],
  ['CURVE_4B_BYTES', initialiser(fourB), '4·b'],
];

export const sparseHeader = (curve: SparseCurve): string =>
  plainHeader(
    curve,
    { add: 'add_masked', sub: 'sub_masked', mul: 'mul_hybrid', sqr: 'sqr_hybrid', decode: 'canonical' },
    weierstrassMacros(curve.a, (4n * curve.b) % curve.p),
  );

export function extensionHeader(): string {
  const { p, a, b } = OEF176;
  const { degree, tail } = OEF176.polynomials;
  const roots = range(degree).map((i) => power(tail, (BigInt(i) * (p - 1n)) / BigInt(degree), p));
  const routines = { add: 'add_masked', sub: 'sub_masked', mul: 'mul_catchers', sqr: 'sqr_catchers' };
  return plainHeader(OEF176, routines, [
    // No coefficient of b reaches p / 4, so 4·b needs no reduction.
    ...weierstrassMacros(a, 4n * b),
    ['OEF_P', `${p}u`, 'The characteristic'],
    ['OEF_ROOTS', `{${roots}}`, `The powers of X^(p − 1) = ${tail}^((p − 1) / ${degree})`],
  ]);
}

export const binaryHeader = (): string =>
  plainHeader(GF167, { add: 'add_xor', sub: 'add_xor', mul: 'mul_comb', sqr: 'sqr_table' }, [
    ['BINARY_FIELD', 1, 'The curve is y² + x·y = x³ + b'],
    ['CURVE_B_BYTES', initialiser(GF167.b), 'b'],
    ['CURVE_ROOT_B_BYTES', initialiser(GF167.rootOfB), 'The square root of b'],
  ]);
