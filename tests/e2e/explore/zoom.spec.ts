import { createECDH } from 'node:crypto';
import {
  button,
  currentLine,
  cycle,
  cycleField,
  enter,
  expect,
  field,
  open,
  result,
  test,
} from '../support/explorer';

test('from one MUL of the multiplication to one multiplication of a ladder', async ({ page }) => {
  await test.step('the first visit shows the RSR multiplication, already run', async () => {
    await open(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('P-256 multiplication, range-shifted');
    await expect(page.locator('.rhombus .dot.is-done')).toHaveCount(432);
  });

  await test.step('a step to a MUL finds its dot', async () => {
    await button(page, 'To the start').click();
    await expect(page.locator('.rhombus .dot.is-pending')).toHaveCount(432);
    await button(page, 'Next MUL').click();
    await button(page, 'Next MUL').click();
    await expect(currentLine(page)).toContainText(/mul.*dA\[0\]·dB\[3\]/);
    await expect(page.locator('.dot.is-current')).toHaveAttribute('data-cell', '16,3');
    await expect(page.locator('.rhombus .dot.is-done')).toHaveCount(1);
  });

  await test.step('a step back restores the registers and the picture', async () => {
    const [before, registers] = [await cycle(page), await page.locator('.registers').innerText()];
    await button(page, 'Next instruction').click();
    expect(await cycle(page)).toBe(before + 2);
    expect(await page.locator('.registers').innerText()).not.toBe(registers);
    await button(page, 'Previous instruction').click();
    expect([await cycle(page), await page.locator('.registers').innerText()]).toEqual([before, registers]);
    await button(page, 'Previous MUL').click();
    await expect(page.locator('.dot.is-current')).toHaveAttribute('data-cell', '16,1');
  });

  await test.step('the ladder on a typed scalar gives the point that node:crypto gives', async () => {
    const k = 'c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721';
    const ecdh = createECDH('prime256v1');
    ecdh.setPrivateKey(k, 'hex');
    await page.getByRole('link', { name: 'RSR ladder' }).click();
    await button(page, 'Inputs and result').click();
    await field(page, 'k').fill(`0x${k.toUpperCase()}`);
    await expect(result(page, 'x')).toHaveText(ecdh.getPublicKey('hex').slice(2, 66));
    await expect(result(page, 'y')).toHaveText(ecdh.getPublicKey('hex').slice(66));
    await button(page, 'Inputs and result').click();
  });

  const crumbs = page.getByRole('navigation', { name: 'Zoom' });

  await test.step('key bit 100 zooms into one multiplication’s rhombus', async () => {
    await enter(page.getByLabel('Key bit', { exact: true }), '100');
    await button(page, 'Key bit 100 is').click();
    await expect(crumbs.locator('[aria-current]')).toHaveText('bit 100');
    await expect(page.getByText('RAM holds this')).toBeVisible();
    await button(page, 'Detail').click();
    await expect(page.getByText('R1 − R0 = P')).toBeVisible();
    await expect(page.getByText('bit and points match the reference')).toBeVisible();
    await button(page, 'Idea').click();
    await button(page, /^conjugate co-Z addition/).click();
    await expect(page.getByRole('tab', { name: 'Formula' })).toHaveAttribute('aria-selected', 'true');
    await button(page, 't3 = X1·t2').press('Enter');
    await expect(crumbs.getByRole('listitem')).toHaveText([
      'whole run',
      'bit 100',
      'coz_add_conjugate',
      'mul',
      'ret',
    ]);
    await expect(page.getByRole('tab', { name: 'Rhombus' })).toHaveAttribute('aria-selected', 'true');
    await expect(page.locator('.rhombus .dot.is-done')).toHaveCount(432);
    await page.locator('.dot[data-cell="5,6"]').click();
    await expect(currentLine(page)).toContainText('A[5]·B[6]');
  });

  await test.step('the breadcrumb leads back to the ladder', async () => {
    await crumbs.getByRole('button', { name: 'bit 100' }).click();
    await expect(page.getByRole('tab', { name: 'Ladder' })).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('k');
    await expect(page.getByLabel('Key bit', { exact: true })).toHaveValue('99');
    await expect(currentLine(page)).toContainText('p256_coz_add_conjugate_rsr');
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.listing .is-c[aria-expanded=true]')).toContainText('void coz_add_conjugate(');
  });
});

test('a point formula opens on its graph, which follows the cursor where it does not fit', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, 'p256/point-add/coz?at=500');
  const [current, last] = [page.locator('.formula-node.is-current'), button(page, 'Y3 = t9 − Y1′')];
  await expect(current).toHaveAccessibleName('t2 = t1²');
  await expect(page.locator('.formula-node.is-pending')).toHaveCount(11);
  await expect(page.locator('.readout')).toContainText('t2 = t1² = (X2 − X1)²');
  await expect(last).not.toBeInViewport();
  await enter(cycleField(page), '30200');
  await expect(current).toHaveAccessibleName('Y3 = t9 − Y1′');
  await expect(last).toBeInViewport({ ratio: 0.9 });
});
