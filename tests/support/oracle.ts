/** Answers from @noble/curves and BigInt, which share nothing with the firmware or the reference. */
import { ecdsa, weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { p256 } from '@noble/curves/nist.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from '../../web/catalog/arithmetic';
import { P192 } from '../../web/catalog/curves';

// @noble/curves has no P-192. A test holds these parameters to node:crypto's.
const { generator, p, n, a, b } = P192;
export const POINTS = {
  p256: p256.Point,
  p192: weierstrass({ p, n, a, b, h: 1n, Gx: generator.x, Gy: generator.y }),
};

export const REFUSED = 'refused';

const coordinates = (point, suffix = '') =>
  point.is0() ? REFUSED : { [`x${suffix}`]: point.toAffine().x, [`y${suffix}`]: point.toAffine().y };

function onCurve({ id, bytes }, operation, { a, b, d, e, k, l, r, s, x, y, x2, y2 }) {
  const Point = POINTS[id];
  const { BASE, Fp, Fn } = Point;
  const point = () => Point.fromAffine({ x, y });
  const bytesOf = (...values) => Buffer.from(values.map((value) => toHex(value, bytes)).join(''), 'hex');
  const hasGoodKey = () => {
    try {
      point().assertValidity();
      return true;
    } catch {
      return false;
    }
  };
  return {
    add: () => ({ r: Fp.add(a, b) }),
    sub: () => ({ r: Fp.sub(a, b) }),
    mul: () => ({ r: Fp.mul(a, b) }),
    sqr: () => ({ r: Fp.sqr(a) }),
    inv: () => ({ r: Fp.inv(a) }),
    encode: () => ({ r: a }),
    decode: () => ({ r: a }),
    smul: () => coordinates(point().multiplyUnsafe(k)),
    base: () => coordinates(BASE.multiply(k)),
    double: () => coordinates(BASE.multiply(k).add(point().multiplyUnsafe(l))),
    'point-dbl': () => coordinates(point().double()),
    'point-add': () => {
      const [p, q] = [point(), Point.fromAffine({ x: x2, y: y2 })];
      return { ...coordinates(p.add(q)), ...coordinates(p.subtract(q), 'd'), ...coordinates(p, 'p') };
    },
    ecdh: () => (Fn.isValidNot0(k) && hasGoodKey() ? coordinates(point().multiplyUnsafe(k)) : REFUSED),
    sign: () => {
      if (!Fn.isValidNot0(d) || !Fn.isValidNot0(k)) return REFUSED;
      const r = Fn.create(BASE.multiply(k).x);
      const s = Fn.div(Fn.create(e + r * d), k);
      return r && s ? { r, s } : REFUSED;
    },
    verify: () => {
      if (!hasGoodKey()) return REFUSED;
      const options = { prehash: false, lowS: false };
      return {
        valid: BigInt(ecdsa(Point, sha256).verify(bytesOf(r, s), bytesOf(e), point().toBytes(), options)),
      };
    },
  }[operation]();
}

/** Every output but a Jacobian Z, which may be anything; or REFUSED. */
export function oracle({ family, operation, outputs }, inputs) {
  const answers = POINTS[family.id]
    ? onCurve(family, operation, inputs)
    : { r: inputs.a * (inputs.b ?? inputs.a) };
  if (answers === REFUSED) return answers;
  return Object.fromEntries(
    outputs.filter(({ role }) => role !== 'z').map(({ name }) => [name, answers[name]]),
  );
}
