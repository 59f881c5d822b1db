import { expect, measured, saved, test } from '../support/explorer';

/** Saves a part of the page in the first of its choices that has this name. */
async function save(page, part, format) {
  await part.getByRole('button', { name: 'Save', exact: true }).first().click();
  const file = await saved(
    page,
    page.locator('.dropdown-panel').getByRole('button', { name: format }).first(),
  );
  await page.keyboard.press('Escape');
  return { name: file.name, text: `${file.bytes}` };
}

test('Compare’s files name the typed inputs and both kernels, and mark what is derived', async ({ page }) => {
  await page.goto('#/compare?seed=1&in.a=1&metric=energy');
  await measured(page);
  const inputs = 'Inputs: a = 0x1; the rest from seed 1.';
  expect((await save(page, page.getByRole('region', { name: 'All figures' }), 'CSV')).text).toContain(inputs);
  const bars = (await save(page, page.locator('.card:has(.bars)').first(), 'SVG')).text;
  expect(bars).toContain(inputs);
  expect(bars).toMatch(/font-style="italic"[^>]*>Park et al\. 5,355 cycles/);
  expect(bars).toMatch(/font-style="normal"[^>]*>→ 17\.4 µJ \(derived\)/);

  await page.getByRole('link', { name: 'Why it is faster' }).click();
  const { name, text } = await save(page, page.locator('.card:has(.changes)'), 'CSV');
  expect(name).toMatch(/^p256-mul-rsr-against-p256-mul-.*-by-class\.csv$/);
  expect(text).toMatch(/A is p256\/mul\/rsr, and B is p256\/mul\/.*a = 0x1; the rest from seed 1/);
});

test('a table that scrolls sideways is saved whole, and stays as it was', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 768 });
  await page.goto('#/compare?view=papers&paper=fields');
  await measured(page);
  const card = page.getByRole('region', { name: 'Table 3' });
  const scroller = card.locator('.wide');
  const widths = () => scroller.evaluate((one) => [one.scrollLeft, one.clientWidth, one.scrollWidth]);
  await scroller.evaluate((one) => (one.scrollLeft = 30));
  const before = await widths();
  expect(before[0]).toBe(30);

  const { text } = await save(page, card, 'SVG');
  expect(text).not.toContain('clipPath');
  expect(Number(/<svg[^>]* width="(\d+)"/.exec(text)[1])).toBeGreaterThan(before[2]);
  expect(await widths()).toEqual(before);
});
