import { fitsAndIsAccessible } from '../support/accessibility';
import { avrEcc, cycle, enter, expect, measured, open, test } from '../support/explorer';

test('the record page leads from the published ladder to the window method, and on to its profile', async ({
  page,
}) => {
  await page.goto('#/compare');
  await page.getByRole('link', { name: 'The P-256 record' }).click();
  await measured(page);
  const figures = await page.locator('.waterfall tbody td:nth-child(2)').allTextContents();
  const numbers = figures.map((text) => Number(text.replace('−', '-').replaceAll(',', '')));
  const changes = numbers.filter((_, i) => /^[+−]/.test(figures[i]));
  const { cycles } = JSON.parse(avrEcc('run p256/smul/window --json'));
  expect([changes.reduce((total, change) => total + change, numbers[0]), numbers.at(-1)]).toEqual([
    cycles,
    cycles,
  ]);
  await expect(page.getByRole('heading', { name: /% below the X25519 record$/ })).toBeVisible();
  await fitsAndIsAccessible(page, 'the record');

  await page.getByRole('link', { name: 'P-256 signed window method' }).click();
  await expect(page.getByRole('tab', { name: 'Profile', selected: true })).toBeVisible();
});

test('a safegcd inversion opens on its division steps, and a batch moves the cursor', async ({ page }) => {
  await open(page, 'p256/inv/safegcd?in.a=4&raw=1');
  await expect(page.locator('.step-case.is-used')).toContainText('swap: g is odd, δ > 0');
  await expect(page.getByLabel('Step', { exact: true })).toHaveValue('3');
  await page.getByRole('button', { name: 'Step 2: even' }).press('Enter');
  await expect(page.locator('[data-name="new g"]')).toContainText('1 (1 bit)');
  await enter(page.getByLabel('Step', { exact: true }), '600');
  await expect.poll(() => cycle(page)).toBeGreaterThan(150_000);

  await open(page, 'p256/inv/safegcd?detail=1');
  await expect(
    page.getByRole('heading', { name: /^Here g is 0 after 35 batches, but all 40 run/ }),
  ).toBeVisible();
  await expect(page.locator('[data-series=g] circle')).toHaveCount(41);
  await enter(page.getByLabel('Batch', { exact: true }), '1');
  await expect.poll(() => cycle(page)).toBeLessThan(10_000);
  await expect(page.getByText('d·a is f times its power of 2, mod p')).toBeVisible();
});

test('signing shows its comb, and its inversion modulo n', async ({ page }) => {
  await open(page, 'p256/sign/comb?detail=1');
  await expect(page.getByText('R and the table match the reference')).toBeVisible();
  await page.getByRole('tab', { name: 'Divsteps' }).click();
  await expect(page.getByText('start from f = n, g = a')).toBeVisible();
  await page.getByRole('button', { name: 'Detail' }).click();
  await expect(page.getByText('d·a is f times its power of 2, mod n')).toBeVisible();
});
