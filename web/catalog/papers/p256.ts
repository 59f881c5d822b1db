import { PARK } from './citations';
import { P256_CORRECTIONS } from './corrections';
import { cyclesOf, flashOf, MILLIONS, type Study } from './study';

export const P256_STUDY: Study = {
  id: 'p256',
  title: 'P-256 with range-shifted numbers',
  by: PARK.short,
  citation: PARK.citation,
  url: PARK.url,
  idea:
    'A 256-bit product is twice as long as the field allows. If each value is stored times 2^128, the excess hangs ' +
    'over both ends of the result, a quarter at each. Folding those in needs the same sum that Karatsuba has ' +
    'already made, so the reduction joins the multiplication and saves loads, stores and additions. A co-Z ladder ' +
    'on top has no branch on a secret.',
  counting:
    'The paper does not say how it counts. Its inversion suggests that its field figures leave out the saving of ' +
    'registers, so we compare those with our body cycles. We compare its inversion and ladder with our full cycle count.',
  tables: [
    {
      name: 'table-2',
      title: 'Table 2: field arithmetic, in cycles',
      columns: ['Work', 'Add', 'Subtract', 'Multiply', 'Square', 'Invert'],
      rows: [
        ['Zhou et al.', 418, 424, 6609, 4919, 1_347_009],
        [
          'This paper',
          ...['add/masked', 'sub/masked', 'mul/rsr', 'sqr/rsr', 'inv/fermat'].map((name) =>
            cyclesOf(`p256/${name}`),
          ),
        ],
      ],
      note: 'Table 1 lists the cases of a carry, and holds no results.',
    },
    {
      name: 'table-3',
      title: 'Table 3: scalar multiplication on NIST curves',
      columns: ['Work', 'Curve', 'Resists SPA', ['Million cycles', 2], 'Code, bytes'],
      rows: [
        ['A. Liu et al.', 'P-192', 'no', 21.38, 19_000],
        ['Z. Liu et al.', 'P-192', 'yes', 8.62, 26_000],
        ['Gura et al.', 'P-224', 'no', 17.52, 4812],
        ['Wenger et al.', 'P-256', 'yes', 34.93, 16_112],
        ['Zhou et al.', 'P-256', 'yes', 25.38, 13_980],
        [
          'This paper',
          'P-256',
          'yes',
          cyclesOf('p256/smul/coz-ladder', MILLIONS),
          flashOf('p256/smul/coz-ladder'),
        ],
      ],
      note: 'The paper calls the first two code sizes rough. Our code reaches scratch memory by LDS and STS, which take twice the flash of a load through a pointer.',
    },
  ],
  corrections: P256_CORRECTIONS,
};
