import { expect, test } from 'vitest';
import { builtInKernel } from '../../web/catalog/catalog';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { P256 } from '../../web/catalog/model/curves';
import { equationsOf } from '../../web/catalog/model/equations';
import { formatNumber } from '../../web/catalog/notation/numbers';
import { carryInputs } from '../../web/run/carry-inputs';
import { readDrafts, rewriteDrafts } from '../../web/ui/debugger/inputs/drafts';

const RSR = builtInKernel('p256/mul/rsr');

function switchForm(kernel, texts, from, to) {
  const [before, after] = [from, to].map((form) => ({ kernel, notation: 'hex', raw: false, ...form }));
  const drafts = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, { text }]));
  return readDrafts(after, kernel.example, rewriteDrafts(before, after, kernel.example, drafts));
}

test('a switch of notation keeps a good value, and reads the refused text beside it again', () => {
  const { inputs, errors } = switchForm(RSR, { a: '100', b: 'ff' }, { notation: 'decimal' }, {});
  expect({ inputs, errors }).toEqual({ inputs: { a: 100n, b: 0xffn }, errors: {} });
});

test('a switch to Raw stores a good value, and reads the refused text beside it again', () => {
  const { inputs } = switchForm(RSR, { a: '3', b: 'f'.repeat(64) }, {}, { raw: true });
  expect(inputs).toEqual({ a: 3n << 128n, b: 2n ** 256n - 1n });
});

test('a point typed in the other byte order is read again whole', () => {
  const [x, y] = Object.values(P256.generator).map((value) => formatNumber(value, 32, 'little-endian'));
  const kernel = builtInKernel('p256/smul/window');
  const { inputs } = switchForm(kernel, { k: '0102', x, y }, {}, { notation: 'little-endian' });
  expect(inputs).toEqual({ k: 0x0102n, ...P256.generator });
});

test.each([
  ['p256/mul/rsr', 'p256/add/masked', { a: 6n, b: 7n }, { a: 6n, b: 7n }],
  ['p256/mul/rsr', 'p256/sqr/rsr', { a: 6n, b: 7n }, { a: 6n }],
  ['mp256/mul/coc', 'p256/mul/rsr', { a: 6n, b: 7n }, { a: 6n, b: 7n }],
  ['mp256/mul/coc', 'p256/mul/rsr', { a: P256.p, b: 7n }, undefined],
  ['p256/mul/rsr', 'mp32/mul/karatsuba', { a: 6n, b: 7n }, undefined],
  ['p256/smul/window', 'p256/ecdh/window', { k: 5n, ...P256.generator }, { k: 5n, ...P256.generator }],
  ['p256/smul/window', 'mont256/xmul/ladder', { k: 5n, x: P256.p - 1n, y: 1n }, { k: 5n }],
  ['p256/base/comb', 'p256/sign/comb', { k: 5n }, undefined],
])('operands carried from %s to %s, case %#', (from, to, inputs, kept) => {
  expect(carryInputs(builtInKernel(from), builtInKernel(to), { inputs, raw: false })?.inputs).toEqual(kept);
});

test('an equation on values has no factor from the stored form', () => {
  expect(equationsOf(RSR)).toEqual({ values: 'r = a·b mod p', stored: 'a·b·2^−128' });
  expect(equationsOf(builtInKernel('p256/add/masked')).stored).toBeUndefined();
  expect(KERNELS.filter((kernel) => /[ab²]·2\^/.test(equationsOf(kernel).values))).toEqual([]);
});
