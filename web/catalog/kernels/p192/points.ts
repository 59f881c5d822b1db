import { P192 } from '../../model/curves';
import type { TableMethodHints } from '../../model/hints';
import type { Kernel } from '../../model/kernel';
import type { Operand } from '../../model/operand';
import { fullyReduced, jacobianOperands, pointOperands, scalarOperand } from '../../model/operand-layout';
import { blindOperand, byLiu, ON_P192 } from './field';
import { EXAMPLES, PRESETS } from './inputs';
import { BLINDED_Z } from './public-outcomes';

export const plainPoint = (argument: number): Operand[] => fullyReduced(pointOperands(P192, '', argument, 0));

export const tableMethodHintsFor = (method: 'comb' | 'window' | 'jsf'): TableMethodHints => ({
  method,
  steps: method === 'jsf' ? ['p192_jsf_column'] : ['p192_first_digit', 'p192_next_digit', 'p192_last_digit'],
  doubles: 'p192_jacobian_double',
  adds: 'p192_mixed_add',
  tables: [{ name: 'walk_table', takes: 'p192_point_signed' }],
  sum: 'walk_sum',
  shift: 0,
});

export const REGULAR = { timing: 'regular', irregular: 'p192_euclid' } as const;

export const P192_POINTS: Kernel[] = [
  {
    id: 'p192/point-add/mixed',
    operation: 'point-add',
    method: 'Mixed',
    title: 'P-192 mixed addition',
    equation: '(x, y) = P + Q',
    description:
      'Adds an affine point (x2, y2) to a Jacobian one, stored as (x·z², y·z³, z). With one Z known to be 1, ' +
      'it takes 8 multiplications and 3 squarings.',
    symbol: 'p192_mixed_add',
    ...ON_P192,
    timing: 'constant',
    inputs: [...jacobianOperands(P192, 1, 0), ...pointOperands(P192, '2', 2, 0)],
    outputs: jacobianOperands(P192, 0, 0),
    example: EXAMPLES.add,
    presets: PRESETS.pointAdd,
    published: byLiu(43_604),
  },
  {
    id: 'p192/point-dbl/jacobian',
    operation: 'point-dbl',
    method: 'Jacobian',
    title: 'P-192 Jacobian doubling',
    equation: '(x, y) = 2·P',
    description:
      'Doubles a point stored as (x·z², y·z³, z). As the curve has a = −3, the tangent’s slope factors, and ' +
      'it takes only 4 multiplications and 4 squarings.',
    symbol: 'p192_jacobian_double',
    ...ON_P192,
    timing: 'constant',
    inputs: jacobianOperands(P192, 1, 0),
    outputs: jacobianOperands(P192, 0, 0),
    example: EXAMPLES.dbl,
    presets: PRESETS.dbl,
    published: byLiu(29_914),
  },
  {
    id: 'p192/base/comb',
    operation: 'base',
    method: 'Comb',
    title: 'P-192 fixed-base comb',
    equation: '(x, y) = k·G',
    description:
      'Eight multiples of G are stored, so one doubling and one addition take care of four bits, one from ' +
      'each quarter of k. No digit is 0, so every step is alike.',
    symbol: 'p192_comb',
    ...ON_P192,
    ...REGULAR,
    publicOutcomes: [BLINDED_Z],
    inputs: [scalarOperand(P192, 'k', 1), ...blindOperand(2)],
    outputs: plainPoint(0),
    example: EXAMPLES.base,
    presets: PRESETS.base,
    published: byLiu(3_670_000),
    hints: { tableMethod: tableMethodHintsFor('comb') },
  },
  {
    id: 'p192/smul/window',
    operation: 'smul',
    method: 'Window, w = 4',
    title: 'P-192 regular window method',
    equation: '(x, y) = k·P',
    description:
      'Computes P, 3P, …, 15P and makes them affine with one inversion. Then each odd signed digit costs ' +
      'four doublings and one addition, whatever its value.',
    symbol: 'p192_window',
    ...ON_P192,
    ...REGULAR,
    publicOutcomes: [BLINDED_Z],
    inputs: [scalarOperand(P192, 'k', 1), ...plainPoint(2), ...blindOperand(3)],
    outputs: plainPoint(0),
    example: EXAMPLES.scalar,
    presets: PRESETS.scalar,
    published: byLiu(9_230_000),
    hints: { tableMethod: tableMethodHintsFor('window') },
  },
  {
    id: 'p192/double/jsf',
    operation: 'double',
    method: 'Joint sparse form',
    title: 'P-192 double scalar multiplication',
    equation: '(x, y) = k·G + l·Q',
    description:
      'Both scalars share one run of doublings, and the joint sparse form leaves half of the columns with ' +
      'nothing to add. The time depends on k and l, which must be public.',
    symbol: 'p192_jsf',
    ...ON_P192,
    timing: 'varies',
    returnsStatus: true,
    inputs: [scalarOperand(P192, 'k', 1), scalarOperand(P192, 'l', 2), ...plainPoint(3)],
    outputs: plainPoint(0),
    example: EXAMPLES.double,
    presets: PRESETS.double,
    published: byLiu(10_400_000),
    hints: { tableMethod: tableMethodHintsFor('jsf') },
  },
];
