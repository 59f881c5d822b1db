import { expect, test } from 'vitest';
import { isRecovered, scoreAttack } from '../../../web/analysis/leaks/attack';
import { NOTHING_RECOVERED } from '../../../web/analysis/leaks/attacks/recovered-key';
import { keyStepsOf } from '../../../web/analysis/leaks/key-steps';
import { fromShelf, programWork, runOf } from '../../support/programs';

const looping = (range, body = 'x = select(bit(k, i), x * y, x)') =>
  runOf(programWork(`def f(k, x, y):\n    for i in ${range}:\n        ${body}\n    return x, y`));

test.each(['range(7)', 'reversed(range(7))'])(
  'a program’s loop over %s has a step for each bit of k',
  async (range) => {
    const run = await looping(range);
    const { k } = run.inputs.values;
    const { steps, scalar } = keyStepsOf(run);
    expect(scalar).toBe(k);
    expect(steps.map(({ bit }) => bit)).toEqual(steps.map(({ index }) => Number((k >> BigInt(index)) & 1n)));
    const readingOf = (bits) => ({ ...NOTHING_RECOVERED, bits });
    expect(isRecovered(scoreAttack(run, 'shape', readingOf(steps)))).toBe(true);
    const misread = steps.with(0, { ...steps[0], bit: steps[0].bit ^ 1 });
    expect(scoreAttack(run, 'shape', readingOf(misread)).recovered).toBe(k ^ (1n << BigInt(steps[0].index)));
  },
);

test('a padded scalar keeps its leading 1', async () => {
  const run = await runOf(fromShelf('coz-ladder', 'toy'));
  const { scalar, hasLeadingOne } = keyStepsOf(run);
  expect(hasLeadingOne).toBe(true);
  expect(scalar).toBe(3n * 67n + run.inputs.values.k);
});

test('digits, a part of the key, and a loop that reads no bit are no key steps', async () => {
  const runs = [runOf(fromShelf('window', 'toy')), runOf(fromShelf('naf', 'toy'))];
  runs.push(looping('range(2)'), looping('range(7)', 'x = x * y'));
  for (const run of runs) expect(keyStepsOf(await run)).toBeUndefined();
});
