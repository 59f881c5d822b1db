import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { describe, expect, test } from 'vitest';
import { range } from '../../web/lib/collections';
import { Chip, mod } from '../../web/playground/chip';
import { FIRMWARE_SOURCE } from '../../web/playground/firmware';
import { groupOf, multiplesOf, nameOfPoint } from '../../web/playground/group';
import { segmentsOf, shortestStep } from '../../web/playground/lines';
import { exchangeKeys, signAndVerify } from '../../web/playground/protocols';
import { DEFAULT_PLAYGROUND, MAX_BYTE, METHODS, PRIMES } from '../../web/playground/settings';
import { describeDirection, describeOrder, workSum } from '../../web/playground/working';

const upTo = (most) => range(most).map((i) => i + 1);
const inverse = (value, p) => range(p).find((other) => mod(value * other, p) === 1);

function sumByDefinition({ a, p }, first, second) {
  if (first.x === second.x && mod(first.y + second.y, p) === 0) return undefined;
  const [rise, run] =
    first.x === second.x ? [3 * first.x ** 2 + a, 2 * first.y] : [second.y - first.y, second.x - first.x];
  const slope = mod(rise * inverse(run, p), p);
  const x = mod(slope ** 2 - first.x - second.x, p);
  return { x, y: mod(slope * (first.x - x) - first.y, p) };
}

describe('the default curve', () => {
  const group = groupOf(DEFAULT_PLAYGROUND);
  const { BASE } = weierstrass({ p: 61n, n: 67n, h: 1n, a: 58n, b: 14n, Gx: 17n, Gy: 39n });

  function multiple(k) {
    if (k % 67 === 0) return undefined;
    const { x, y } = BASE.multiplyUnsafe(BigInt(k % 67)).toAffine();
    return { x: Number(x), y: Number(y) };
  }

  test('the chip finds just the multiples of P on it', () => {
    const sorted = upTo(66)
      .map(multiple)
      .sort((one, other) => one.x - other.x || one.y - other.y);
    expect(group.points).toEqual(sorted);
    const multiples = multiplesOf(group, group.base);
    expect([1, 2, 66, 67].map((k) => nameOfPoint(multiples, multiple(k)))).toEqual(['P', '2P', '66P', '∞']);
    expect(describeOrder(group)).toBe('With ∞, the 66 points make a group of order 67, a prime.');
  });

  test.each(Object.keys(METHODS))('%s agrees with noble-curves for every k, through ∞ too', (method) => {
    const results = upTo(MAX_BYTE).map((k) => group.chip.multiply(group, method, k, group.base).result);
    expect(results).toEqual(upTo(MAX_BYTE).map(multiple));
  });

  test('its first chord is worked with the chip’s numbers, and drawn with the slope 1/2', () => {
    const operation = group.chip.add(group, multiple(1), multiple(2));
    expect(workSum(group, operation).map(({ lines }) => lines.at(-1))).toEqual([
      '≡ 40 / 19 ≡ 31, as 31·19 = 9·61 + 40',
      '≡ 31² − 17 − 36 ≡ 54',
      '≡ 31·(17 − 54) − 39 ≡ 34',
    ]);
    expect(describeDirection(31, 61)).toMatch(
      /^Modulo 61, 31 is 1\/2\. The line goes 1 up for every 2 across/,
    );
  });

  test('changed firmware changes the points and the sums', () => {
    const without = (line) => groupOf(DEFAULT_PLAYGROUND, new Chip(FIRMWARE_SOURCE.replace(line, '')));
    expect(without('addmod r18, COEFF_B').order).toBe(groupOf({ a: -3, b: 0, p: 61 }).order);
    const chip = new Chip(FIRMWARE_SOURCE.replace(/submod r18, r25 +; y3/, ';'));
    expect(chip.add(group, multiple(1), multiple(2)).sum).toEqual({ x: 54, y: mod(34 + 39, 61) });
  });

  test('both sides of every key exchange reach the product of their secrets', () => {
    for (const [da, db] of upTo(70).map((k) => [k, 3 * k + 1])) {
      const shared = multiple(da * db);
      expect(exchangeKeys(group, { da, db })).toEqual({
        publicA: multiple(da),
        publicB: multiple(db),
        sharedAtA: shared,
        sharedAtB: shared,
      });
    }
  });

  test('every nonce gives ECDSA’s signature, which fails for another hash', () => {
    const outcomes = upTo(67).map((nonce) => {
      const sign = (received) => signAndVerify(group, { da: 11, nonce, sent: 200, received });
      const r = multiple(nonce)?.x ?? 0;
      const s = r && mod((200 + 11 * r) * inverse(nonce, 67), 67);
      expect(sign(200)).toMatchObject({ r, s });
      expect(sign(200).verification?.isValid).toBe(s === 0 ? undefined : true);
      // The one other hash that passes is the one that leads to −R.
      const isMirror = mod(201 + 200 + 2 * 11 * r, 67) === 0;
      expect(sign(201).verification?.isValid).toBe(s === 0 ? undefined : isMirror);
      return s === 0;
    });
    expect(new Set(outcomes).size).toBe(2);
  });
});

// These have points of order 2, a group that is not cyclic, the fewest points, and sums that overflow a byte.
test.each([
  { a: -1, b: 0, p: 23, order: 24, n: 3 },
  { a: 2, b: 0, p: 5, order: 2, n: 2 },
  { a: 2, b: 3, p: 97, order: 100, n: 5 },
  { a: 0, b: 7, p: 223, order: 252, n: 7 },
])('the chip adds the points of a curve of order $order modulo $p', ({ order, n, ...curve }) => {
  const group = groupOf(curve);
  expect(group).toMatchObject({ order, n });
  expect(multiplesOf(group, group.generator)).toHaveLength(n - 1);
  for (const [i, first] of group.points.entries())
    for (const second of group.points.filter((_, j) => order < 50 || Math.abs(i - j) < 2 || j % 40 === 0))
      expect(group.chip.add(group, first, second).sum).toEqual(sumByDefinition(curve, first, second));
});

test('every curve modulo the smallest primes has a generator of prime order, unless it is singular', () => {
  for (const p of PRIMES.slice(0, 3))
    for (const [a, b] of range(p * p).map((i) => [i % p, Math.floor(i / p)])) {
      const group = groupOf({ a, b, p });
      expect(group === undefined).toBe((4 * a ** 3 + 27 * b ** 2) % p === 0);
      if (group) expect(multiplesOf(group, group.generator)).toHaveLength(group.n - 1);
    }
});

test.each([5, 61])('a line modulo %i is drawn in few pieces, through its own points and no others', (p) => {
  const start = { x: 3, y: 0 };
  for (const slope of range(p)) {
    const step = shortestStep(slope, p);
    const segments = segmentsOf(start, step, p);
    expect(segments.length).toBeLessThanOrEqual(2 * Math.sqrt(p) + 1);
    expect(segments.flat().every(({ x, y }) => Math.min(x, y) > -1e-9 && Math.max(x, y) < p + 1e-9)).toBe(
      true,
    );
    const crossed = segments.flatMap(([from, to]) =>
      range(p + 1)
        .filter((x) => x > from.x - 1e-9 && x < to.x + 1e-9)
        .map((x) => [x, from.y + ((x - from.x) * step.y) / step.x])
        .filter(([, y]) => Math.abs(y - Math.round(y)) < 1e-9)
        .map(([x, y]) => `${x % p},${mod(Math.round(y), p)}`),
    );
    expect(new Set(crossed)).toEqual(new Set(range(p).map((x) => `${x},${mod(slope * (x - 3), p)}`)));
  }
});
