/**
 * The parts of the x-only kernels (avr-src/ec/point/xz.h) that all curves share. `shift` is the field's stored shift.
 */
import type { Curve } from '../../model/curves';
import { differenceX } from '../../model/curve-equation';
import type { Kernel } from '../../model/kernel';
import type { Operand } from '../../model/operand';
import { fullyReduced, pointOperands, scalarOperand } from '../../model/operand-layout';

type KernelOutline = Omit<Kernel, 'description' | 'example' | 'presets'>;

export function xOnlyOutlines(
  curve: Curve,
  shift: number,
): Record<'ladder' | 'add' | 'double', KernelOutline> {
  const { id, title } = curve;
  const xAt = (argument: number, by: number): Operand => pointOperands(curve, '', argument, by)[0];

  /** The C struct `xz_point`. The user gives a y as well, which is not passed to the kernel. */
  const xz = (suffix: string, argument: number): Operand[] => {
    const [x, y] = pointOperands(curve, suffix, argument, shift);
    return [
      { ...x, zPower: 1 },
      { ...y, passing: 'none' },
      { ...y, name: `z${suffix}`, role: 'z' },
    ];
  };
  const shared = { family: curve, image: id, timing: 'constant' } as const;
  const formula = { ...shared, outputs: xz('', 0).filter(({ passing }) => passing !== 'none') };
  const [opens, closes] = [`${id}_differential_add`, `${id}_xz_double`];
  return {
    ladder: {
      ...shared,
      id: `${id}/xmul/ladder`,
      operation: 'xmul',
      method: 'Ladder',
      title: `${title} x-only ladder`,
      equation: 'x = the x of k·P',
      symbol: `${id}_ladder`,
      inputs: [scalarOperand(curve, 'k', 1), ...fullyReduced([xAt(2, 0)])],
      outputs: fullyReduced([xAt(0, 0)]),
      hints: { ladder: { form: 'x-only', opens, closes, registers: 'R', shift } },
    },
    add: {
      ...formula,
      id: `${id}/point-add/differential`,
      operation: 'point-add',
      method: 'Differential',
      title: `${title} differential addition`,
      equation: 'x = the x of P + Q',
      symbol: opens,
      inputs: [...xz('', 1), ...xz('2', 2)],
      prepared: [
        {
          ...xAt(3, shift),
          name: 'xd',
          meaning: 'the affine x of the two points’ difference',
          from: ({ x, y, x2, y2 }) => differenceX(curve, { x, y }, { x: x2, y: y2 }),
        },
      ],
    },
    double: {
      ...formula,
      id: `${id}/point-dbl/xz`,
      operation: 'point-dbl',
      method: 'X and Z',
      title: `${title} doubling`,
      equation: 'x = the x of 2·P',
      symbol: closes,
      inputs: xz('', 1),
    },
  };
}
