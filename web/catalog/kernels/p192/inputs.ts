/** Examples, and inputs that reach the rare cases. */
import { mod } from '../../../lib/bigint';
import { P192 } from '../../model/curves';
import type { Values } from '../../model/operand';
import type { Preset } from '../../model/specification';
import { correctionPresets, raw, variations } from '../common/presets';

const { p, n, generator } = P192;
const ALL_ONES = 2n ** 192n - 1n;

/** The first 24 bytes of the SHA-256 of "AVR ECC Explorer a", "… b", and so on. */
const a = 0xbdd231e8914730d5c2ce4e7aaa8d5bb8381470752e166151n;
const b = 0xcb15caebb701fdad013183c0455ef9146c8f7fbab7592ab4n;
const k = 0x6f35ca23cf0570ec1089e5c09195bf153c378cc73b5a5911n;
const l = 0x18f51d8f2144e8c3da5d6c343f01b78efd6ceb9c42f1ddc4n;
const d = 0xa6539a4e0d8e82dd6b481d81ad6b3b6d3bc635f3df4f4395n;
const z = 0xf9e2833cd1e83cc17f00862eeb97b26f63a337a22dba2b69n;
const blind = 0xd21f33ac110db3581d51683575676b321176a22996f7c7f8n;
const blind2 = 0x543b6214b1eeab68a23839a4faa7a899fb4b3bec05f40e26n;
const e = 0x5c7892264b67c6d05bc1bff05b623d2fdd08034f0346ac43n;

/** The public key d·G. r and s below are the signature of e with the key d and the nonce k. */
const KEY = {
  x: 0xb0bff0654b7af71372d91327506452d8d9751e5f4d3b9defn,
  y: 0x45919181b5a4f944332c35342d4ec8257bca39f11ee7b7ebn,
};
const r = 0x41a5aa984319996c1d94305a9820d4446825bca84eb1948en;
const s = 0xdf1bcd368cfb31e670846a83bb4613d12a99aecc70f8d56fn;

const ZERO_X = { x: 0n, y: 0x8497a9fa119ff34c9c24a156ed0d44a0c5f5d1f19fc9f0edn };
const MINUS_G = { x: generator.x, y: p - generator.y };

export const EXAMPLES = {
  one: { a },
  two: { a, b },
  inv: { a, blind },
  dbl: { ...KEY, z },
  add: { ...KEY, z, x2: generator.x, y2: generator.y },
  base: { k, blind },
  scalar: { k, ...KEY, blind },
  double: { k, l, ...KEY },
  sign: { d, e, k, blind, blind2 },
  verify: { ...KEY, e, r, s },
} satisfies Record<string, Values>;

const OVERFLOW = 'The fold overflows';
const LAST_DOUBLES = 'The last addition is a doubling';
const OFF_CURVE = { 'A key that is off the curve': { y: KEY.y + 1n } };
const EDGES = { 'k = 1': { k: 1n }, 'k = n − 1': { k: n - 1n } };

export const PRESETS = {
  ...correctionPresets(p, 192n),
  mul: [
    raw(OVERFLOW, {
      a: 0xc969b785af326ccc85443ef1eb1196511b500d01086ee7e2n,
      b: 0xe91804329cb3d03a6ca65eb8436c2a8cb01dee50dddc6a0en,
    }),
    raw('Carry of 2', { a: p - 2n ** 33n, b: p - 2n ** 33n }),
    { name: '2 · 3', inputs: { a: 2n, b: 3n } },
    raw('Every bit set', { a: ALL_ONES, b: ALL_ONES }),
  ],
  sqr: [
    raw(OVERFLOW, { a: 0xb0b2a3240c1d7b8444f0dc997a24049036f17e126597eeccn }),
    raw('Carry of 2', { a: p - 2n ** 33n }),
    { name: '3²', inputs: { a: 3n } },
    raw('Every bit set', { a: ALL_ONES }),
  ],
  inv: variations(EXAMPLES.inv, {
    'Two, blinded': { a: 2n },
    'Two, not blinded': { a: 2n, blind: 1n },
    'p − 1, its own inverse': { a: p - 1n },
  }),
  dbl: variations(EXAMPLES.dbl, { 'Z = 1': { z: 1n }, 'A point with x = 0': ZERO_X }),
  pointAdd: variations(EXAMPLES.add, { 'Z = 1': { z: 1n }, 'A point with x = 0': ZERO_X }),
  base: variations(EXAMPLES.base, {
    ...EDGES,
    [LAST_DOUBLES]: { k: 2n * (2n ** 144n + 2n ** 96n + 2n ** 48n - 1n) },
  }),
  scalar: variations(EXAMPLES.scalar, {
    ...EDGES,
    [LAST_DOUBLES]: { k: n - 2n },
    'A point with x = 0': ZERO_X,
  }),
  double: variations(EXAMPLES.double, {
    'Q = G': { ...generator },
    'Q = −G': MINUS_G,
    'Small scalars: 53 and 102': { k: 53n, l: 102n },
    'The sum is the point at infinity': { ...MINUS_G, l: k },
  }),
  ecdh: variations(EXAMPLES.scalar, { 'k = 0': { k: 0n }, ...OFF_CURVE, [LAST_DOUBLES]: { k: n - 2n } }),
  sign: variations(EXAMPLES.sign, {
    'd = n': { d: n },
    's would be 0': { e: mod(-r * d, n) },
    'A hash above n': { e: ALL_ONES },
  }),
  verify: variations(EXAMPLES.verify, {
    'Another hash': { e: e + 1n },
    's = 0': { s: 0n },
    ...OFF_CURVE,
    'n − s, which is valid too': { s: n - s },
  }),
} satisfies Record<string, Preset[]>;
