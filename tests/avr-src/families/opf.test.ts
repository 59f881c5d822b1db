import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPF_SIZES } from '../../../avr-src/curves/opf';
import { BUILT_IN, builtInKernel } from '../../../web/catalog/catalog';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { LENGTHS } from '../../../web/catalog/kernels/opf/params';
import { bothForms } from '../../../web/catalog/model/encoding';
import { hasInverse, mod } from '../../../web/lib/bigint';
import { sum } from '../../../web/lib/collections';
import { execute } from '../../../web/run/execute';
import { randomInputs } from '../../../web/run/random';
import { aliasings, audit } from '../../support/kernels/contract';
import { carryHeavy, SEED } from '../../support/kernels/operands';
import { assets, runOf } from '../../support/runs';
import { kernelsWhere } from '../../support/kernels/select';

const CONSTANT_TIME = ['add/masked', 'sub/masked', 'mul/fips', 'sqr/fips', 'mul16/rolled'];

const sample = (arbitrary, count, salt) => fc.sample(arbitrary, { seed: SEED + salt, numRuns: count });

/** Returns the paths that the cases took. */
async function expectRight(kernel, cases) {
  const program = await assets.program(kernel);
  return cases.map((one) => {
    const { outputs, expected, violations, path } = audit(kernel, program, one, one.alias);
    const on = `${kernel.id} ${JSON.stringify(kernel.params)}: ${Object.values(one.inputs).map((value) => value.toString(16))}`;
    expect({ outputs, violations }, on).toEqual({ outputs: expected, violations: [] });
    return path;
  });
}

function carryHeavyCases({ inputs }, count, salt) {
  const operands = fc.record(Object.fromEntries(inputs.map(({ name, size }) => [name, carryHeavy(size)])));
  return sample(operands, count, salt).map((drawn) => ({ inputs: drawn, raw: true }));
}

describe.each(LENGTHS)('at %i bits', (bits) => {
  const us = [32768, 65535, ...sample(fc.integer({ min: 32769, max: 65534, noBias: true }), 1, bits)];

  test.each(CONSTANT_TIME)(
    '%s is right for the least, the greatest and a drawn u, on one path',
    async (name) => {
      const paths = [];
      for (const u of us) {
        const kernel = BUILT_IN.resolve({ kernel: `opf/${name}`, params: { bits, u } });
        const drawn = carryHeavyCases(kernel, bits <= 256 ? 30 : 1, bits + u);
        const rare = u === us[bits % 3] ? [...kernel.presets, ...aliasings(kernel).slice(-1)] : [];
        paths.push(...(await expectRight(kernel, [...drawn, ...rare])));
      }
      expect(new Set(paths).size).toBe(1);
    },
  );

  test('inversion is right', async () => {
    const kernel = BUILT_IN.resolve({ kernel: 'opf/inv/euclid', params: { bits, u: us[bits % 3] } });
    const { p } = kernel.family;
    // Euclid works on the stored form over 2^2n, so that is where the runs must be.
    const worked = [
      ...(bits <= 256 ? [1n, 2n, 4n, p - 1n, p - 2n] : []),
      ...sample(carryHeavy(bits / 8), 60, bits),
    ];
    const cases = worked
      .filter((a) => hasInverse(a, p))
      .slice(0, bits <= 256 ? Infinity : 1)
      .map((a) => ({ inputs: { a: mod(a << BigInt(2 * bits), p) }, raw: true }));
    expect(await expectRight(kernel, cases)).not.toEqual([]);
  });
});

test('inverting what has no inverse comes to an end, and keeps the calling convention', async () => {
  const kernel = BUILT_IN.resolve({ kernel: 'opf/inv/euclid', params: { bits: 64, u: 32768 } });
  const program = await assets.program(kernel);
  for (const a of [0n, 3n, kernel.family.p]) {
    const asSquare = { ...kernel, operation: 'sqr' }; // for which the oracle has an answer
    expect(audit(asSquare, program, { inputs: { a }, raw: true }).violations).toEqual([]);
  }
});

test.each(kernelsWhere(({ id }) => /^opf\d+\/mul\//.test(id)))(
  '$id is right where the quotient is made of runs of 00, 01 and FF',
  async (kernel) => {
    const { p, bytes } = kernel.family;
    const radix = 256n ** BigInt(bytes);
    // With b = 1 the quotient is −a/p mod 2^n, and with every bit of b set it is a/p.
    const cases = sample(carryHeavy(bytes), 150, bytes).flatMap((q) => [
      { inputs: { a: mod(-q * p, radix), b: 1n }, raw: true },
      { inputs: { a: mod(q * p, radix), b: radix - 1n }, raw: true },
    ]);
    expect(new Set(await expectRight(kernel, cases)).size).toBe(1);
  },
);

test('every field runs the same routines, and all but the inversion fit in 4 KB together', async () => {
  const manifest = await assets.manifest();
  const anyLength = KERNELS.filter(({ params }) => params);
  for (const { id, image, symbol } of anyLength) {
    for (const { bits } of OPF_SIZES)
      expect(builtInKernel(id.replace('opf', `opf${bits}`))).toMatchObject({ image, symbol });
  }
  const sizes = anyLength
    .filter(({ operation }) => operation !== 'inv')
    .map(({ id }) => manifest.kernels[id].flashBytes);
  expect(sizes).toHaveLength(5);
  expect(sum(sizes)).toBeLessThanOrEqual(4096);
});

test.each([
  ['add/masked', (s) => 79 * s + 36],
  ['sub/masked', (s) => 79 * s + 36],
  ['mul16/rolled', (s) => 87 * s + 348],
  ['mul/fips', (s) => 99 * s * s + 133 * s + 89],
])('%s takes cycles by one formula in the number of words', async (name, formula) => {
  for (const bits of [64, 96, 1056, 2048]) {
    const request = { kernel: `opf/${name}`, inputs: {}, raw: false, params: { bits } };
    expect((await execute(assets, request)).cycles).toBe(formula(bits / 32));
  }
});

describe.each(OPF_SIZES)('the curves of $bits bits', ({ bits, glv }) => {
  test('GLV is right at the corners of the cell, where the halves are longest and the rounding is closest', async () => {
    const kernel = builtInKernel(`glv${bits}/smul/jsf`);
    const { n, lambda, basis } = glv;
    const { a1, b1, a2, b2 } = basis;
    const corners = [1n, -1n].flatMap((s) =>
      [1n, -1n].map((t) => (s * a1 + t * a2) / 2n + ((s * b1 + t * b2) / 2n) * lambda),
    );
    const scalars = [...corners, lambda + 1n, n - lambda, 1n - lambda].map((k) => mod(k, n));
    const cases = scalars.map((k) => ({ inputs: { ...kernel.example, k } }));
    expect(await expectRight(kernel, cases)).toHaveLength(7);
  });

  test('a projective input is stored times its own Z, and the caller supplies the difference', async () => {
    const kernel = builtInKernel(`mont${bits}/point-add/differential`);
    const reference = await assets.reference();
    const inputs = randomInputs(kernel, 1, reference);
    const { x, y, z, x2, y2, z2 } = inputs;
    const stored = (value) => mod(value << BigInt(bits), kernel.family.p);
    expect(bothForms(kernel, inputs, false).stored).toMatchObject({
      x: stored(x * z),
      x2: stored(x2 * z2),
      xd: stored(reference.subtractPoints(kernel.family, { x, y }, { x: x2, y: y2 }).x),
    });
    expect((await runOf(kernel.id, inputs)).matches).toBe(true);
  });
});
