/** Answers from @noble/curves, which shares nothing with the firmware or the reference. */
import { p256 } from '@noble/curves/nist.js';

const CURVES = { p256: p256.Point };

const coordinates = (point, suffix = '') => ({
  [`x${suffix}`]: point.toAffine().x,
  [`y${suffix}`]: point.toAffine().y,
});

export function oracle({ curve, operation, outputs }, { a, b, k, x, y, x2, y2 }) {
  const Point = CURVES[curve.id];
  const { Fp } = Point;
  const answers = {
    add: () => ({ r: Fp.add(a, b) }),
    sub: () => ({ r: Fp.sub(a, b) }),
    mul: () => ({ r: Fp.mul(a, b) }),
    sqr: () => ({ r: Fp.sqr(a) }),
    inv: () => ({ r: Fp.inv(a) }),
    encode: () => ({ r: a }),
    decode: () => ({ r: a }),
    smul: () => coordinates(Point.fromAffine({ x, y }).multiply(k)),
    'point-add': () => {
      const [p, q] = [Point.fromAffine({ x, y }), Point.fromAffine({ x: x2, y: y2 })];
      return { ...coordinates(p.add(q)), ...coordinates(p.subtract(q), 'd'), ...coordinates(p, 'p') };
    },
  }[operation]();
  return Object.fromEntries(outputs.map(({ name }) => [name, answers[name]]));
}
