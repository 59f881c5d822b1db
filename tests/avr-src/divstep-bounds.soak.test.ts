import { expect, test } from 'vitest';
import { MOST_DIVSTEPS } from '../../avr-src/curves/nist';
import { P192, P256 } from '../../web/catalog/model/curves';
import { divstepsOf, mostDivsteps } from '../support/kernels/divsteps';

test.each([P256, P192])(
  'no inverse modulo the p or n of $id takes more steps than allowed',
  ({ id, bytes }) => {
    expect(mostDivsteps(256n ** BigInt(bytes))).toBe(MOST_DIVSTEPS[id]);
  },
);

test.each([15n, 255n, 1023n])('the bound for %s holds for every pair, and is close', (m) => {
  let worst = 0;
  for (let f = 1n; f <= m; f += 2n)
    for (let g = 0n; g <= f; g++) worst = Math.max(worst, divstepsOf(f, g).length);
  expect([0, 1, 2, 3]).toContain(mostDivsteps(m) - worst);
});
