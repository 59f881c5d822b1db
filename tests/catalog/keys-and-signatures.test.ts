import fc from 'fast-check';
import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { parseTyped } from '../../web/analysis/compare/typed';
import { builtInKernel } from '../../web/catalog/catalog';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { P192, P256 } from '../../web/catalog/model/curves';
import { isOnCurve } from '../../web/catalog/model/curve-equation';
import { formatNumber, NotationError, NUMBER_NOTATIONS } from '../../web/catalog/notation/numbers';
import { NOTATIONS } from '../../web/catalog/notation/operands';
import { attempt, readInput } from '../../web/catalog/reader/read-input';
import { toHex } from '../../web/lib/bigint';
import openssl from '../fixtures/openssl-keys.json';
import { SEED } from '../support/kernels/operands';

const [MUL, BASE, ECDH, SIGN, VERIFY] = [
  'mul/rsr',
  'base/comb',
  'ecdh/window',
  'sign/comb',
  'verify/wnaf',
].map((id) => `p256/${id}`);
const read = (id, name, text, notation) => readInput(builtInKernel(id), name, text, notation).values;
const number = (hex) => BigInt(`0x${hex}`);
const cArray = (hex) =>
  hex
    .match(/../g)
    .map((byte) => `0x${parseInt(byte, 16).toString(16)}`)
    .join(', ');
const reversed = (hex) => hex.match(/../g).reverse().join('');

const key = createPrivateKey(openssl.withParameters);
const jwk = key.export({ format: 'jwk' });
const [d, x, y] = [jwk.d, jwk.x, jwk.y].map((part) => Buffer.from(part, 'base64url').toString('hex'));
const point = { x: number(x), y: number(y) };
const pem = (type, options) => key.export({ format: 'pem', type, ...options });
const spki = (format) => createPublicKey(key).export({ format, type: 'spki' });

const KEY_PAIRS = {
  'SEC 1 PEM': pem('sec1'),
  'PEM with EC PARAMETERS': openssl.withParameters,
  'PEM with explicit parameters': openssl.explicit,
  'PKCS #8 PEM': pem('pkcs8'),
  'PEM with Windows line ends': pem('pkcs8').replaceAll('\n', '\r\n'),
  'PEM without line breaks': pem('pkcs8').replaceAll('\n', ''),
  'PEM in a JSON string': JSON.stringify(pem('pkcs8')),
  'SEC 1 DER in hex': key.export({ format: 'der', type: 'sec1' }).toString('hex'),
  'PKCS #8 DER in base64': key.export({ format: 'der', type: 'pkcs8' }).toString('base64'),
  'DER as a C array': `{${cArray(key.export({ format: 'der', type: 'sec1' }).toString('hex'))}}`,
  'a JWK': JSON.stringify(jwk, null, 2),
  'a JWK after a byte-order mark': `\ufeff${JSON.stringify(jwk)}\r\n`,
  'a JWK as Node prints it': inspect(jwk),
  'PEM with no-break spaces': pem('sec1').replaceAll(' ', '\u00a0'),
  'OpenSSL’s text with no-break spaces': openssl.text.replaceAll(' ', '\u00a0'),
  'a set of one JWK': JSON.stringify({ keys: [jwk] }),
  'OpenSSL’s text': openssl.text,
  'OpenSSL’s text without line breaks': openssl.text.replaceAll('\n', ''),
  'OpenSSL’s text with explicit parameters': openssl.explicitText,
  'OpenSSL’s text followed by PEM': openssl.text + pem('sec1'),
};

describe('keys', () => {
  test.each(Object.entries(KEY_PAIRS))(
    '%s gives a scalar its private key, and a point its public key',
    (_, text) => {
      expect(read(SIGN, 'd', text)).toEqual({ d: number(d) });
      expect(read(ECDH, 'k', text, 'little-endian')).toEqual({ k: number(d) });
      expect(read(VERIFY, 'y', text)).toEqual(point);
    },
  );

  test.each([
    `priv: ${d.match(/../g).join(':')}`,
    `d = ${d}`,
    jwk.d,
    `'${d}'`,
    inspect(Buffer.from(d, 'hex')),
    inspect(new Uint8Array(Buffer.from(d, 'hex'))),
    `{${cArray(d)}}; // secret`,
    openssl.withoutPublicKey,
    `static const uint8_t key[32] PROGMEM = { // secret\n${cArray(d)}, /* end */\n};`,
    `unsigned char key[] = {${cArray(d)}};\nunsigned int key_len = 32;`,
    `[${[...Buffer.from(d, 'hex')]}]`,
    `b"${d.replace(/../g, '\\x$&')}"`,
  ])('a private key alone, form %#', (text) => {
    expect(read(SIGN, 'd', text)).toEqual({ d: number(d) });
  });

  test.each([
    spki('pem'),
    spki('der').toString('hex'),
    spki('der').toString('base64'),
    openssl.certificate,
    openssl.publicText,
    openssl.text.slice(openssl.text.indexOf('pub:')),
    `04${x}${y}`,
    `0x04 ${x}\n${y}`,
    `0x04 0x${x} 0x${y}`,
    `04‖${x}‖${y}`,
    `0004${x}${y}`,
    `0${2n + (point.y & 1n)}${x}`,
    `${x}${y}`,
    `${x} || ${y}`,
    `{${cArray(x + y)}}`,
    `Qx = ${x}\nQy = ${y}`,
  ])('a public key alone fills x and y, form %#', (text) => {
    expect(read(VERIFY, 'x', text)).toEqual(point);
  });

  test('a point fills the pair that it is pasted into, and only x‖y follows the byte order', () => {
    const second = { x2: point.x, y2: point.y };
    expect(read('p256/point-add/coz', 'y2', `04${x}${y}`, 'little-endian')).toEqual(second);
    expect(read('p256/point-add/coz', 'x2', reversed(x) + reversed(y), 'little-endian')).toEqual(second);
  });

  test('both compressed forms of an x are points, on every curve for which SEC 1 defines them', () => {
    const kernels = KERNELS.filter(({ example, family }) => 'y' in example && family.id !== 'oef176');
    const byCurve = new Map(kernels.map((kernel) => [kernel.family.id, kernel]));
    expect([...byCurve.keys()]).toEqual(expect.arrayContaining(['p192', 'gf167', 'mont160', 'glv256']));
    for (const { id, family, example } of byCurve.values()) {
      const points = ['02', '03'].map((prefix) => read(id, 'x', prefix + toHex(example.x, family.bytes)));
      expect(
        points.map((one) => isOnCurve(family, one)),
        id,
      ).toEqual([true, true]);
      expect(
        points.filter((one) => one.y === example.y),
        id,
      ).toHaveLength(1);
    }
  });
});

describe('signatures', () => {
  const der = Buffer.from(openssl.signature, 'base64');
  const { r, s } = read(VERIFY, 'r', der.toString('hex'));
  const joined = Buffer.from(toHex(r, 32) + toHex(s, 32), 'hex');

  test('DER gives the r and s that Node accepts', () => {
    expect(verify('sha256', Buffer.from('hello'), { key, dsaEncoding: 'ieee-p1363' }, joined)).toBe(true);
  });

  test.each([
    openssl.signature,
    openssl.signatureListing,
    openssl.signatureListing.replaceAll('prim: ', 'prim:  '),
    `EC-SHA2-256(hello.txt)= ${der.toString('hex')}\n`,
    joined.toString('hex'),
    joined.toString('base64url'),
    `uint8_t sig[64] = {${cArray(joined.toString('hex'))}};`,
    `r:\n  00:${toHex(r, 32).match(/../g).join(':')}\ns:\n  ${toHex(s, 32)}`,
  ])('form %# fills r and s', (text) => {
    expect(read(VERIFY, 's', text)).toEqual({ r, s });
  });
});

test('a digest longer than n keeps its leftmost bits, leading zeros included', () => {
  const digest = createHash('sha512').update('hello').digest('hex');
  expect(read(SIGN, 'e', digest)).toEqual({ e: number(digest.slice(0, 64)) });
  expect(read(SIGN, 'e', `00${digest.slice(2)}`)).toEqual({ e: number(digest.slice(2, 64)) });
  for (const text of [
    digest.slice(0, 64),
    `${digest}  -\n`,
    `SHA2-512(stdin)= ${digest}`,
    `SHA2-512(stdin)= ${digest.match(/../g).join(':')}`,
  ])
    expect(read('p192/verify/jsf', 'e', text)).toEqual({ e: number(digest.slice(0, 48)) });
});

test('a digest shorter than n is taken whole, also in base64', () => {
  const digest = createHash('sha1').update('hello').digest();
  expect(read(SIGN, 'e', digest.toString('base64'))).toEqual({ e: number(digest.toString('hex')) });
});

test.each([
  ['\ufeff2^96\r\n', 2n ** 96n],
  ['p-1', P256.p - 1n],
  ['p - 2^96', P256.p - 2n ** 96n],
  ['P − 2⁹⁶', P256.p - 2n ** 96n],
  ['-2^96 + p', P256.p - 2n ** 96n],
  ['n-1', P256.n - 1n],
  ['(p+1)/4', (P256.p + 1n) / 4n],
  ['2^255 - 19', 2n ** 255n - 19n],
  ['3·2**3^2 + 0x10', 1552n],
  ['1 << 96', 2n ** 96n],
  ['0xB2, 0x7, 0x84', 0xb20784n],
  ['0xB2 0x7 0x84', 0xb20784n],
  ['b2, 07, 84', 0xb20784n],
  ['{1, 0, 255}', 0x0100ffn],
  ['0x1 0x00000002', 0x100000002n],
  ['d:12:34', 0xd1234n],
])('%s is a number', (text, a) => {
  expect(read(MUL, 'a', text)).toEqual({ a });
});

const otherKey = (type, options) =>
  generateKeyPairSync(type, options).privateKey.export({ format: 'pem', type: 'pkcs8' });
const encryption = { cipher: 'aes-128-cbc', passphrase: 'test' };

test.each([
  [BASE, 'k', otherKey('ec', { namedCurve: 'secp384r1' }), 'is a key for P-384, not for P-256'],
  [BASE, 'k', otherKey('ec', { namedCurve: 'secp256k1' }), 'is a key for secp256k1'],
  [BASE, 'k', otherKey('x25519'), 'is a key for X25519'],
  [BASE, 'k', JSON.stringify({ ...jwk, crv: 'secp256k1' }), 'is a key for secp256k1'],
  [BASE, 'k', openssl.p384Text, 'is a key for P-384'],
  [BASE, 'k', openssl.ed25519Text, 'is a key for Ed25519'],
  ['p192/base/comb', 'k', pem('sec1'), 'is a key for P-256, not for P-192'],
  ['p192/base/comb', 'k', openssl.explicit, 'order has 256 bits'],
  ['p192/base/comb', 'k', `priv: ${d}`, 'private key of 256 bits'],
  ['p192/verify/jsf', 'x', `04${x}${y}`, '256-bit coordinates'],
  ['p192/verify/jsf', 'x', x + y, 'x‖y on a 256-bit curve'],
  ['p192/verify/jsf', 'r', openssl.signature, 'for a longer curve than P-192'],
  [BASE, 'k', pem('pkcs8', encryption), 'encrypted'],
  [BASE, 'k', pem('sec1', encryption), 'encrypted'],
  [BASE, 'k', key.export({ format: 'der', type: 'pkcs8', ...encryption }).toString('hex'), 'encrypted'],
  [BASE, 'k', pem('sec1').slice(0, 100), 'END line'],
  [BASE, 'k', pem('sec1').replace(/\n.{64}\n/, '\n'), 'damaged or cut short'],
  [BASE, 'k', pem('sec1') + spki('pem'), 'holds 2 PEM blocks'],
  [BASE, 'k', openssl.text.split('\n').slice(0, 4).join('\n'), 'cut short'],
  [BASE, 'k', spki('pem'), 'is a public key, which this kernel does not take'],
  [ECDH, 'k', spki('pem'), 'is a public key, which belongs in x'],
  [ECDH, 'x', openssl.withoutPublicKey, 'without its public key'],
  [SIGN, 'k', pem('sec1'), 'is a private key, which belongs in d'],
  [VERIFY, 'x', openssl.signature, 'is a signature, which belongs in r'],
  [VERIFY, 'x', spki('der').toString('hex').slice(0, -6), 'starts like DER'],
  [VERIFY, 'x', `02${toHex(1n, 32)}`, 'no point on P-256 has its x'],
  [VERIFY, 'x', `${x.slice(1)}g`, 'contains "g"'],
  ['mp256/mul/coc', 'a', pem('sec1'), 'has no curve'],
  [MUL, 'a', '0xffffffff 0x1 0x0 0xffffffff', 'words of unequal length'],
  [MUL, 'a', '{0x00000001, 0x00000002}', 'order is ambiguous'],
  [MUL, 'a', 'uint32_t a[] = {1, 2};', 'order is ambiguous'],
  [MUL, 'a', 'uint8_t a[32] = {1};', 'declares 32 elements, but lists 1'],
  [MUL, 'a', '0x12, // low 0x34, // high', 'comment’s end is ambiguous'],
  [VERIFY, 'x', inspect(Buffer.from(`04${x}${y}`, 'hex')), 'Node has cut short'],
  [BASE, 'k', key.export({ format: 'der', type: 'sec1' }).toString(), 'is binary data'],
  [MUL, 'a', '12, 34', 'base is ambiguous'],
  [MUL, 'a', '{010, 2}', 'base is ambiguous'],
  [MUL, 'a', '100-1', 'base is ambiguous'],
  [MUL, 'a', 'p-ff', 'write 0x before hex digits'],
  [MUL, 'a', '-5', 'is negative'],
  [MUL, 'a', 'p/2', 'not a whole number'],
  [MUL, 'a', '9^9^9^9', 'more than 8192 bits'],
  [MUL, 'a', 'p-', 'is not a formula'],
  ['mp256/mul/coc', 'a', 'p-1', 'no such number'],
])('refusal %#, by %s for %s, names its cause', (id, name, text, message) => {
  expect(() => read(id, name, text)).toThrow(message);
});

test('digits that fit an input are that number, whatever they resemble', () => {
  expect(read(VERIFY, 'r', '3006020101020101')).toEqual({ r: 0x3006020101020101n });
  const notations = fc.constantFrom(...Object.keys(NUMBER_NOTATIONS));
  const names = fc.constantFrom('x', 'e', 'r');
  const property = fc.property(
    fc.bigInt(0n, 2n ** 256n - 1n),
    fc.nat(70),
    notations,
    names,
    (value, size, notation, name) => {
      expect(read(VERIFY, name, formatNumber(value, size, notation), notation)).toEqual({ [name]: value });
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test('however a text is damaged, it gives values or a notation error', () => {
  const texts = [
    ...Object.values(KEY_PAIRS),
    ...Object.values(openssl),
    '(p - 2^96)/1',
    `r = ${x}, s = ${y}`,
  ];
  const damaged = fc
    .tuple(fc.constantFrom(...texts), fc.nat(300), fc.nat(300), fc.string({ maxLength: 3 }))
    .map(([text, at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
  const targets = fc.constantFrom([SIGN, 'd'], [VERIFY, 'x'], [VERIFY, 'r'], ['gf167/xmul/ladder', 'x']);
  const notations = fc.constantFrom(...Object.keys(NOTATIONS));
  const property = fc.property(damaged, targets, notations, (text, [id, name], notation) => {
    const outcome = attempt(() => read(id, name, text, notation));
    expect(outcome instanceof NotationError || typeof Object.values(outcome)[0] === 'bigint').toBe(true);
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});

test('a text for several kernels goes to those that can read it, unless they read it differently', () => {
  const kernels = ['p192/verify/jsf', VERIFY].map(builtInKernel);
  expect(parseTyped(kernels, [['x', spki('pem')]])).toEqual(point);
  expect(parseTyped(kernels, [['e', x]])).toEqual({ e: point.x });
  expect(parseTyped(kernels, [['e', '2^96']])).toEqual({ e: 2n ** 96n });
  expect(parseTyped(kernels.slice(0, 1), [['e', 'n-1']])).toEqual({ e: P192.n - 1n });
  expect(() => parseTyped(kernels, [['e', 'n-1']])).toThrow('e is ambiguous');
});
