import { fitsAndIsAccessible } from '../support/accessibility';
import { button, expect, test } from '../support/explorer';
import { load, says } from '../support/lab';

const TEXT = `def triple(u):
    v = u + u
    return v + u

def f(a, b):
    t = a - a + 5
    for i in range(2):
        t = triple(t)
    return a * b + t - t
`;

const WORK = {
  format: 'avr-ecc-explorer/lab',
  version: 2,
  name: 'steps',
  source: { kind: 'program', files: [{ name: 'steps.py', text: TEXT }] },
  description: { entry: 'f', as: 'p256/mul' },
  breakpoints: [],
};

test('a curve program is debugged by its lines, from a breakpoint down to a rhombus', async ({ page }) => {
  const variables = page.getByRole('region', { name: 'Variables', exact: true });
  const current = page.locator('.cm-line.is-at-cursor');
  const line = (text) => page.locator('.cm-line', { hasText: text });
  await page.goto('#/lab');
  await load(page, {
    name: 'steps.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(WORK)),
  });
  await says(page, 'Passes');
  await expect(line('t = triple(t)')).toHaveAttribute('data-cost', /^2A · [\d,]+$/);
  await button(page, 'Total').click();
  await expect(line('t = triple(t)')).toHaveAttribute('data-cost', /^4A · [\d,]+$/);

  const [gutter, row] = [
    await page.locator('.cm-gutter.breakpoints').boundingBox(),
    await line('t = triple(t)').boundingBox(),
  ];
  await page.mouse.click(gutter.x + gutter.width / 2, row.y + row.height / 2);
  await expect(page.getByText('Stops: 1')).toBeVisible();
  await line('def triple').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await expect(page.locator('.editor.has-current-costs .cm-line').nth(8)).toHaveAttribute('data-cost', /^4A/);
  await expect(page.getByText(/^Saved in this browser/)).toBeVisible();
  await page.reload();

  await button(page, 'Back to a breakpoint').click();
  await expect(current).toContainText('t = triple(t)');
  await expect(variables.getByRole('button', { name: 't = 15' })).toBeInViewport();
  await button(page, 'Step into').click();
  await expect(variables.getByRole('heading', { level: 3 })).toHaveText(['triple, line 3', 'f, line 9']);
  await page.keyboard.press('o');
  await variables.getByRole('button', { name: 'v = 30, last changed' }).click();
  await expect(variables).toContainText('stored as v·2^128 mod p');
  await fitsAndIsAccessible(page, 'a curve program’s variables');

  await page.getByRole('tab', { name: 'Profile' }).click();
  await expect(page.getByRole('table', { name: 'Cost of each line' })).toContainText('t = triple(t)');
  for (const text of ['for i in', 'return a * b']) {
    await page.keyboard.press('o');
    await expect(current).toContainText(text);
  }
  await page.keyboard.press('i');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Rhombus');
  await expect(current).toContainText('return a * b');
  await page.keyboard.press('u');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Profile');
});
