import { button, currentLine, expect, open, test } from '../support/explorer';

const word = (page, name) => page.getByRole('radio', { name, exact: true });

test('a word is chosen by click or by key, lives in the link, and its copies lead to their additions', async ({
  page,
}) => {
  await open(page, 'p256/mul/rsr?view=reduction');
  await expect(page.locator('.rule.is-used')).toHaveText('fold up: 2−32 ≡ 2224 − 2192 + 2160 + 264');
  await word(page, 'h1').click();
  await page.keyboard.press('ArrowRight');
  await expect(word(page, 'h0')).toBeChecked();
  await expect(page).toHaveURL(/part=h0/);
  await expect(page.locator('.copies .box')).toHaveText(['+h0', '−h0', '−h0', '+h0']);
  await button(page, '+h0 at 2^224').press('Enter');
  await expect(currentLine(page)).toContainText('H[16]');
  await expect(page.locator('.copies .box.is-current')).toHaveCount(1);
});

test('Montgomery’s steps clear one more word each, and a sum shows its correction', async ({ page }) => {
  await open(page, 'opf160/mul/cioc?view=reduction&part=q3');
  await expect(page.locator('.running-sum')).toHaveText([/^000a·b/, '0000', /^00000the high half/]);
  await expect(page.locator('.copies .box')).toHaveText(['+q3·u', '+q3']);
  await open(page, 'p192/sub/masked?in.a=1&in.b=2');
  await expect(page.locator('.journey')).toHaveText('a − b is negative, and r = a − b + p.');
});
