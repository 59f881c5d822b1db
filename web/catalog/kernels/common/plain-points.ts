/** The point formulas and scalar multiplications of Kargl et al., over any field whose elements are stored as they are. */
import { isBinary, type PlainCurve } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import type { Operand, Values } from '../../model/operand';
import { fullyReduced, jacobianOperands, pointOperands, scalarOperand } from '../../model/operand-layout';
import { KARGL_LADDERS } from '../../papers/kargl';
import { elementExample, exampleNumber } from './examples';
import { variations } from './presets';
import { xOnlyOutlines } from './x-only';

/** Examples with one projective point, with an affine one beside it, and with two projective ones. */
function examplesOn(curve: PlainCurve): Record<'one' | 'mixed' | 'two', Values> {
  const one = { ...curve.examplePoint, ...elementExample(curve, 'z') };
  const mixed = { ...one, x2: curve.generator.x, y2: curve.generator.y };
  return { one, mixed, two: { ...mixed, ...elementExample(curve, 'z2') } };
}

const scalarChanges = ({ n }: PlainCurve): Record<string, Values> => ({
  'k = 1': { k: 1n },
  'k = n − 1': { k: n - 1n },
});

export function xOnlyKernels(curve: PlainCurve): Kernel[] {
  const { ladder, add, double } = xOnlyOutlines(curve, 0);
  const { one, two } = examplesOn(curve);
  const scalar = { k: exampleNumber('k', curve.bytes) % curve.n, x: one.x };
  const [adding, doubling, both] = isBinary(curve)
    ? ['4M + 1S', '2M + 3S', '6M + 4S']
    : ['8M + 2S', '6M + 3S', '14M + 5S'];
  return [
    {
      ...ladder,
      description:
        `Every key bit costs one differential addition and one doubling on X and Z alone: ${both}. ` +
        'The inversion at the end takes constant time too.',
      example: scalar,
      presets: variations(scalar, scalarChanges(curve)),
      published: KARGL_LADDERS[curve.id],
    },
    {
      ...add,
      description:
        `Adds two points stored as (x·z, z), in ${adding}. It needs no y, but it needs xd, the x of P − Q, ` +
        'which the explorer computes for it.',
      example: two,
      presets: variations(two, { 'Z = 1': { z: 1n, z2: 1n } }),
    },
    {
      ...double,
      title: `${curve.title} x-only doubling`,
      description: `Doubles a point stored as (x·z, z), in ${doubling}, products by the curve’s constants included.`,
      example: one,
      presets: variations(one, { 'Z = 1': { z: 1n }, 'The generator': { ...curve.generator } }),
    },
  ];
}

interface CoordinateSystem {
  /** The system's name in kernel ids, in titles, and in firmware symbols. */
  id: string;
  title: string;
  prefix: string;
  /** The powers of Z in X and Y. */
  powers: Operand['zPower'][];
  /** How a point (x, y) is stored. */
  stored: string;
  /** The table in Kargl et al. that gives the formulas. */
  table: string;
  costs: Record<'sum' | 'mixed' | 'double' | 'bit', string>;
}

export function projectiveKernels(curve: PlainCurve, system: CoordinateSystem): Kernel[] {
  const { id, title } = curve;
  const { costs, stored, table } = system;
  const { one, mixed, two } = examplesOn(curve);
  const point = (suffix: string, argument: number): Operand[] =>
    jacobianOperands(curve, argument, 0).map((operand, i) => ({
      ...operand,
      name: operand.name + suffix,
      zPower: system.powers.at(i),
    }));
  const affine = (argument: number): Operand[] => fullyReduced(pointOperands(curve, '', argument, 0));
  const shared = { family: curve, image: id, timing: 'constant', outputs: point('', 0) } as const;
  const addition = { ...shared, operation: 'point-add', equation: '(x, y) = P + Q' } as const;
  const [opens, closes] = [`${id}_${system.prefix}_double`, `${id}_mixed_add`];
  const scalar = { k: exampleNumber('k', curve.bytes) % curve.n, x: one.x, y: one.y };
  return [
    {
      ...shared,
      id: `${id}/smul/double-and-add-always`,
      operation: 'smul',
      method: 'Always add',
      title: `${title} double-and-add-always`,
      equation: '(x, y) = k·P',
      description:
        `Every key bit doubles the sum and adds P, in ${system.title} coordinates: ${costs.bit}. For a 0 bit ` +
        'the result of the addition is discarded.',
      symbol: `${id}_double_and_add_always`,
      inputs: [scalarOperand(curve, 'k', 1), ...affine(2)],
      outputs: affine(0),
      example: scalar,
      presets: variations(scalar, scalarChanges(curve)),
      hints: {
        ladder: {
          form: 'always',
          opens,
          closes,
          keeps: `${id}_keep`,
          registers: 'Q',
          shift: 0,
          powers: system.powers,
        },
      },
    },
    {
      ...addition,
      id: `${id}/point-add/${system.id}`,
      method: system.title,
      title: `${title} ${system.title} addition`,
      description: `The addition of the paper’s ${table}, on two points stored as ${stored}: ${costs.sum}.`,
      symbol: `${id}_${system.prefix}_add`,
      inputs: [...point('', 1), ...point('2', 2)],
      example: two,
      presets: variations(two, { 'Z = 1': { z: 1n, z2: 1n } }),
    },
    {
      ...addition,
      id: `${id}/point-add/mixed`,
      method: 'Mixed',
      title: `${title} mixed addition`,
      description: `Adds an affine point to one stored as ${stored}. With one Z known to be 1, it takes ${costs.mixed}.`,
      symbol: closes,
      inputs: [...point('', 1), ...pointOperands(curve, '2', 2, 0)],
      example: mixed,
      presets: variations(mixed, { 'Z = 1': { z: 1n } }),
    },
    {
      ...shared,
      id: `${id}/point-dbl/${system.id}`,
      operation: 'point-dbl',
      method: system.title,
      title: `${title} ${system.title} doubling`,
      equation: '(x, y) = 2·P',
      description: `The doubling of the paper’s ${table}, on a point stored as ${stored}: ${costs.double}.`,
      symbol: opens,
      inputs: point('', 1),
      example: one,
      presets: variations(one, { 'Z = 1': { z: 1n }, 'The generator': { ...curve.generator } }),
    },
  ];
}
