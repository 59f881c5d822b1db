import { p256 } from '@noble/curves/nist.js';
import { expect, test } from 'vitest';
import { findKernel, KERNELS } from '../../web/catalog/catalog';
import { P256 } from '../../web/catalog/curves';
import { refusalOf } from '../../web/catalog/domain';
import { directedCases } from '../support/operands';

test('P-256 has the standard’s parameters', () => {
  const { p, a, b, n, Gx, Gy } = p256.Point.CURVE();
  expect(P256).toMatchObject({ p, a, b, n, generator: { x: Gx, y: Gy } });
});

test('ids are unique, and spell out family and operation', () => {
  expect(new Set(KERNELS.map(({ id }) => id)).size).toBe(KERNELS.length);
  for (const { id, curve, operation } of KERNELS)
    expect(id).toMatch(new RegExp(`^${curve.id}/${operation}/[a-z-]+$`));
});

test.each(KERNELS)(
  '$id accepts its example and presets, and refuses just the vectors marked so',
  (kernel) => {
    for (const { inputs, raw = false, isRefused = false, name } of [
      { inputs: kernel.example },
      ...kernel.presets,
      ...directedCases(kernel),
    ]) {
      expect(Boolean(refusalOf(kernel, inputs, raw)), name).toBe(isRefused);
    }
  },
);

const { p, n, generator } = P256;

test.each([
  ['p256/smul/coz-ladder', { k: 0n }, false, 'k', 'k must be between 1 and n-1'],
  ['p256/smul/coz-ladder', { k: n }, false, 'k', 'k must be between 1 and n-1'],
  ['p256/smul/coz-ladder', { x: p }, true, 'x', 'x must be below p'],
  ['p256/smul/coz-ladder', { y: 1n }, false, 'y', '(x, y) is not a point on P-256'],
  ['p256/point-add/coz', { x2: generator.x, y2: p - generator.y }, false, 'x2', 'x2 must differ from x'],
  ['p256/mul/rsr', { b: p }, false, 'b', 'b must be below p, unless it is given raw'],
  ['p256/mul/rsr', { a: 2n ** 256n }, true, 'a', 'a does not fit in 32 bytes'],
  ['p256/inv/fermat', { a: 0n }, false, 'a', 'has no inverse'],
  ['p256/inv/fermat', { a: p }, true, 'a', 'has no inverse'],
])('refusal %#, by %s, names the input and the cause', (id, inputs, raw, input, message) => {
  const kernel = findKernel(id);
  expect(refusalOf(kernel, { ...kernel.example, ...inputs }, raw)).toEqual({
    input,
    message: expect.stringContaining(message),
  });
});
