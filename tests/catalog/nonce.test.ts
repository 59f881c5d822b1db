import { p256 } from '@noble/curves/nist.js';
import { describe, expect, test } from 'vitest';
import { planRuns } from '../../web/analysis/compare/inputs';
import { BUILT_IN, builtInKernel } from '../../web/catalog/catalog';
import { P192, P256 } from '../../web/catalog/model/curves';
import { hashOf } from '../../web/catalog/model/hash';
import { deriveNonce, editInputs } from '../../web/catalog/model/nonce';
import { toHex } from '../../web/lib/bigint';
import { exploreRoute } from '../../web/routes/route';
import { decodeUrl, encodeUrl } from '../../web/routes/url';
import { validateRequest } from '../../web/run/execute';
import { exploreRouteFor, inputChoiceAt, jobAt } from '../../web/ui/state/compare-selection';
import { cli } from '../support/cli';
import { assets } from '../support/runs';

const SIGN = builtInKernel('p256/sign/comb');
const { example } = SIGN;
const reference = await assets.reference();

const P192_KEY = 0x6fab034934e4c0fc9ae67f5b5659a9d7d1fefd187ee09fd4n;
const P256_KEY = 0xc9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721n;

test.each([
  [P192, P192_KEY, 'sample', '32b1b6d7d42a05cb449065727a84804fb1a3e34d8f261496'],
  [P192, P192_KEY, 'test', '5c4ce89cf56d9e7c77c8585339b006b97b5f0680b4306c6c'],
  [P256, P256_KEY, 'sample', 'a6e3c57dd01abe90086538398355dd4c3b17aa873382b0f24d6129493d8aad60'],
  [P256, P256_KEY, 'test', 'd16b6ae827f17175e040871a1c7ec3500192c4c92677336ec2537acaee0008e0'],
])('vector %# of RFC 6979, A.2.3 and A.2.5', (curve, d, message, k) => {
  expect(toHex(deriveNonce(curve, d, hashOf(curve, message)), curve.bytes)).toBe(k);
});

describe('the command line', () => {
  const d = toHex(P256_KEY, 32);
  const signatureOf = ({ outputs: { r, s } }) => r + s;
  const expected = (e) =>
    Buffer.from(
      p256.sign(Buffer.from(e, 'hex'), Buffer.from(d, 'hex'), { prehash: false, lowS: false }),
    ).toString('hex');

  test.each([toHex(1n, 32), 'f'.repeat(64)])(
    'signs %s as @noble/curves does, also with a seed',
    async (e) => {
      for (const flags of ['--json', '--json --seed 1'])
        expect(signatureOf(JSON.parse((await cli(`run ${SIGN.id} d=${d} e=${e} ${flags}`)).out))).toBe(
          expected(e),
        );
      const { out } = await cli('batch', JSON.stringify({ kernel: SIGN.id, inputs: { d, e } }));
      expect(signatureOf(JSON.parse(out))).toBe(expected(e));
    },
  );

  test('says that it derived k, and uses one that is given', async () => {
    expect((await cli(`run ${SIGN.id} d=${d}`)).out).toContain('RFC 6979');
    const { out } = await cli(`run ${SIGN.id} d=${d} k=1`);
    expect(out).toContain(toHex(P256.generator.x, 32));
    expect(out).not.toContain('RFC 6979');
  });
});

describe('links', () => {
  const derived = deriveNonce(P256, 5n, example.e);
  const compared = (route) =>
    planRuns(jobAt(route, BUILT_IN).kernels, inputChoiceAt(route), reference)[0].request.inputs;

  test.each(['explore', 'leaks'])('one to %s with d and no k keeps the example’s k', (screen) => {
    const { route } = decodeUrl(`#/${screen}/${SIGN.id}?v=1&in.d=5`);
    expect(validateRequest(route, BUILT_IN).inputs).toEqual({ ...example, d: 5n });
  });

  test('a derived k outlasts a link', () => {
    const { route } = decodeUrl(encodeUrl({ ...exploreRoute(SIGN), inputs: { d: 5n } }));
    expect(validateRequest(route, BUILT_IN).inputs.k).toBe(derived);
  });

  test('one to Compare without `nonce` keeps its k, there and in Explore', () => {
    const url = `#/compare?v=1&kernels=${SIGN.id}&in.d=5`;
    const { route } = decodeUrl(url);
    expect(validateRequest(exploreRouteFor(SIGN, compared(route)), BUILT_IN).inputs).toEqual({
      ...example,
      d: 5n,
    });
    expect(encodeUrl(route)).toBe(url);
    const seeded = compared({ ...route, seed: 1, inputs: {} });
    expect(compared({ ...route, seed: 1 })).toEqual({ ...seeded, d: 5n });
  });

  test('a k typed into Compare is the nonce, and its row says so', () => {
    const [{ request, notes }] = planRuns([SIGN], { typed: { d: 5n, k: 7n } }, reference);
    expect(request.inputs.k).toBe(7n);
    expect(notes).toEqual(['signs with the typed k as its nonce']);
  });

  test.each([undefined, 1])('a d typed into Compare with seed %s gets a derived k', (seed) => {
    const { route } = decodeUrl(
      encodeUrl({ screen: 'compare', kernels: [SIGN.id], seed, inputs: { d: 5n } }),
    );
    const { e = example.e, k } = compared(route);
    expect(k).toBe(deriveNonce(P256, 5n, e));
  });
});

test.each([
  ['the example’s k, for another key', example, { d: 5n }, undefined, 'derived'],
  ['the example’s k, for another hash', { ...example, d: 5n }, { e: 2n }, undefined, 'derived'],
  ['a derived k', { d: 5n, e: 1n, k: deriveNonce(P256, 5n, 1n) }, { e: 2n }, undefined, 'derived'],
  ['a k that came with another key', { d: 5n, e: 1n, k: 7n }, { d: 6n }, undefined, 'derived'],
  ['a link’s k, for another hash', { d: 5n, e: 1n, k: 7n }, { e: 2n }, undefined, 'derived'],
  ['a link’s k, for the first key', { ...example, k: 7n }, { d: 5n }, undefined, 'derived'],
  ['a link’s k, after another was typed', { d: 5n, e: 1n, k: 7n }, { e: 2n }, 8n, 'derived'],
  ['a link’s k, for the same key and hash', { d: 5n, e: 1n, k: 7n }, { d: 5n }, undefined, 'kept'],
  ['a typed k, for another key', { d: 5n, e: 1n, k: 7n }, { d: 6n }, 7n, 'kept'],
  ['a typed k, for another hash', { d: 5n, e: 1n, k: 7n }, { e: 2n }, 7n, 'kept'],
])('editing with %s', (_, before, edits, typedNonce, outcome) => {
  const { d, e, k } = editInputs(SIGN, before, edits, typedNonce);
  expect(k).toBe(outcome === 'kept' ? before.k : deriveNonce(P256, d, e));
});
