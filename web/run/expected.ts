import { type Curve, curveOf, type Field, isField } from '../catalog/model/curves';
import type { Kernel, Operation, Values } from '../catalog/model/kernel';
import type { AnyPoint, Outcome, Reference } from '../catalog/reference/reference';

const accepted = (values: Values): Outcome => ({ status: 0, values });

const coordinates = (point: AnyPoint, suffix = ''): Values =>
  point ? { [`x${suffix}`]: point.x, [`y${suffix}`]: point.y } : {};

/** The reference's answer for each output that a kernel for this operation may have. */
export function expectedOutcome(
  reference: Reference,
  { family, operation }: Kernel,
  inputs: Values,
): Outcome {
  const { a, b = a } = inputs;
  if (!isField(family)) return accepted({ r: reference.product(a, b) });
  const outcome =
    inField(reference, family, operation, inputs) ??
    onCurve(reference, curveOf({ family }), operation, inputs);
  if (!outcome) throw new Error(`the reference has no answer for ${operation}`);
  return outcome;
}

function inField(
  reference: Reference,
  field: Field,
  operation: Operation,
  { a, b, c }: Values,
): Outcome | undefined {
  switch (operation) {
    case 'add':
    case 'sub':
    case 'mul':
      return accepted({ r: reference[operation](a, b, field) });
    case 'sqr':
      return accepted({ r: reference.mul(a, a, field) });
    case 'mul16':
      return accepted({ r: reference.mul(a, c, field) });
    case 'inv': {
      const inverse = reference.div(1n, a, field);
      return accepted(inverse === undefined ? {} : { r: inverse });
    }
    case 'encode':
    case 'decode':
      return accepted({ r: reference.add(a, 0n, field) });
    default:
      return undefined;
  }
}

function onCurve(
  reference: Reference,
  curve: Curve,
  operation: Operation,
  inputs: Values,
): Outcome | undefined {
  const { d, e, k, l, r, s, x, y, x2, y2 } = inputs;
  switch (operation) {
    case 'point-add':
      return accepted({
        ...coordinates(reference.addPoints(curve, { x, y }, { x: x2, y: y2 })),
        ...coordinates(reference.subtractPoints(curve, { x, y }, { x: x2, y: y2 }), 'd'),
        ...coordinates({ x, y }, 'p'),
      });
    case 'point-dbl':
      return accepted(coordinates(reference.addPoints(curve, { x, y }, { x, y })));
    case 'smul':
      return accepted(coordinates(reference.multiplyPoint(curve, k, { x, y })));
    case 'xmul': {
      const fitted = reference.fit(curve, x);
      const product = reference.multiplyPoint(fitted.curve, k, fitted.point);
      return accepted(product ? { x: product.x } : {});
    }
    case 'base':
      return accepted(coordinates(reference.multiplyPoint(curve, k, curve.generator)));
    case 'double':
      return reference.combine(curve, k, l, { x, y });
    case 'ecdh':
      return reference.ecdh(curve, k, { x, y });
    case 'sign':
      return reference.sign(curve, d, e, k);
    case 'verify':
      return reference.verify(curve, { x, y }, e, r, s);
    default:
      return undefined;
  }
}
