import type { Kernel, Values } from '../catalog/kernel';
import type { AnyPoint, Reference } from './reference';

const coordinates = (point: AnyPoint, suffix = ''): Values =>
  point ? { [`x${suffix}`]: point.x, [`y${suffix}`]: point.y } : {};

/** The reference's answer for each output that a kernel for this operation may have. */
export function expectedOutputs(reference: Reference, { curve, operation }: Kernel, inputs: Values): Values {
  const { a, b, k, x, y, x2, y2 } = inputs;
  const { p } = curve;
  switch (operation) {
    case 'add':
    case 'sub':
    case 'mul':
      return { r: reference[operation](a, b, p) };
    case 'sqr':
      return { r: reference.mul(a, a, p) };
    case 'inv': {
      const r = reference.div(1n, a, p);
      return r === undefined ? {} : { r };
    }
    case 'encode':
    case 'decode':
      return { r: reference.add(a, 0n, p) };
    case 'point-add':
      return {
        ...coordinates(reference.addPoints(curve, { x, y }, { x: x2, y: y2 })),
        ...coordinates(reference.subtractPoints(curve, { x, y }, { x: x2, y: y2 }), 'd'),
        ...coordinates({ x, y }, 'p'),
      };
    case 'smul':
      return coordinates(reference.multiplyPoint(curve, k, { x, y }));
  }
}
