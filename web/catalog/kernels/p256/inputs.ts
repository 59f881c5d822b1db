/** Examples, and inputs that reach the rare cases. */
import { P256 } from '../../model/curves';
import type { Values } from '../../model/operand';
import type { Preset } from '../../model/specification';
import { correctionPresets, raw } from '../common/presets';

const { p, n, generator } = P256;
const ALL_ONES = 2n ** 256n - 1n;

/** SHA-256 of "AVR ECC Explorer a", "… b" and "… k". */
const a = 0xbdd231e8914730d5c2ce4e7aaa8d5bb8381470752e166151ab29123a57e2b692n;
const b = 0xcb15caebb701fdad013183c0455ef9146c8f7fbab7592ab4fe8e3e7e591e8074n;
const k = 0x6f35ca23cf0570ec1089e5c09195bf153c378cc73b5a59113fc432f8037c7bb5n;

const DOUBLE_G = {
  x2: 0x7cf27b188d034f7e8a52380304b51ac3c08969e277f21b35a60b48fc47669978n,
  y2: 0x07775510db8ed040293d9ac69f7430dbba7dade63ce982299e04b79d227873d1n,
};
const ZERO_X = { x: 0n, y: 0x66485c780e2f83d72433bd5d84a06bb6541c2af31dae871728bf856a174f93f4n };

export const EXAMPLES = {
  one: { a },
  two: { a, b },
  points: { ...generator, ...DOUBLE_G },
  scalar: { k, ...generator },
} satisfies Record<string, Values>;

const SECOND_FOLD = 'Needs the second fold';
const TOP_96 = (2n ** 96n - 1n) << 160n;
const NIST_SECOND_FOLD = (2n ** 96n - 1n) << 96n;

const PRODUCT = [
  { name: '2 · 3', inputs: { a: 2n, b: 3n } },
  raw('M is added', { a: 1n, b: 2n ** 128n }),
  raw('Every bit set', { a: ALL_ONES, b: ALL_ONES }),
];
const SQUARE = [{ name: '3²', inputs: { a: 3n } }, raw('Every bit set', { a: ALL_ONES })];

export const PRESETS = {
  ...correctionPresets(p, 256n),
  mulRsr: [
    raw(SECOND_FOLD, {
      a: 0x4ce042a8a5dc378536217ee75f992e8cbed5d60f68f0bdf3fefa4c27e3b3f5f4n,
      b: 0xe68b5dd88403606ca923b66c2ab7c576ff356f23ae9dc99e74c88c465fb34530n,
    }),
    raw('Carry of 4', {
      a: 0xcd7995fa8bccc82fe2f1708809f05aabcaa8b4a03f0665071052feffea4556ccn,
      b: 0x4c60480543cbde551f92554c9ebd75af8b2ff4bd0c722e157afb42dae0cf4eebn,
    }),
    raw('Carry of −2', { a: TOP_96 + 2n ** 128n, b: ALL_ONES - (2n ** 128n - 1n) }),
    ...PRODUCT,
  ],
  sqrRsr: [
    raw(SECOND_FOLD, { a: 0x71995f702bad7a99bfa84d295120517ef42a40b2cc688899a3e2e94e33c337a6n }),
    raw('Carry of 4', { a: 0xaa20a95246454a88cfd24749fa1e201ec487de55fc8b423e251df7b1a3c47529n }),
    raw('Carry of −2', { a: TOP_96 }),
    ...SQUARE,
  ],
  mulKaratsuba: [raw(SECOND_FOLD, { a: NIST_SECOND_FOLD, b: NIST_SECOND_FOLD }), ...PRODUCT],
  sqrKaratsuba: [raw(SECOND_FOLD, { a: NIST_SECOND_FOLD }), ...SQUARE],
  encode: [{ name: 'One', inputs: { a: 1n } }, raw(SECOND_FOLD, { a: TOP_96 })],
  decode: [raw('Zero, stored as p', { a: p }), raw('Every bit set', { a: ALL_ONES })],
  inv: [
    { name: 'Two', inputs: { a: 2n } },
    { name: 'p − 1, its own inverse', inputs: { a: p - 1n } },
  ],
  points: [{ name: 'A point with x = 0', inputs: { ...ZERO_X, ...DOUBLE_G } }],
  scalar: [
    { name: 'k = 1', inputs: { ...generator, k: 1n } },
    { name: 'k = n − 1', inputs: { ...generator, k: n - 1n } },
    { name: 'k = n − 2', inputs: { ...generator, k: n - 2n } },
    { name: 'A point with x = 0', inputs: { ...ZERO_X, k } },
  ],
} satisfies Record<string, Preset[]>;
