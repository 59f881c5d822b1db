import { createECDH } from 'node:crypto';
import { p256 } from '@noble/curves/nist.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mod, toHex } from '../../web/catalog/arithmetic';
import { KERNELS } from '../../web/catalog/catalog';
import { P256 } from '../../web/catalog/curves';
import { refusalOf } from '../../web/catalog/domain';
import { bothForms, definiteOutputs, mapOperands } from '../../web/catalog/encoding';
import { expectedOutcome } from '../../web/run/expected';
import { carryHeavy, directedCases, SEED } from '../support/operands';
import { oracle, REFUSED } from '../support/oracle';
import { library } from '../support/runs';

const reference = await library.reference();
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

test('the ladder’s registers are consecutive multiples, by the bits of min(k, n − k) + 3n', () => {
  const states = reference.ladder(P256, P256.n - 12345n, P256.generator);
  const padded = 12345n + 3n * P256.n;
  expect(states.map(({ bit }) => bit).join('')).toBe(padded.toString(2));
  for (const index of [257, 256, 100, 0]) {
    const m = padded >> BigInt(index);
    const [r0, r1] = [m, m + 1n].map((k) => p256.Point.BASE.multiply(k % P256.n).toAffine());
    expect(states.at(-1 - index)).toMatchObject({ r0, r1 });
  }
});

test.each(KERNELS.filter(({ image }) => image === 'p192'))(
  'it answers or refuses $id as @noble/curves does',
  (kernel) => {
    const cases = [...kernel.presets, ...directedCases(kernel)].filter(
      ({ inputs, raw }) => !refusalOf(kernel, inputs, raw),
    );
    for (const { name, inputs, raw } of cases) {
      const { values } = bothForms(kernel, inputs, raw);
      const outcome = expectedOutcome(reference, kernel, values);
      const found = outcome.status
        ? REFUSED
        : mapOperands(definiteOutputs(kernel), (output) => outcome.values[output.name]);
      expect(found, name).toEqual(oracle(kernel, values));
    }
  },
);
