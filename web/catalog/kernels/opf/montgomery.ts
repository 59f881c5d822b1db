import { montgomeryCurveOf, type OpfSize } from '../../../../avr-src/curves/opf';
import { divide } from '../../../lib/bigint';
import type { Kernel } from '../../model/kernel';
import { elementExample, exampleNumber } from '../common/examples';
import { variations } from '../common/presets';
import { xOnlyOutlines } from '../common/x-only';
import { byOpfPaper } from './published';

export function montgomeryKernels(size: OpfSize): Kernel[] {
  const { bits } = size;
  const curve = montgomeryCurveOf(size);
  const { p, n, generator, examplePoint: point } = curve;
  const { ladder, add, double } = xOnlyOutlines(curve, bits);

  const scalar = { k: exampleNumber('k', curve.bytes) % n, x: point.x };
  const one = { ...point, ...elementExample(curve, 'z') };
  const two = { ...one, x2: generator.x, y2: generator.y, ...elementExample(curve, 'z2') };
  return [
    {
      ...ladder,
      description:
        'Every key bit costs one differential addition and one doubling, on X and Z alone, over the rolled ' +
        'library. Only the final inversion takes a time that depends on the inputs.',
      example: scalar,
      presets: variations(scalar, {
        'k = 1': { k: 1n },
        'k = n − 1': { k: n - 1n },
        'A point of order 2n': { x: divide(1n, point.x, p) },
      }),
      timing: 'regular',
      irregular: 'opf_inv_euclid',
      published: byOpfPaper('montgomery multiply', bits),
    },
    {
      ...add,
      description:
        'Adds two points stored as (x·z, z), in 3 multiplications and 2 squarings. It needs no y, but it needs ' +
        'xd, the x of P − Q, which the explorer computes for it.',
      example: two,
      presets: variations(two, { 'Z = 1': { z: 1n, z2: 1n }, '−Q for Q': { y2: p - generator.y } }),
      published: byOpfPaper('montgomery add', bits),
    },
    {
      ...double,
      description:
        'Doubles a point stored as (x·z, z), in 2 multiplications, 2 squarings and one product by the small ' +
        `constant (A + 2)/4 = ${size.montgomery.a24}.`,
      example: one,
      presets: variations(one, { 'Z = 1': { z: 1n }, 'The generator': { ...generator } }),
      published: byOpfPaper('montgomery double', bits),
    },
  ];
}
