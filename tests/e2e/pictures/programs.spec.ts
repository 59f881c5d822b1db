import { ASSUMES_TOP_BIT } from '../../support/program-texts';
import { fitsAndIsAccessible } from '../support/accessibility';
import { expect, test } from '../support/explorer';
import { load, says, verdict } from '../support/lab';

const WORK = {
  format: 'avr-ecc-explorer/lab',
  version: 2,
  name: 'top bit',
  source: { kind: 'program', files: [{ name: 'top.py', text: ASSUMES_TOP_BIT }] },
  description: { entry: 'multiply', as: 'toy/smul' },
  breakpoints: [],
};

test('a wrong scalar multiplication leads from its verdict to its step, and on to a formula’s graph', async ({
  page,
}) => {
  const picture = page.locator('figure.picture');
  await page.goto('#/lab');
  await load(page, {
    name: 'top.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(WORK)),
  });
  await says(page, 'Fails');
  await expect(verdict(page)).toContainText('It computes 65P instead of P.');
  await expect(picture).toContainText('It computes 65P instead of P.');
  await expect(picture.locator('.rung .is-wrong').first()).toHaveText('✗ P');
  await fitsAndIsAccessible(page);

  await verdict(page).getByRole('button', { name: 'Go to that step, at top.py:2' }).click();
  await expect(page.locator('.cm-line.is-at-cursor')).toHaveText('X, Y, Z = x, y, 1');
  await picture.getByRole('button', { name: /^2 × add/ }).click();
  await expect(picture.getByRole('heading')).toContainText('add: 17 mul + 23 add');
  await picture.getByRole('button', { name: 'A = X1·X2' }).click();
  await expect(picture.locator('.readout')).toContainText('Line 14: A = X1·X2 = 4.');
});
