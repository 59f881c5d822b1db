import { glvCurveOf, type OpfSize } from '../../../../avr-src/curves/opf';
import { mod } from '../../../lib/bigint';
import type { Kernel } from '../../model/kernel';
import type { Values } from '../../model/operand';
import { fullyReduced, jacobianOperands, pointOperands, scalarOperand } from '../../model/operand-layout';
import { elementExample, exampleNumber } from '../common/examples';
import { variations } from '../common/presets';
import { byOpfPaper } from './published';

/**
 * Scalars whose halves have each pair of signs. The halves are short enough that the decomposition finds exactly
 * them.
 */
function signedScalars({ bits, glv: { lambda, n } }: OpfSize): Record<string, Values> {
  const [k1, k2] = ['k1', 'k2'].map((name) => exampleNumber(name, bits / 16) >> 4n);
  const joined = (first: bigint, second: bigint): Values => ({ k: mod(first + second * lambda, n) });
  return {
    'Both halves positive': joined(k1, k2),
    'k1 negative': joined(-k1, k2),
    'k2 negative': joined(k1, -k2),
    'Both halves negative': joined(-k1, -k2),
    'Small halves: 53 and −102': joined(53n, -102n),
  };
}

export function glvKernels(size: OpfSize): Kernel[] {
  const { bits } = size;
  const curve = glvCurveOf(size);
  const { id, title, n, generator } = curve;
  const shared = { family: curve, image: id };
  const formula = { ...shared, outputs: jacobianOperands(curve, 0, bits), timing: 'constant' } as const;

  const scalar = { k: exampleNumber('k', curve.bytes) % n, ...curve.examplePoint };
  const one = { ...curve.examplePoint, ...elementExample(curve, 'z') };
  const two = { ...one, x2: generator.x, y2: generator.y };
  return [
    {
      ...shared,
      id: `${id}/smul/jsf`,
      operation: 'smul',
      method: 'Endomorphism, JSF',
      title: `${title} scalar multiplication`,
      equation: '(x, y) = k·P = k1·P + k2·φ(P)',
      description:
        'On this curve φ(x, y) = (β·x, y) multiplies by λ. The chip splits k into k1 + k2·λ, and the halves ' +
        'share one run of doublings, half as long. The time depends on k.',
      symbol: `${id}_glv`,
      inputs: [scalarOperand(curve, 'k', 1), ...fullyReduced(pointOperands(curve, '', 2, 0))],
      outputs: fullyReduced(pointOperands(curve, '', 0, 0)),
      example: scalar,
      presets: variations(scalar, { ...signedScalars(size), 'k = λ': { k: size.glv.lambda } }),
      timing: 'varies',
      published: byOpfPaper('glv multiply', bits),
      hints: {
        tableMethod: {
          method: 'glv',
          steps: [`${id}_jsf_column`],
          doubles: `${id}_jacobian_double`,
          adds: `${id}_mixed_add`,
          splits: `${id}_decompose`,
          tables: [{ name: 'walk_table', takes: `${id}_point_signed` }],
          sum: 'walk_sum',
          shift: bits,
        },
      },
    },
    {
      ...formula,
      id: `${id}/point-add/mixed`,
      operation: 'point-add',
      method: 'Mixed',
      title: `${title} mixed addition`,
      equation: '(x, y) = P + Q',
      description:
        'Adds an affine point (x2, y2) to one stored as (x·z², y·z³, z), in 8 multiplications and 3 squarings: ' +
        'the C code of P-192, over the rolled library.',
      symbol: `${id}_mixed_add`,
      inputs: [...jacobianOperands(curve, 1, bits), ...pointOperands(curve, '2', 2, bits)],
      example: two,
      presets: variations(two, { 'Z = 1': { z: 1n } }),
      published: byOpfPaper('glv add', bits),
    },
    {
      ...formula,
      id: `${id}/point-dbl/jacobian`,
      operation: 'point-dbl',
      method: 'Jacobian',
      title: `${title} Jacobian doubling`,
      equation: '(x, y) = 2·P',
      description:
        'Doubles a point stored as (x·z², y·z³, z). As the curve has a = 0, the tangent’s slope needs no Z, ' +
        'so it takes only 3 multiplications and 4 squarings.',
      symbol: `${id}_jacobian_double`,
      inputs: jacobianOperands(curve, 1, bits),
      example: one,
      presets: variations(one, { 'Z = 1': { z: 1n } }),
      published: byOpfPaper('glv double', bits),
    },
  ];
}
