import { expect, test } from 'vitest';
import { SHIPPED } from '../../../avr-src/gen/integer/settings';
import { assembled, settingsOf } from '../../support/kernels/generated';
import { productOn } from '../../support/products';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

/** From the last save to the first restore, since a setting that needs fewer registers also saves fewer. */
function cyclesOf(name, bytes, setting) {
  let cycles = 0;
  productOn(assembled(folder, name, bytes, setting), bytes, { a: 0n, b: 0n }, ({ form }) => {
    if (form.effect !== 'push' && form.effect !== 'pop') cycles += form.cycles;
  });
  return cycles;
}

test.each(SHIPPED.filter(({ setting }) => setting))(
  'no setting of $name at $bits bits beats the shipped $setting',
  ({ name, bits, setting }) => {
    const cycles = Object.fromEntries(
      settingsOf(name, bits / 8).map((other) => [other, cyclesOf(name, bits / 8, other)]),
    );
    expect(Math.min(...Object.values(cycles)), JSON.stringify(cycles)).toBe(cycles[setting]);
  },
);
