import { checkPrimeSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { modulusOf, OPF_SIZES } from '../../avr-src/curves/opf';
import { BUILT_IN, builtInKernel } from '../../web/catalog/catalog';
import { LENGTHS } from '../../web/catalog/kernels/opf/params';
import { isPrime, nextPrimeU } from '../../web/catalog/kernels/opf/primes';
import { refusalOf } from '../../web/catalog/model/domain';
import { readInput } from '../../web/catalog/reader/read-input';
import { divide, mod } from '../../web/lib/bigint';
import { validateRequest } from '../../web/run/execute';
import { POINTS } from '../support/kernels/oracle';
import { runOf } from '../support/runs';

describe.each(OPF_SIZES)('at $bits bits', (size) => {
  const p = modulusOf(size);
  const [mont, glv] = [`mont${size.bits}`, `glv${size.bits}`];

  test('p is prime, and each generator has its prime order', () => {
    expect([p, size.montgomery.n, size.glv.n].map((n) => checkPrimeSync(n))).toEqual([true, true, true]);
    for (const { BASE, Fn } of [POINTS[mont], POINTS[glv]]) {
      expect(BASE.multiply(Fn.ORDER - 1n).equals(BASE.negate())).toBe(true);
    }
  });

  test('λ acts as β does, and the basis spans the scalars that act as 0', () => {
    const { beta, lambda, n, generator, basis } = size.glv;
    const { a1, b1, a2, b2 } = basis;
    expect(POINTS[glv].BASE.multiply(lambda).toAffine()).toEqual({
      x: (beta * generator.x) % p,
      y: generator.y,
    });
    expect([mod(a1 + b1 * lambda, n), mod(a2 + b2 * lambda, n), a1 * b2 - a2 * b1]).toEqual([0n, 0n, n]);
  });

  test('the ladder refuses x = 1 and x = −1, as of order 4 or on the twist', () => {
    const ladder = builtInKernel(`${mont}/xmul/ladder`);
    const messages = [1n, p - 1n].map((x) => refusalOf(ladder, { k: 5n, x }, false).message);
    // The 224-bit curve has three points of order 2, and so none of order 4.
    const causes = [size.bits === 224 ? 'twist' : 'order 4', 'twist'];
    expect(messages.map((message) => /order 4|twist/.exec(message)[0]).sort()).toEqual(causes);
  });

  test('differential addition refuses points that differ by (0, 0), but adds those whose sum it is', async () => {
    const kernel = builtInKernel(`${mont}/point-add/differential`);
    const { x, y } = kernel.example;
    const inputs = { ...kernel.example, x2: divide(1n, x, p), y2: divide(-y, x * x, p) };
    expect(refusalOf(kernel, inputs, false).message).toContain('differ by (0, 0)');
    const run = await runOf(kernel.id, { ...inputs, y2: p - inputs.y2 });
    expect([run.outputs.values.x, run.matches]).toEqual([0n, true]);
  });
});

test('a whole point pasted into an x-only kernel gives its x', () => {
  const text = `04${'00'.repeat(19)}0a${'11'.repeat(20)}`;
  expect(readInput(builtInKernel('mont160/xmul/ladder'), 'x', text).values).toEqual({ x: 10n });
});

test.each([64, 96, 160, 384])('at %i bits, p is prime just where node:crypto says so', (bits) => {
  const us = Array.from({ length: 600 }, (_, i) => 65535 - i);
  const primes = us.filter((u) => isPrime({ bits, u }));
  expect(primes).toEqual(us.filter((u) => checkPrimeSync(modulusOf({ bits, u }))));
  expect(primes.length).toBeGreaterThan(0);
});

test('the next u skips no prime, and goes on from the smallest u after the largest', () => {
  const primesFrom = (u, count) =>
    Array.from({ length: count }, (_, i) => u + i).filter((u) => checkPrimeSync(modulusOf({ bits: 160, u })));
  expect(nextPrimeU({ bits: 160, u: 52542 })).toBe(primesFrom(52543, 500)[0]);
  expect(nextPrimeU({ bits: 160, u: 65535 })).toBe(primesFrom(32768, 500)[0]);
});

test.each([
  [{ bits: 32 }, 'bits must be a multiple of 32 from 64 to 2048'],
  [{ bits: 100 }, 'bits must be a multiple of 32 from 64 to 2048'],
  [{ bits: 2080 }, 'bits must be a multiple of 32 from 64 to 2048'],
  [{ bits: NaN }, 'bits must be a multiple of 32 from 64 to 2048'],
  [{ u: 32767 }, 'u must be a whole number from 32768 to 65535'],
  [{ u: 65536 }, 'u must be a whole number from 32768 to 65535'],
  [{ u: 40000.5 }, 'u must be a whole number from 32768 to 65535'],
])('%j is refused, with the range', (params, message) => {
  expect(() => BUILT_IN.resolve({ kernel: 'opf/mul/fips', params })).toThrow(message);
});

test('a modulus that is not prime refuses to invert its factors, but every length has an example to invert', () => {
  const request = { kernel: 'opf/inv/euclid', inputs: {}, raw: false, params: { bits: 64, u: 32768 } };
  expect(() => validateRequest({ ...request, inputs: { a: 3n } }, BUILT_IN)).toThrow(
    'a shares a factor with p',
  );
  for (const bits of LENGTHS)
    expect(validateRequest({ ...request, params: { bits, u: 32768 } }, BUILT_IN).inputs.a).toBeGreaterThan(
      0n,
    );
});
