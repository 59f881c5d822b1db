/** What avr-gcc makes of arithmetic as people write it in C. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { attemptProof } from '../../../web/analysis/proof/attempt';
import { compile } from '../../support/avr/compile';
import { built, loaded } from '../../support/lab';
import { scratchFolder } from '../../support/scratch';

const folder = scratchFolder();

const REDUCED = { modulus: '2^160 - 2^31 - 1', inputsBelow: 'p', resultBelow: 'p' };

const FUNCTIONS = {
  add_wide: { as: 'mp160/add' },
  sub_signed: { as: 'mp160/sub' },
  add_compared: { as: 'mp160/add' },
  add_unless_equal: { as: 'mp160/add' },
  mul_columns: { as: 'mp160/mul' },
  mul_branching: { as: 'mp160/mul' },
  mul_words: { as: 'mp160/mul' },
  fe_add_early_exit: { as: 'mod160/add', ...REDUCED },
  fe_add_select: { as: 'mod160/add', ...REDUCED },
  fe_sub_branching: { as: 'mod160/sub', ...REDUCED },
  fe_mul_montgomery: { as: 'mod160/mul', shift: 160, ...REDUCED },
  fe_times_3: { as: 'mod160/scale', constant: '3', ...REDUCED },
};

async function attempted(elf, entry) {
  const { run } = await built(loaded({ entry, ...FUNCTIONS[entry] }, elf));
  return attemptProof(run.kernel, run.program, { seconds: Infinity });
}

const compiled = (source, level) => compile(folder, source, `-mmcu=atmega128 ${level} -nostartfiles`).elf;

describe.each(['-O0', '-Os', '-O2'])('at %s', (level) => {
  const elf = compiled('proof/idioms.c', level);
  test.each(Object.keys(FUNCTIONS))('%s is proved', async (entry) => {
    expect(await attempted(elf, entry)).toMatchObject({ isProved: true, obstacle: undefined });
  });
});

test('a sum that is left equal to p is not proved, though only the last of its paths is wrong', async () => {
  const source = readFileSync('tests/fixtures/proof/idioms.c', 'utf8');
  const wrong = source.replace(/( {4}}\n {4}return )0;/, '$11;');
  expect(wrong).not.toBe(source);
  writeFileSync(join(folder, 'wrong.c'), wrong);
  const { isProved, obstacle } = await attempted(
    compiled(join(folder, 'wrong.c'), '-Os'),
    'fe_add_early_exit',
  );
  expect([isProved, obstacle.message]).toEqual([false, expect.stringContaining('promised range')]);
});
