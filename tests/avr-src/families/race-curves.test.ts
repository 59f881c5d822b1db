import fc from 'fast-check';
import { createECDH } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { GF167 } from '../../../avr-src/curves/binary';
import { OEF176 } from '../../../avr-src/curves/extension';
import { PRIME168, SECP160R1 } from '../../../avr-src/curves/sparse';
import { DirectEmitter } from '../../../avr-src/gen/emit/direct';
import { costOf, rootOf } from '../../../web/analysis/base/calls';
import { flowOf } from '../../../web/analysis/dataflow/flow';
import { exampleNumber } from '../../../web/catalog/kernels/common/examples';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { algebraOf, withCoefficients } from '../../../web/catalog/model/algebra';
import { isOnCurve } from '../../../web/catalog/model/curve-equation';
import { KARGL_CURVES } from '../../../web/catalog/papers/kargl';
import { toHex } from '../../../web/lib/bigint';
import { execute } from '../../../web/run/execute';
import { carryHeavy, directedCases, SEED } from '../../support/kernels/operands';
import { assets, runOf, runPreset } from '../../support/runs';

const reference = await assets.reference();
const outputsOf = async (kernel, inputs) =>
  (await execute(assets, { kernel, inputs, raw: false }, { engine: 'wasm' })).outputs.values;

describe.each(KARGL_CURVES)('$title', (curve) => {
  test('has a generator of order n, and its example point is the multiple that it claims', () => {
    const times = (k) => reference.multiplyPoint(curve, k, curve.generator);
    expect([isOnCurve(curve, curve.generator), times(curve.n)]).toEqual([true, undefined]);
    expect(times(exampleNumber('d', curve.bytes) % curve.n)).toEqual(curve.examplePoint);
  });

  test('has a ladder within the paper’s flash', async () => {
    const { kernel, figures } = await runOf(`${curve.id}/xmul/ladder`);
    expect(figures.flashBytes).toBeLessThanOrEqual(kernel.published.flashBytes);
  });

  test('gives the outputs of the directed vectors', async () => {
    const vectors = KERNELS.filter(({ family }) => family === curve).flatMap((kernel) =>
      directedCases(kernel).flatMap((one) => (one.outputs ? [{ ...one, id: kernel.id }] : [])),
    );
    expect(vectors.length).toBeGreaterThan(5);
    for (const { id, name, inputs, outputs } of vectors) {
      const found = await outputsOf(id, inputs);
      const shared = Object.keys(outputs).filter((key) => key in found);
      expect(shared, `${id}: ${name}`).toContain('x');
      for (const key of shared) expect(found[key], `${id}: ${name}`).toBe(outputs[key]);
    }
  });
});

test('the stored square root of b is one', () => {
  expect(reference.mul(GF167.rootOfB, GF167.rootOfB, GF167)).toBe(GF167.b);
});

test('secp160r1 with a 161-bit scalar gives the public key that node:crypto gives', async () => {
  const k = 2n ** 160n + 12345n;
  const ecdh = createECDH('secp160r1');
  ecdh.setPrivateKey(toHex(k, 21), 'hex');
  const { x, y } = await outputsOf('p160/smul/double-and-add-always', { k, ...SECP160R1.generator });
  expect(`04${toHex(x, 20)}${toHex(y, 20)}`).toBe(ecdh.getPublicKey('hex'));
  expect(await outputsOf('p160/xmul/ladder', { k, x: SECP160R1.generator.x })).toEqual({ x });
});

test('a point of order 2n is multiplied as it is, with no cofactor cleared', async () => {
  const point = reference.addPoints(GF167, GF167.generator, { x: 0n, y: GF167.rootOfB });
  const k = GF167.n - 2n;
  const expected = reference.multiplyPoint(GF167, k, point);
  expect(reference.multiplyPoint(GF167, GF167.n, expected)).toEqual({ x: 0n, y: GF167.rootOfB });
  expect(await outputsOf('gf167/smul/double-and-add-always', { k, ...point })).toEqual(expected);
  expect(await outputsOf('gf167/xmul/ladder', { k, x: point.x })).toEqual({ x: expected.x });
});

test.each([
  ['p160/point-add/jacobian', '12M + 4S + 7A'],
  ['p160/point-dbl/jacobian', '4M + 6S + 11A'],
  ['p160/point-add/mixed', '8M + 3S + 7A'],
  ['gf167/point-add/lopez-dahab', '13M + 4S + 9A'],
  ['gf167/point-dbl/lopez-dahab', '4M + 5S + 3A'],
  ['gf167/point-add/mixed', '8M + 5S + 8A'],
  ['oef176/point-add/differential', '8M + 2S + 6A'],
  ['p168/point-dbl/xz', '6M + 3S + 6A'],
  ['gf167/point-add/differential', '4M + 1S + 2A'],
  ['gf167/point-dbl/xz', '2M + 3S + 1A'],
  ['p160/inv/fermat', '12M + 159S'],
  ['p168/inv/fermat', '12M + 167S'],
  ['oef176/inv/itoh-tsujii', '6M'],
  ['gf167/inv/itoh-tsujii', '10M + 166S'],
])('%s takes %s', async (id, cost) => {
  const run = await runOf(id);
  expect(costOf(run, rootOf(run))).toBe(cost);
});

describe.each([SECP160R1, PRIME168])('the third fold of $title', (curve) => {
  test('adds something for its preset, and nothing for the example', async () => {
    const added = (run) => flowOf(run, rootOf(run)).values.get('V')[0].value;
    const id = `${curve.id}/mul/hybrid`;
    expect([added(await runPreset(id, 'Needs the third fold')), added(await runOf(id))]).toEqual([1, 0]);
  });

  test('is right where products land just above 2^n, as only those with a small residue do', async () => {
    const { div } = algebraOf(curve);
    const small = fc.nat(9).chain((bytes) => carryHeavy(bytes + 1));
    const factor = carryHeavy(curve.bytes).filter((b) => b > 0n && b < curve.p);
    const property = fc.asyncProperty(small, factor, async (r, b) => {
      expect(await outputsOf(`${curve.id}/mul/hybrid`, { a: div(r, b), b })).toEqual({ r });
    });
    await fc.assert(property, { seed: SEED, numRuns: 150 });
  });
});

test('coefficients that land beside 0, 129 and p come out fully reduced', async () => {
  const polynomial = (...values) =>
    fc
      .array(fc.constantFrom(...values), { minLength: 11, maxLength: 11 })
      .map((all) => withCoefficients(OEF176, all));
  const property = fc.asyncProperty(
    polynomial(0, 1, 127, 128, 129, 130, 255, 256, 1289, -1, -2, -129, -130),
    polynomial(-1, -1, -127, -128, 1, 255),
    async (r, b) => {
      expect(await outputsOf('oef176/mul/carry-catcher', { a: reference.div(r, b, OEF176), b })).toEqual({
        r,
      });
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 150 });
});

test('shift-and-add takes the same extra time for each 1 in a', async () => {
  const [none, one, all] = await Promise.all(
    [0n, 1n << 80n, 2n ** 167n - 1n].map(async (a) => (await runOf('gf167/mul/shift-and-add', { a })).cycles),
  );
  expect([one - none, all - none]).toEqual([62, 167 * 62]);
});

describe('the direct emitter', () => {
  test('refuses to give a register two roles, or to hand out more than there are', () => {
    const asm = new DirectEmitter('f');
    asm.argument(0);
    expect(() => asm.take(['r25'])).toThrow('r25 is given two roles at once');
    expect(new Set(asm.claim(28)).size).toBe(28);
    expect(() => asm.claimOne()).toThrow('more registers than the chip has');
  });

  test('clears aligned pairs by one MOVW each', () => {
    const asm = new DirectEmitter('f');
    asm.clear(['r3', 'r4', 'r5', 'r6', 'r7', 'r9'], '', ['r2']);
    expect(asm.parts.body.map((line) => line.trim())).toEqual([
      'clr  r3',
      'movw r4, r2',
      'movw r6, r2',
      'clr  r9',
    ]);
  });
});
