import { expect, test } from 'vitest';
import { methodRoutine, METHODS } from '../../../avr-src/gen/integer/methods';
import { SHIPPED } from '../../../avr-src/gen/integer/settings';
import { builtInKernel } from '../../../web/catalog/catalog';
import { expectMethod } from '../../support/kernels/definitions';
import { eventsOf } from '../../support/products';
import { assets } from '../../support/runs';

const eventsFor = async (id, bytes) => eventsOf(await assets.program(builtInKernel(id)), bytes);

test.each(SHIPPED)(
  '$name at $bits bits runs the MULs, loads and stores that define it',
  async ({ name, bits, setting }) => {
    expectMethod(name, await eventsFor(`mp${bits}/${name}`, bits / 8), bits / 8, setting);
  },
);

test('no method passes for another, nor for itself with another setting', async () => {
  const shipped = SHIPPED.filter(({ bits }) => bits === 256);
  for (const { name, setting } of shipped) {
    const events = await eventsFor(`mp256/${name}`, 32);
    for (const other of shipped.filter((choice) => choice.name !== name))
      expect(() => expectMethod(other.name, events, 32, other.setting), `${name} as ${other.name}`).toThrow();
    if (METHODS[name].parameter) expect(() => expectMethod(name, events, 32, setting - 1), name).toThrow();
  }
});

test.each([
  ['mul/operand-caching', 32, 12, 'e = 12 needs 34 registers, and the chip has 32'],
  ['mul/coc', 4, 5, 'e = 5 exceeds the 4 bytes of an operand'],
  ['mul/hybrid', 32, 7, 'd = 7 needs 36 registers'],
  ['mul/hybrid', 32, undefined, 'd must be a whole number from 1 up'],
  ['sqr/lazy-doubling', 32, 0, 'e must be a whole number from 1 up'],
  ['mul/karatsuba', 20, 3, 'levels = 3 needs a size that 8 divides'],
  ['sqr/karatsuba', 8, 3, 'levels = 3 leaves blocks of one byte'],
  ['mul/product-scanning', 33, undefined, 'the size must be a whole number of bytes from 4 to 32'],
  ['mul/product-scanning', 8, 2, 'this method has no parameter but its size'],
])('%s for %i bytes with %s says why it cannot be built', (name, bytes, setting, message) => {
  expect(() => methodRoutine(name, bytes, setting)).toThrow(message);
});
