import { expect, test } from 'vitest';
import { prove } from '../../../web/lab/proof/prove';
import { compile } from '../../support/avr/compile';
import { built, loaded } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

async function proofOf(source, flags, description) {
  const { elf } = compile(folder, source, `-mmcu=atmega128 -Os -nostartfiles ${flags}`.trim());
  return prove((await built(loaded(description, elf))).run, { seconds: 100 });
}

test('a product in C is proved, and its twin that is wrong on one input in 2^32 is refuted', async () => {
  const description = { entry: 'mul', as: 'mp64/mul' };
  expect((await proofOf('needle.c', '', description)).outcome).toBe('proved');
  const { counterexample } = await proofOf('needle.c', '-DFAULT', description);
  expect(counterexample.inputs).toEqual({ a: 0xd75e913cn, b: 0n });
});

test('a carry that C drops in one round of a loop is refuted, and explains the result', async () => {
  const description = { entry: 'fe_mul', as: 'mod256/mul', modulus: '2^255 - 19' };
  const { counterexample } = await proofOf('rare-carry.c', '-DFAULT', description);
  expect(counterexample.droppedCarry).toEqual({ pc: expect.any(Number), cycle: expect.any(Number) });
});
