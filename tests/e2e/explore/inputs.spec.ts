import { createECDH } from 'node:crypto';
import { button, enter, expect, field, open, result, saved, test } from '../support/explorer';

const padded = (hex) => hex.padStart(64, '0');

async function openInputs(page, route) {
  await open(page, route);
  await button(page, 'Inputs and result').click();
}

test('bad text gets a message at its field, and the last good run stays', async ({ page }) => {
  await openInputs(page, 'p256/mul/rsr?in.a=2&in.b=3');
  await field(page, 'a').fill('12<b>');
  await expect(field(page, 'a')).toHaveAccessibleDescription('a contains "<", which is not a hex digit.');
  await field(page, 'a').fill('f'.repeat(64));
  await expect(field(page, 'a')).toHaveAccessibleDescription(/a must be below p/);
  await expect(result(page, 'r')).toHaveText(padded('6'));
  await expect(page.locator('.rhombus .dot')).toHaveCount(432);

  await field(page, 'a').fill('00:01:\n00');
  await expect(result(page, 'r')).toHaveText(padded('300'));
  await expect(field(page, 'a')).toHaveValue('00:01:\n00');
  await page.goBack();
  await expect(field(page, 'a')).toHaveValue(padded('2'));
  await expect(result(page, 'r')).toHaveText(padded('6'));
});

test('the notation switch rewrites good values, and reads refused text again', async ({ page }) => {
  await openInputs(page, 'p256/mul/rsr?in.a=102&in.b=1');
  await page.getByLabel('Notation').selectOption('little-endian');
  await expect(field(page, 'a')).toHaveValue('0201'.padEnd(64, '0'));
  await field(page, 'a').fill('9'.repeat(75));
  await expect(field(page, 'a')).toHaveAccessibleDescription(/odd number of digits/);
  await page.getByLabel('Notation').selectOption('decimal');
  await expect(result(page, 'r')).toHaveText('9'.repeat(75));
});

test('Raw shows the stored form, and lets it exceed p', async ({ page }) => {
  await openInputs(page, 'p256/add/masked?in.a=1&in.b=0');
  await page.getByLabel('Raw').check();
  await expect(field(page, 'a')).toHaveValue(padded(`1${'0'.repeat(32)}`));
  await field(page, 'a').fill('f'.repeat(64));
  await expect(result(page, 'r')).toHaveText('f'.repeat(64));
});

test('a point pasted as 04‖x‖y fills both coordinates', async ({ page }) => {
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey(padded('1234'), 'hex');
  const point = ecdh.getPublicKey('hex');
  await openInputs(page, 'p256/point-add/coz');
  await field(page, 'x').fill(point.slice(2, 66));
  await expect(field(page, 'y')).toHaveAccessibleDescription('(x, y) is not a point on P-256.');
  await field(page, 'x').fill(point.match(/../g).join(':'));
  await expect(field(page, 'y')).toHaveValue(point.slice(66));
  await expect(result(page, 'yp')).toHaveText(point.slice(66));
});

test('a preset reaches its rare case, and a seed repeats', async ({ page }) => {
  await openInputs(page, 'p256/mul/rsr?view=reduction&detail=1');
  await page.getByLabel('Preset').selectOption('Needs the second fold');
  await expect(page.getByText('c′ = 1')).toBeVisible();
  await button(page, 'Random').click();
  await expect(page.getByLabel('Raw')).not.toBeChecked();
  const first = await field(page, 'a').inputValue();
  await button(page, 'Random').click();
  await expect(field(page, 'a')).not.toHaveValue(first);
  await enter(page.getByLabel('Seed', { exact: true }), '1');
  await expect(field(page, 'a')).toHaveValue(first);
});

test('with the inputs open on a laptop a picture stays whole, and is saved at its full size', async ({
  page,
}) => {
  const canvas = page.locator('.canvas');
  const overflow = () => canvas.evaluate((one) => one.scrollHeight - one.clientHeight);
  const zoom = () => canvas.evaluate(({ style }) => Number(style.zoom || 1));
  await open(page, 'p256/point-add/coz?view=reduction&detail=1&inputs=1');
  await expect.poll(zoom).toBeLessThan(1);
  await expect.poll(overflow).toBeLessThanOrEqual(1);
  await button(page, 'Save').click();
  const svg = `${(await saved(page, button(page, 'SVG'))).bytes}`;
  expect(Number(/<svg[^>]* width="([\d.]+)/.exec(svg)[1])).toBeGreaterThan(
    (await canvas.boundingBox()).width / 0.9,
  );
  await button(page, 'Inputs and result').click();
  await expect.poll(zoom).toBe(1);
});
