import { expect, test } from 'vitest';
import { checkAddresses } from '../../../web/lab/verdict/abi/addresses';
import { Allowance } from '../../../web/lab/verdict/budget';
import { whereIs } from '../../../web/lab/verdict/wording';
import { tryExercise } from '../../../web/lessons/exercise';
import { built, judged, smallWith, textOf } from '../../support/lab';
import { assets } from '../../support/runs';

const LOSES_A_CARRY = smallWith(/st +X\+, SUM0/, 'st X, SUM0 $ inc XL');

test('a pointer that loses a carry fails the verdict, at the access that goes astray', async () => {
  const { isRight, results, violations, run } = await judged(LOSES_A_CARRY);
  expect({ isRight, failure: results.failure }).toEqual({ isRight: false, failure: undefined });
  expect(violations.map(({ kind }) => kind)).toEqual(['pointer']);
  const line = Number(whereIs(run.program, violations[0].pc).split(':')[1]);
  expect(textOf(LOSES_A_CARRY).split('\n')[line - 1]).toMatch(/^ +st +X, SUM0/);
});

test('an exercise is not marked on that', async () => {
  const trial = await tryExercise(
    assets,
    { entry: 'multiply', as: 'mp32/mul', language: 'asm' },
    textOf(LOSES_A_CARRY),
  );
  expect(trial.problem).toBeUndefined();
});

test('operands are not moved into the stack of a program that nearly fills RAM', async () => {
  const { run } = await built(smallWith('.equ N, 4', '.equ N, 4 $ .comm big, 4060'));
  expect(checkAddresses(run, 'wasm', new Allowance(Infinity))).toBeUndefined();
});
