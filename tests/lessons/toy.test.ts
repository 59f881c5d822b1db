import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { expect, test } from 'vitest';
import { TOY } from '../../web/lessons/toy/curve';
import { MAX_TOY_K, TOY_METHODS } from '../../web/lessons/toy/settings';
import { nameOfPoint, toyPoints, toyWalk } from '../../web/lessons/toy/walk';

const { p, b, base } = TOY;
const ORDER = 67;
const { BASE } = weierstrass({
  p: BigInt(p),
  n: BigInt(ORDER),
  h: 1n,
  a: BigInt(p - 3),
  b: BigInt(b),
  Gx: BigInt(base.x),
  Gy: BigInt(base.y),
});

function multiple(k) {
  if (k % ORDER === 0) return undefined;
  const { x, y } = BASE.multiplyUnsafe(BigInt(k % ORDER)).toAffine();
  return { x: Number(x), y: Number(y) };
}

const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

test('the chip finds just the multiples of P on the curve', () => {
  const sorted = upTo(ORDER - 1)
    .map(multiple)
    .sort((one, other) => one.x - other.x || one.y - other.y);
  expect(toyPoints()).toEqual(sorted);
  expect([1, 2, 66, 67].map((k) => nameOfPoint(multiple(k)))).toEqual(['P', '2P', '66P', '∞']);
});

test.each(Object.keys(TOY_METHODS))('%s agrees with noble-curves for every k, through ∞ too', (method) => {
  expect(upTo(MAX_TOY_K).map((k) => toyWalk({ method, k }).result)).toEqual(upTo(MAX_TOY_K).map(multiple));
});

test('the line of each sum goes through both points, and through the mirror image of the sum', () => {
  const lines = toyWalk({ method: 'count', k: ORDER }).operations.filter(({ slope }) => slope !== undefined);
  expect(lines).toHaveLength(ORDER - 2);
  for (const { first, second, sum, slope } of lines)
    for (const { x, y } of [second, { x: sum.x, y: -sum.y }])
      expect(Math.abs((y - first.y - slope * (x - first.x)) % p)).toBe(0);
});
