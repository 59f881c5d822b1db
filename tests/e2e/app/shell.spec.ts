import { button, cycleField, expect, open, test } from '../support/explorer';

test('the URL holds the state, through a reload, Back and Forward', async ({ page }) => {
  await open(page, 'p256/sqr/rsr?in.a=7');
  await page.keyboard.press('Home');
  await page.keyboard.press('m');
  await page.keyboard.press('b');
  const at = await cycleField(page).inputValue();
  await page.getByRole('tab', { name: 'Karatsuba' }).click();
  await expect(page).toHaveURL(
    /#\/explore\/p256\/sqr\/rsr\?v=1&in\.a=7&view=karatsuba&at=\d+&break=p256_sqr_rsr%2B\d+&fw=\w{8}$/,
  );

  await page.reload();
  await expect(cycleField(page)).toHaveValue(at);
  await expect(page.locator('.gutter[aria-pressed=true]')).toHaveCount(1);
  await page.goBack();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Rhombus');
  await expect(cycleField(page)).toHaveValue(at);
  await page.goForward();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Karatsuba');
});

test('B sets a breakpoint while the listing is out of sight', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 768 });
  await open(page, 'p256/sqr/rsr?at=186');
  await expect(page.locator('.listing')).toHaveCount(0);
  await page.keyboard.press('b');
  await expect(page).toHaveURL(/break=p256_sqr_rsr%2B\d+/);
});

test('Share copies the URL as it is at that moment', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page);
  await page.keyboard.press('Home');
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '#/explore/p256/mul/rsr?v=1&at=0',
  );
});

test('a damaged link, or one for other firmware, gives a message and a working page', async ({ page }) => {
  await open(page, 'p256/mul/rsr?in.a=<img>&at=4');
  await expect(page.getByRole('status').first()).toContainText(
    'in.a is not a hex number, so the example is shown',
  );
  await expect(cycleField(page)).toHaveValue('4');
  await open(page, 'p256/mul/rsr?at=99999999&zoom=9&break=gone&fw=00000000');
  await expect(page.getByText('The firmware has changed since this link was made')).toBeVisible();
});

test('a long run shows its progress, and can be cancelled and run again', async ({ page }) => {
  await open(page);
  await page.getByRole('combobox', { name: 'Engine' }).selectOption('avr8js only');
  // From inside the page, so that the click cannot come after the end of the run.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!/Running: [1-9]/.test(document.querySelector('.run-progress')?.textContent ?? '')) return;
      observer.disconnect();
      document.querySelector('.run-progress button').click();
    });
    observer.observe(document.body, { subtree: true, characterData: true, childList: true });
  });
  await page.getByRole('link', { name: 'RSR ladder' }).click();
  await expect(page.getByRole('alert')).toContainText('The run was cancelled.');
  await button(page, 'Run again').click();
  await expect(page.getByRole('tab', { name: 'Ladder' })).toBeVisible();
});

test.describe('without its firmware', () => {
  test.use({ expectsErrors: true });

  test('the page says which file is missing, and recovers', async ({ page, context }) => {
    await context.route('**/*.elf', (route) => route.fulfill({ status: 404 }));
    await page.goto('#/explore');
    await expect(page.getByRole('alert')).toContainText('firmware/p256-rsr.elf could not be loaded (404)');
    await context.unroute('**/*.elf');
    await button(page, 'Run again').click();
    await expect(page.getByText('matches the reference')).toBeVisible();
  });
});

test('the theme switches, and is remembered', async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await open(page);
  const light = await background();
  await button(page, 'Switch between light and dark').click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.reload();
  await expect.poll(background).toBe(dark);
});
