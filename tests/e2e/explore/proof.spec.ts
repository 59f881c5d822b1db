import { fitsAndIsAccessible } from '../support/accessibility';
import { button, currentLine, cycle, enter, expect, measured, open, test } from '../support/explorer';
import { holdProofs, PROVER, reason, summary } from '../support/proof';

test('the header has the recorded outcome, and the proof runs only on demand and marks the listing', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'mp64/mul/karatsuba');
  await button(page, 'Proof: Proved').waitFor();
  expect(requests.filter((url) => PROVER.test(url))).toEqual([]);
  await button(page, 'Proof: Proved').click();
  await expect(summary(page)).toContainText('Proved for all inputs.');
  await expect(page.locator('.listing .phase .carry-mark.is-cancelled').first()).toBeVisible();

  await button(page, /\d cancelled/).click();
  await expect(currentLine(page).getByRole('button', { name: /: cancelled$/ })).toBeVisible();
  const [text, atCarry] = [await reason(page).innerText(), await cycle(page)];
  await reason(page).getByRole('button').last().click();
  expect(await cycle(page)).not.toBe(atCarry);
  await fitsAndIsAccessible(page, 'a partner');
  await page.reload();
  await expect(reason(page)).toHaveText(text);
  await page.goBack();
  await expect.poll(() => cycle(page)).toBe(atCarry);

  await page.keyboard.press('d');
  await expect(reason(page)).not.toHaveText(text);
  await page.keyboard.press('Shift+D');
  await expect(reason(page)).toHaveText(text);
  await page.keyboard.press('ArrowRight');
  await expect(reason(page)).toHaveCount(0);
  await page
    .locator('.listing')
    .getByRole('button', { name: /: cancelled$/ })
    .first()
    .click();
  await expect(reason(page)).toHaveText(text);

  await button(page, 'Proof: Proved').click();
  await expect(page.locator('.carry-mark')).toHaveCount(0);
});

test('the outcome of a variable-length kernel holds for one modulus', async ({ page }) => {
  const release = await holdProofs(page);
  await open(page, 'opf/add/masked');
  await button(page, 'Proof: Proved').waitFor();
  await enter(page.getByLabel('Length in bits'), '64');
  await button(page, 'Proof: Tested').click();
  await button(page, 'Cancel').click();
  release();
  await button(page, 'Prove again').click();
  await expect(summary(page)).toContainText('Proved for all inputs.');
  await expect(button(page, 'Proof: Proved')).toBeVisible();
});

test('a proof that runs out of time keeps its recorded outcome, and can be given longer', async ({
  page,
  context,
}) => {
  // The prover's clock runs fast, as if the computer were very slow: each reading is 15 seconds after the last.
  await context.route(PROVER, async (route) => {
    const clock = '{ let now = 0; performance.now = () => (now += 15000); }';
    await route.fulfill({
      contentType: 'text/javascript',
      body: clock + (await (await route.fetch()).text()),
    });
  });
  await open(page, 'mp64/mul/karatsuba?proof=1');
  await expect(summary(page)).toContainText('reached its limit of 30 seconds');
  await expect(page.getByText('finished when the firmware was built')).toBeVisible();
  await expect(button(page, 'Proof: Proved')).toBeVisible();
  await button(page, 'Try for longer').click();
  await expect(summary(page)).toContainText(/Proved for all inputs|limit of 300 seconds/);
});

test('a point operation is only tested, in Explore and in Compare', async ({ page }) => {
  await open(page, 'p256/point-add/coz?proof=1');
  await expect(button(page, 'Proof: Tested')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Proof' })).toContainText(
    'Operations on curves are only tested.',
  );
  await page.goto('#/compare?kernels=mp32/mul/karatsuba,gf167/add/xor');
  await measured(page);
  await expect(page.locator('.bar-row').getByRole('img', { name: 'Proved for all inputs' })).toHaveCount(1);
  await expect(page.locator('.bar-row').getByRole('img', { name: 'Tested, not proved' })).toHaveCount(1);
});
