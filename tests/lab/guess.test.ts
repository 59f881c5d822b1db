import { expect, test } from 'vitest';
import { guessDescription } from '../../web/lab/guess';
import { withChoices } from '../../web/lab/program-choices';
import { SHELF, SHELF_FORMULAS } from '../../web/lab/shelf/shelf';
import { readSource } from '../../web/lab/work-image';
import { programWork } from '../support/programs';
import { assets } from '../support/runs';

async function guess(text, present = {}) {
  const { source, description } = programWork(text, '', present);
  return guessDescription(assets, await readSource(assets, source), description, 'auto');
}

const textOf = (id) => SHELF.find((one) => one.id === id).text;

test.each(['jacobian-double', 'coz-conjugate', 'complete-add', 'montgomery-step'])(
  'the formula %s is recognised by its results',
  async (id) => {
    const { text, description } = SHELF_FORMULAS.find((one) => one.id === id);
    const as = description.as.replace('mont160', 'mont256');
    expect(await guess(text)).toEqual({ ...description, as });
  },
);

test('a formula that holds only where a = 0 gets such a curve', async () => {
  const text = 'S = 4*X1*Y1^2\nM = 3*X1^2\nX3 = M^2-2*S\nY3 = M*(S-X3)-8*Y1^4\nZ3 = 2*Y1*Z1';
  expect(await guess(text)).toEqual({ entry: 'formula', as: 'glv256/point-dbl', coordinates: 'jacobian' });
});

test('a program that is wrong, or does not build, gets the likeliest description, and one that fits none gets none', async () => {
  expect(await guess('def f(a):\n    return a + a')).toMatchObject({ as: 'p256/sqr' });
  expect(await guess('def f(k, x, y):\n    return bit(k, 0), q')).toMatchObject({ as: 'p256/smul' });
  expect(await guess('t = 1')).toBeUndefined();
});

test('a description is left alone, and if its function is gone, all else of it is kept', async () => {
  const present = { as: 'toy/smul', budget: 1000 };
  expect(await guess(textOf('ladder'), { ...present, entry: 'plus' })).toBeUndefined();
  expect(await guess(textOf('ladder'), { ...present, entry: 'gone' })).toEqual({ ...present, entry: 'smul' });
});

test('another curve or operation drops the choices that no longer apply, and keeps the others', () => {
  const formula = { entry: 'f', as: 'p256/point-add', fieldKernels: 'fast', coordinates: 'co-z' };
  expect(withChoices(formula, { curve: 'p192' })).toEqual({ ...formula, as: 'p192/point-add' });
  expect(withChoices(formula, { curve: 'toy', operation: 'smul' })).toEqual({ entry: 'f', as: 'toy/smul' });
  expect(withChoices({ entry: '', as: '' }, { operation: 'point-dbl' })).toEqual({
    entry: '',
    as: 'p256/point-dbl',
    coordinates: 'jacobian',
  });
});
