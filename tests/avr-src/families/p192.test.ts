import { createECDH, createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { builtInKernel } from '../../../web/catalog/catalog';
import { P192 } from '../../../web/catalog/model/curves';
import { hashOf } from '../../../web/catalog/model/hash';
import { toHex } from '../../../web/lib/bigint';
import { range } from '../../../web/lib/collections';
import { execute } from '../../../web/run/execute';
import { randomInputs } from '../../../web/run/random';
import { POINTS } from '../../support/kernels/oracle';
import { assets } from '../../support/runs';

const { n, p } = P192;
const { BASE, Fn, Fp } = POINTS.p192;
const reference = await assets.reference();

/** The outputs, or the chip's reason for giving none. The reference must agree on either. */
async function onChip(id, inputs) {
  const { outputs, refusal, matches } = await execute(assets, { kernel: `p192/${id}`, inputs, raw: false });
  expect(matches).toBe(true);
  return refusal?.message ?? outputs.values;
}

const bytesOf = (...values) => Buffer.from(values.map((value) => toHex(value, 24)).join(''), 'hex');
const numberOf = (bytes) => BigInt(`0x${bytes.toString('hex')}`);
const encoded = ({ x, y }) => Buffer.concat([Buffer.of(4), bytesOf(x, y)]);
const decoded = (bytes) => ({ x: numberOf(bytes.subarray(1, 25)), y: numberOf(bytes.subarray(25)) });
const secretsOf = (seed) => randomInputs(builtInKernel('p192/sign/comb'), seed, reference);

describe.each(range(4))('with node:crypto, seed %i', (seed) => {
  const { d, k } = secretsOf(seed);
  const message = ['', 'abc', 'Größe: 5 µs ✓', 'x'.repeat(1000)][seed];
  // DER, as JWK has no name for P-192: the object identifier of the curve is 1.2.840.10045.3.1.1.
  const CURVE = '06082a8648ce3d030101';
  const options = (key) => ({ key, dsaEncoding: 'ieee-p1363' });

  test('each side takes the other’s key, and both find the same secret', async () => {
    const theirs = createECDH('prime192v1');
    theirs.setPrivateKey(bytesOf(k));
    const ours = await onChip('base/comb', { k: d });
    const { x } = await onChip('ecdh/window', { k: d, ...decoded(theirs.getPublicKey()) });
    expect(bytesOf(x)).toEqual(theirs.computeSecret(encoded(ours)));
  });

  test('it accepts the chip’s signature under the chip’s key, for that message alone', async () => {
    const point = encoded(await onChip('base/comb', { k: d })).toString('hex');
    const der = Buffer.from(`3049301306072a8648ce3d0201${CURVE}033200${point}`, 'hex');
    const key = createPublicKey({ key: der, format: 'der', type: 'spki' });
    const { r, s } = await onChip('sign/comb', { d, e: hashOf(P192, message), k });
    const accepts = (text) => verify('sha256', Buffer.from(text), options(key), bytesOf(r, s));
    expect([accepts(message), accepts(`${message}!`)]).toEqual([true, false]);
  });

  test('the chip accepts its signature under its key, for that message alone', async () => {
    const der = Buffer.from(`30290201010418${toHex(d, 24)}a00a${CURVE}`, 'hex');
    const key = createPrivateKey({ key: der, format: 'der', type: 'sec1' });
    const point = decoded(createPublicKey(key).export({ format: 'der', type: 'spki' }).subarray(-49));
    const signature = sign('sha256', Buffer.from(message), options(key));
    const [r, s] = [signature.subarray(0, 24), signature.subarray(24)].map(numberOf);
    const verdictOn = (text) => onChip('verify/jsf', { ...point, e: hashOf(P192, text), r, s });
    expect([await verdictOn(message), await verdictOn(`${message}!`)], signature.toString('hex')).toEqual([
      { valid: 1n },
      { valid: 0n },
    ]);
  });
});

test.each(['base/comb', 'smul/window'])(
  '%s is right for the 34 smallest scalars and the 34 largest',
  async (id) => {
    const point = id === 'base/comb' ? {} : P192.generator;
    for (const k of range(34).flatMap((i) => [BigInt(i + 1), n - BigInt(i + 1)]))
      expect(await onChip(id, { k, ...point }), `${k}`).toEqual(BASE.multiply(k).toAffine());
  },
);

test.each([1n, -1n, 2n, -2n, 3n])(
  'k·G + l·Q is right for Q = %s·G, where sums meet equal and opposite points',
  async (m) => {
    const q = BASE.multiply(Fn.create(m)).toAffine();
    for (const [k, l] of range(49).map((i) => [BigInt(1 + (i % 7)), BigInt(1 + Math.floor(i / 7))])) {
      const total = Fn.create(k + l * m);
      const expected = total ? BASE.multiply(total).toAffine() : expect.stringContaining('point at infinity');
      expect(await onChip('double/jsf', { k, l, ...q }), `${k}, ${l}`).toEqual(expected);
    }
  },
);

describe('the chip itself', () => {
  const { x, y } = P192.generator;
  /** This point has x = 0, so x + p fits in 24 bytes and is congruent to a good coordinate. */
  const zeroX = { x: 0n, y: Fp.sqrt(P192.b) };

  test.each([
    ['ecdh/window', { k: 0n }, 'k must be between 1 and n-1'],
    ['ecdh/window', { k: n }, 'k must be between 1 and n-1'],
    ['ecdh/window', { ...zeroX, x: p }, 'x must be below p'],
    ['ecdh/window', { x, y: p }, 'y must be below p'],
    ['ecdh/window', { x: 0n, y: 0n }, '(x, y) is not a point on P-192'],
    ['sign/comb', { d: 0n }, 'd must be between 1 and n-1'],
    ['sign/comb', { k: n + 1n }, 'k must be between 1 and n-1'],
    ['sign/comb', { k: 1n, d: 1n, e: n - x }, 'this k makes r or s 0; choose another'],
    ['verify/jsf', { ...zeroX, x: p }, 'x must be below p'],
    ['verify/jsf', { x, y: y + 1n }, '(x, y) is not a point on P-192'],
  ])('refuses case %#, in %s', async (id, inputs, message) => {
    expect(await onChip(id, inputs)).toBe(message);
  });
});

describe('a signature', () => {
  const { d, e, k } = secretsOf(9);
  const key = BASE.multiply(d).toAffine();
  const isValid = async (inputs) => (await onChip('verify/jsf', inputs)).valid === 1n;

  /** The key under which (r, s) is a signature on e that leads to this point. */
  const keyFor = (point, r, s) =>
    point
      .multiply(s)
      .subtract(BASE.multiply(Fn.create(e)))
      .multiply(Fn.inv(r))
      .toAffine();

  /** The first point whose x is `from` or just above it. */
  function pointFrom(from) {
    try {
      return POINTS.p192.fromBytes(Buffer.concat([Buffer.of(2), bytesOf(from)]));
    } catch {
      return pointFrom(from + 1n);
    }
  }

  test.each([0n, n, 2n ** 192n - 1n])('on the hash %s is valid', async (hash) => {
    expect(await isValid({ ...key, e: hash, ...(await onChip('sign/comb', { d, e: hash, k })) })).toBe(true);
  });

  test('is valid where the point’s x is above n, and r is what is left', async () => {
    const point = pointFrom(n + 1n);
    const signed = { ...keyFor(point, point.x - n, 5n), e, r: point.x - n, s: 5n };
    expect(await isValid(signed)).toBe(true);
    expect(await isValid({ ...signed, r: point.x })).toBe(false);
    expect(await isValid({ ...signed, s: 5n + n })).toBe(false);
  });

  test('is not valid where the sum is the point at infinity', async () => {
    expect(await isValid({ ...key, e: Fn.create(-7n * d), r: 7n, s: 5n })).toBe(false);
  });
});

test('blinding changes the time of an inversion, and not its result', async () => {
  const run = (blind) =>
    execute(assets, { kernel: 'p192/inv/blinded-euclid', inputs: { a: 2n, blind }, raw: false });
  const [plain, blinded] = await Promise.all([1n, secretsOf(1).blind].map(run));
  expect([plain.outputs.values.r % p, blinded.outputs.values.r % p]).toEqual([Fp.inv(2n), Fp.inv(2n)]);
  expect(blinded.cycles).not.toBe(plain.cycles);
});
