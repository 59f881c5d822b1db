import { button, currentLine, cycle, cycleField, enter, expect, open, test } from '../support/explorer';

test('Play runs from the start, and Space pauses it', async ({ page }) => {
  await open(page);
  await button(page, 'Play').click();
  await expect.poll(() => page.locator('.rhombus .dot.is-pending').count()).toBeLessThan(425);
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  expect(await cycle(page)).toBeLessThan(5000);
});

test('a ladder plays from key bit to key bit, up to its end', async ({ page }) => {
  await open(page, 'p256/smul/coz-ladder');
  const end = await cycleField(page).inputValue();
  await button(page, 'Play').click();
  await expect(page.getByLabel('Key bit', { exact: true })).toHaveValue(/^(1\d\d|2[0-4]\d)$/);
  await button(page, 'Pause').click();
  await expect(currentLine(page)).toContainText('p256_coz_add_conjugate_rsr');
  await page.getByLabel('Speed').selectOption('Real time');
  await button(page, 'Play').click();
  await expect(cycleField(page)).toHaveValue(end);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a breakpoint stops Continue in both directions, and Play', async ({ page }) => {
  await open(page, 'p256/mul/rsr?at=3000');
  const at = (await cycle(page)).toLocaleString('en-US');
  await currentLine(page).locator('.gutter').click();
  await button(page, 'To the start').click();
  await button(page, 'Continue to').click();
  await expect(cycleField(page)).toHaveValue(at);
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+C');
  await expect(cycleField(page)).toHaveValue(at);
  await page.keyboard.press('c');
  await expect(page.getByText('No breakpoint or watchpoint is hit after here.')).toBeVisible();

  await page.keyboard.press('Home');
  await page.getByLabel('Speed').selectOption('15000');
  await button(page, 'Play').click();
  await expect(cycleField(page)).toHaveValue(at);
  await expect(button(page, 'Play')).toBeVisible();
});

test('a byte leads to its last write, and a watchpoint on it to the same store', async ({ page }) => {
  await open(page);
  await button(page, /^r\[7\] =/).click();
  await expect(currentLine(page)).toContainText(/std.*r\[7\]/);
  const written = await cycleField(page).inputValue();
  await page.getByRole('button', { name: 'Watch', exact: true }).click();
  await page.keyboard.press('Home');
  await page.keyboard.press('c');
  await expect(cycleField(page)).toHaveValue(written);
});

test('pointing at a dot, a register or a line lights the others', async ({ page }) => {
  await open(page);
  await page.locator('.dot[data-cell="2,3"]').click();
  await expect(page.locator('.registers .is-lit')).toContainText(['a2']);
  await expect(page.locator('.memory .is-lit').first()).toHaveAccessibleName(/^a\[2\]/);
  await expect(currentLine(page)).toHaveClass(/is-lit/);

  await button(page, /^r\d+ = .., from b3$/).hover();
  await expect(page.locator('.dot.is-lit')).toHaveCount(32);
  await currentLine(page).hover();
  await expect(page.locator('.dot.is-lit')).toHaveAttribute('data-cell', '2,3');
  await expect(page.locator('.explanation')).toContainText('Multiply: r1:r0');
});

test('phases fold, and a click on a line goes to it', async ({ page }) => {
  await open(page);
  await button(page, /^differences/).click();
  await page.locator('.listing .code', { hasText: 'A[16]' }).first().click();
  await expect(currentLine(page)).toContainText(/ldd.*A\[16\]/);
  await button(page, /^differences/).click();
  await expect(currentLine(page)).toHaveCount(0);
});

test('a folded phase opens when one of its dots is clicked', async ({ page }) => {
  await open(page, 'mp64/mul/karatsuba?at=0');
  await button(page, /^Next MUL/).click();
  const phase = page.locator('.listing').getByRole('button', { name: /^L / });
  await phase.click();
  await expect(phase).toHaveAttribute('aria-expanded', 'false');
  await expect(currentLine(page)).toHaveCount(0);
  await page.locator('.dot[data-cell]').nth(1).click();
  await expect(currentLine(page)).toContainText('mul');
  await expect(phase).toHaveAttribute('aria-expanded', 'true');
});

test('the timeline seeks, and the cycle field refuses what is out of range', async ({ page }) => {
  await open(page);
  const total = await cycle(page);
  await page.getByRole('slider', { name: 'Cursor' }).click();
  expect(Math.abs((await cycle(page)) - total / 2)).toBeLessThan(10);
  await enter(cycleField(page), '99999');
  await expect(page.getByText('Cycle must be a whole number from 0 to')).toBeVisible();
  expect(Math.abs((await cycle(page)) - total / 2)).toBeLessThan(10);
});

test('the reduction schedule fills in with the cursor, beside the baseline’s traffic', async ({ page }) => {
  await open(page, 'p256/mul/rsr?view=reduction&detail=1&at=0');
  const sheet = page.getByRole('group', { name: 'r as a sum' });
  await expect(sheet.locator('.tile.is-done')).toHaveCount(0);
  await sheet.getByRole('button', { name: '+h0', exact: true }).click();
  await expect(sheet.locator('.tile.is-current')).toHaveText('+h0');
  await expect(currentLine(page)).toContainText('H[16]');
  await button(page, 'To the end').click();
  await expect(sheet.locator('.tile.is-pending')).toHaveCount(0);
  await expect(page.getByRole('row', { name: /^Difference/ })).toHaveText(/Difference(−\d+){3}/);
});

test('the Karatsuba view opens a part, and shows its values beside the reference’s', async ({ page }) => {
  await open(page, 'p256/mul/rsr?view=karatsuba');
  await button(page, /^L, 144 MULs/).press('Enter');
  await expect(page.getByRole('figure')).toContainText('Cut into 64-bit halves');
  await expect(page).toHaveURL(/box=L&/);
  await button(page, 'Whole 256-bit product').click();
  await expect(page.getByRole('figure')).toContainText('128-bit halves');
  await button(page, 'Detail').click();
  await button(page, /^L 144 MULs/).click();
  await expect(page.locator('.value-row > b')).toHaveText(['L.L', 'L.H', 'L.M', 'L']);
  await expect(page.locator('.value-row .verdict.is-right')).toHaveCount(4);
});

test('after a click on a tab, the arrow keys still step', async ({ page }) => {
  await open(page, 'p256/mul/rsr?at=0');
  await page.getByRole('tab', { name: 'Karatsuba' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(cycleField(page)).toHaveValue('4');
});

test('a kernel has only the tabs that fit it, and the profile zooms into a call', async ({ page }) => {
  await open(page, 'p256/add/masked');
  await expect(page.getByRole('tab')).toHaveText(['Reduction', 'Profile']);
  await page.getByLabel('Search kernels').fill('conjugate');
  await page.getByRole('navigation', { name: 'Kernels' }).getByRole('link').click();
  await page.getByRole('tab', { name: 'Profile' }).click();
  await expect(page.getByText('Field operations 5 mul + 3 sqr + 11 add')).toBeVisible();
  await expect(button(page, /^sqr \d+\.\d%/).first()).toBeVisible();
  await button(page, 'Detail').click();
  await page.locator('.flames .part', { hasText: 'sqr' }).first().click();
  await expect(page.getByRole('navigation', { name: 'Zoom' }).locator('[aria-current]')).toHaveText('sqr');
  await expect(page.locator('.timeline')).toContainText('reduce1');
});

test('the listing shows what led to the cursor, scrolls freely, and comes back at a step', async ({
  page,
}) => {
  await open(page, 'p256/mul/rsr?at=3052');
  const lines = page.getByRole('group', { name: 'Instructions' });
  const depth = async () => (await currentLine(page).boundingBox()).y - (await lines.boundingBox()).y;
  await expect.poll(depth).toBeGreaterThan(40);
  await lines.hover();
  await page.mouse.wheel(0, 5000);
  await expect(lines.getByText('restore the caller’s registers')).toBeInViewport();
  await page.keyboard.press('ArrowRight');
  await expect(currentLine(page)).toBeInViewport();
});
