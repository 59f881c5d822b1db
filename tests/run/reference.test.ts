import { p256 } from '@noble/curves/nist.js';
import fc from 'fast-check';
import { createECDH } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { P256 } from '../../web/catalog/model/curves';
import { refusalOf } from '../../web/catalog/model/domain';
import { bothForms, definiteOutputs, mapOperands } from '../../web/catalog/model/encoding';
import { mod, toHex } from '../../web/lib/bigint';
import { expectedOutcome } from '../../web/run/expected';
import { carryHeavy, directedCases, SEED } from '../support/kernels/operands';
import { oracle, REFUSED } from '../support/kernels/oracle';
import { assets } from '../support/runs';
import { kernelsWhere } from '../support/kernels/select';

const reference = await assets.reference();
const anySize = fc.constantFrom(1, 4, 5, 8, 12, 21, 32, 64, 256).chain(carryHeavy);
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

test('arithmetic agrees with BigInt for any modulus up to 2,048 bits, even or odd', () => {
  const property = fc.property(
    anySize,
    anySize,
    anySize.filter((m) => m > 1n),
    (a, b, m) => {
      expect(reference.product(a, b)).toBe(a * b);
      expect(reference.add(a, b, m)).toBe((a + b) % m);
      expect(reference.sub(a, b, m)).toBe(mod(a - b, m));
      expect(reference.mul(a, b, m)).toBe((a * b) % m);
      const quotient = reference.div(a, b, m);
      expect(quotient === undefined ? 'none' : (quotient * b) % m).toBe(gcd(b, m) === 1n ? a % m : 'none');
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 1500 });
});

test('a number that would overrun its buffers is refused', () => {
  expect(() => reference.mul(2n ** 2048n, 1n, 7n)).toThrow(RangeError);
  expect(() => reference.mul(-1n, 1n, 7n)).toThrow(RangeError);
});

test('L, H and M recombine to the product, and T is the sum of the four halves', () => {
  const property = fc.property(carryHeavy(32), carryHeavy(32), (a, b) => {
    const { l, h, m, subtract, hMerged, t } = reference.karatsuba(a, b, 128);
    const B = 2n ** 128n;
    expect([l, h]).toEqual([(a % B) * (b % B), (a / B) * (b / B)]);
    expect(l + B * (l + h + (subtract ? -m : m)) + B * B * h).toBe(a * b);
    expect([hMerged, t]).toEqual([h + l / B, (l % B) + l / B + (h % B) + h / B]);
  });
  fc.assert(property, { seed: SEED });
});

test.each([1n, 2n, 0xdeadbeefn << 200n, P256.n - 1n])(
  '%s·G is the public key that node:crypto gives',
  (k) => {
    const ecdh = createECDH('prime256v1');
    ecdh.setPrivateKey(toHex(k, 32), 'hex');
    const { x, y } = reference.multiplyPoint(P256, k, P256.generator);
    expect(`04${toHex(x, 32)}${toHex(y, 32)}`).toBe(ecdh.getPublicKey('hex'));
  },
);

test('the group law is complete on a toy curve: y² = x³ + 2x + 2 mod 17, of order 19', () => {
  const curve = { p: 17n, a: 2n, b: 2n };
  const multiples = Array.from({ length: 19 }, (_, k) =>
    reference.multiplyPoint(curve, BigInt(k), { x: 5n, y: 1n }),
  );
  expect(multiples.slice(0, 3)).toEqual([undefined, { x: 5n, y: 1n }, { x: 6n, y: 3n }]);
  multiples.forEach((p, i) =>
    multiples.forEach((q, j) => expect(reference.addPoints(curve, p, q)).toEqual(multiples[(i + j) % 19])),
  );
});

describe('on a toy Montgomery curve, 7y² = x³ + 6x² + x mod 101', () => {
  const curve = { p: 101n, a: 1n, b: 0n, montgomery: { A: 6n, B: 7n } };
  const field = Array.from({ length: 101 }, (_, x) => BigInt(x));
  const points = field.flatMap((x) =>
    field.filter((y) => mod(7n * y * y - x ** 3n - 6n * x * x - x, 101n) === 0n).map((y) => ({ x, y })),
  );

  test('each point times the number of points is infinity, and x alone gives the x of its multiples', () => {
    for (const point of points) {
      expect(reference.multiplyPoint(curve, BigInt(points.length + 1), point)).toBeUndefined();
      const fitted = reference.fit(curve, point.x);
      for (const k of [1n, 2n, 7n, 30n]) {
        expect(reference.multiplyPoint(fitted.curve, k, fitted.point)?.x).toBe(
          reference.multiplyPoint(curve, k, point)?.x,
        );
      }
    }
  });

  test('two points differ by the x of their sum, by that of their difference, and by no other', () => {
    const xz = (point, z) => (point ? [point.x * z, z] : [z, 0n]);
    for (const p of points) {
      for (const q of [undefined, points[5], points[40]]) {
        const xs = [reference.addPoints(curve, p, q)?.x, reference.subtractPoints(curve, p, q)?.x];
        expect(field.filter((x) => reference.differBy(curve, [...xz(p, 3n), ...xz(q, 58n)], x))).toEqual(
          field.filter((x) => xs.includes(x)),
        );
      }
    }
    expect(reference.differBy(curve, [0n, 0n, 5n, 1n], 5n)).toBe(false);
  });
});

test('the ladder’s registers are consecutive multiples, by the bits of min(k, n − k) + 3n', () => {
  const states = reference.ladder(P256, reference.paddedScalar(P256, P256.n - 12345n), P256.generator);
  const padded = 12345n + 3n * P256.n;
  expect(states.map(({ bit }) => bit).join('')).toBe(padded.toString(2));
  for (const index of [257, 256, 100, 0]) {
    const m = padded >> BigInt(index);
    const [r0, r1] = [m, m + 1n].map((k) => p256.Point.BASE.multiply(k % P256.n).toAffine());
    expect(states.at(-1 - index)).toMatchObject({ r0, r1 });
  }
});

test.each(kernelsWhere(({ image, family }) => image === 'p192' || family.opf))(
  'it answers or refuses $id as @noble/curves does',
  (kernel) => {
    const cases = [...kernel.presets, ...directedCases(kernel)].filter(
      ({ inputs, raw }) => !refusalOf(kernel, inputs, raw),
    );
    for (const { name, inputs, raw, outputs = {} } of cases) {
      const { values } = bothForms(kernel, inputs, raw);
      const outcome = expectedOutcome(reference, kernel, values);
      const found = outcome.status
        ? REFUSED
        : mapOperands(definiteOutputs(kernel), (output) => outcome.values[output.name]);
      expect(found, name).toEqual(oracle(kernel, values));
      if (!raw) expect(outcome.values, name).toMatchObject(outputs);
    }
  },
);
