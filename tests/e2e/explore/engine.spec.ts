import { createECDH } from 'node:crypto';
import { button, currentLine, cycle, expect, field, open, result, test } from '../support/explorer';

const LADDER = 'p256/smul/coz-ladder';
const note = (page) => page.locator('.engine-note');
const setting = (page) => page.getByRole('combobox', { name: 'Engine' });

test('the page says which engine ran, and the setting chooses it', async ({ page }) => {
  await open(page);
  await expect(note(page)).toContainText('on avr8js');
  await page.getByRole('link', { name: 'RSR ladder' }).click();
  await expect(note(page)).toContainText('on WebAssembly');
  const figures = await page.locator('.figures').textContent();

  await setting(page).selectOption('avr8js only');
  await expect(note(page)).toContainText('on avr8js');
  await expect(page.locator('.figures')).toHaveText(figures);
  await page.reload();
  await expect(note(page)).toContainText('on avr8js');

  await setting(page).selectOption('WebAssembly');
  await page.goto('#/compare?job=field-invert-256');
  await expect(note(page)).toHaveText('Simulated on WebAssembly');
  await setting(page).selectOption('avr8js only');
  await expect(note(page)).toHaveText('Simulated on avr8js');
});

for (const [stored, shown] of [
  ['auto', 'auto'],
  ['wasm', 'wasm'],
  ['avr8js', 'avr8js'],
  ['steam', 'auto'],
]) {
  test(`"${stored}", stored in format 1, opens as ${shown}`, async ({ page }) => {
    await page.addInitScript((value) => localStorage.setItem('avr-ecc-explorer/engine/v1', value), stored);
    await open(page);
    await expect(setting(page)).toHaveValue(shown);
  });
}

test('where the browser refuses WebAssembly, the page falls back, says so, and still checks', async ({
  page,
  context,
}) => {
  await context.route('**/*', async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'content-security-policy': "script-src 'self'" };
    await route.fulfill({ response, headers });
  });
  await open(page, LADDER);
  await expect(page.getByRole('status').first()).toContainText('WebAssembly could not be compiled');
  await expect(note(page)).toContainText('WebAssembly failed: simulated on avr8js');
  await expect(page.locator('.ladder .verdict.is-right').first()).toBeVisible();
});

test('the ladder follows each keystroke in one worker, and Back undoes them together', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await page.clock.install({ time: 0 });
  await open(page, LADDER);
  await button(page, 'Inputs and result').click();
  // With the page's clock stopped, a slow machine makes neither a pause in the typing nor a worker overdue.
  await page.clock.pauseAt(3_600_000);
  const example = await field(page, 'k').inputValue();
  const bits = page.locator('.bit-overview .bits');

  await field(page, 'k').selectText();
  for (const digit of 'c0ffee') {
    const before = await bits.getAttribute('d');
    await page.keyboard.type(digit);
    await expect(bits).not.toHaveAttribute('d', before);
  }
  await page.goBack();
  await expect(field(page, 'k')).toHaveValue(example);

  // Faster than runs can finish.
  const k = '123456789abcdef0'.repeat(2);
  await field(page, 'k').selectText();
  await page.keyboard.type(k);
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey(k.padStart(64, '0'), 'hex');
  const point = ['04', await field(page, 'x').inputValue(), await field(page, 'y').inputValue()].join('');
  await expect(result(page, 'x')).toHaveText(ecdh.computeSecret(point, 'hex', 'hex'));
  expect(workers).toBe(1);
});

test('registers and listing follow a drag along the whole ladder', async ({ page }) => {
  await open(page, LADDER);
  // Notes every state of the listing that a frame could have shown.
  await page.locator('.listing').evaluate((listing) => {
    new MutationObserver(() => {
      if (!listing.querySelector('.is-current')) listing.dataset.wasBlank = 'true';
    }).observe(listing, { childList: true, subtree: true });
  });
  const { x, y, width } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + 5, y + 30);
  await page.mouse.down();
  const registers = new Set();
  for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    await page.mouse.move(x + share * width, y + 30);
    await expect.poll(async () => (await cycle(page)) / 19.7e6).toBeCloseTo(share, 1);
    await expect(currentLine(page)).toBeInViewport();
    registers.add(await page.locator('.registers').textContent());
  }
  await page.mouse.up();
  expect(registers.size).toBe(5);
  await expect(page.locator('.listing')).not.toHaveAttribute('data-was-blank');
});
