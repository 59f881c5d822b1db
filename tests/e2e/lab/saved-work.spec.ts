import { strFromU8, unzipSync } from 'fflate';
import { fitsAndIsAccessible } from '../support/accessibility';
import { button, cycle, expect, measured, saved, sharedLink, test } from '../support/explorer';
import { code, find, says, startSmall } from '../support/lab';
import { openFile } from '../support/lessons';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const nameField = (page) => page.getByLabel('Name of the kernel');
const table = (page) => page.locator('.figure-table');

async function replace(page, before, after) {
  await find(page, before);
  await page.keyboard.insertText(after);
}

test('nothing is lost to a double click, a file of the same name, a change of screen or a reload', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !(globalThis.hasAskedToPersist = true);
  });
  await startSmall(page);
  expect(await page.evaluate(() => globalThis.hasAskedToPersist)).toBe(true);
  await replace(page, 'column by column', 'gone');
  await link(page, 'Explore').click();
  await page.goBack();
  await code(page).press('Control+z');
  await expect(code(page)).toContainText('column by column');
  await nameField(page).fill('Typed');
  await expect(page.locator('.work-header')).toContainText('not exported');
  await says(page, 'Checking…');
  await says(page, 'Passes');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Typed');

  await openFile(page, 'mul.S', 'first: ret\n');
  await expect(code(page)).toContainText('first');
  const url = page.url();
  await nameField(page).fill('Loaded');
  await openFile(page, 'mul.S', 'second: ret\n');
  await expect(code(page)).toContainText('second');
  await link(page, 'All work').click();
  await page
    .locator('.saved li', { hasText: 'Loaded' })
    .getByRole('button', { name: /^Delete/ })
    .first()
    .dblclick();
  await expect(page.locator('.saved a')).toHaveText(['Typed']);
  await expect(button(page, 'Undo')).toBeVisible();

  const zip = unzipSync((await saved(page, button(page, 'Export all'))).bytes);
  expect(Object.values(zip).map((bytes) => JSON.parse(strFromU8(bytes)).name)).toEqual(['Typed']);
  await expect(button(page, 'Export all')).toBeHidden();

  await page.reload();
  await page.getByText('Trash (2)').click();
  await fitsAndIsAccessible(page, 'the trash');
  await page
    .locator('.trash li', { hasText: 'Replaced' })
    .getByRole('button', { name: /^Restore/ })
    .click();
  await page.goto(url);
  await expect(code(page)).toContainText('first');
  await openFile(page, 'mul.S', 'third: ret\n');
  await button(page, 'Keep both').click();
  await expect(code(page)).toContainText('third');
  await page.goBack();
  await expect(code(page)).toContainText('first');
});

test('Compare and Explore run the present build with its verdict, or say why they cannot', async ({
  page,
  context,
}) => {
  await startSmall(page);
  const lab = page.url();
  await replace(page, 'clr  ZERO', 'clr  ZERO\nnop');
  await link(page, 'In Compare').click();
  const row = table(page).getByRole('row', { name: 'My small multiplication' });
  await expect(row).toContainText('206');

  const second = await context.newPage();
  await second.goto(lab);
  await replace(second, 'nop', 'nop nop');
  await expect(page.getByRole('alert')).toContainText('cannot be run: it does not build (multiply.S:');
  await expect(table(page)).toHaveCount(0);
  // The example comes out right without this instruction, so only the verdict shows the bug.
  await replace(second, 'nop nop', 'clr r16');
  await expect(page.getByText('does not build')).toBeHidden();
  await second.close();
  await expect(row).toContainText('Not ranked. It fails in the Lab.');
  await measured(page);
  await expect(page.locator('.bars')).not.toContainText('My small');
  await fitsAndIsAccessible(page, 'a failed kernel');
  const card = page.locator('.card', { hasText: 'All figures' });
  await button(card, 'Save').click();
  expect(`${(await saved(page, button(page, 'CSV'))).bytes}`).toMatch(/^My small multiplication,+fails,/m);

  await page.goto(lab.replace('#/lab/', '#/explore/lab/'));
  await expect(page.getByRole('alert')).toContainText('“My small multiplication” fails in the Lab.');
  await page.goto('#/compare?job=multiply-32');
  await page.reload();
  await button(page, 'Any kernels').click();
  await page.getByText('Your kernels').click();
  await page.getByRole('checkbox', { name: /^My small multiplication/ }).click();
  await expect(row).toContainText('Not ranked.');
});

test('Reset in an embed stops the play and brings back the code of the link', async ({ page, browser }) => {
  await startSmall(page);
  const embed = await browser.newPage();
  await embed.goto((await sharedLink(page)).replace('?v=1', '?v=1&mode=embed'));
  await replace(embed, 'column by column', 'edited');
  await says(embed, 'Passes');
  const before = await cycle(embed);
  await button(embed, /^Play/).click();
  await button(embed, 'Reset').click();
  await expect(code(embed)).toContainText('column by column');
  await expect(button(embed, /^Play/)).toBeVisible();
  expect(await cycle(embed)).toBe(before);
  await embed.close();
});

test('a pointer outside RAM fails the kernel, and the page lives on', async ({ page }) => {
  await startSmall(page);
  await button(page, 'Computes').click();
  await page.getByLabel('Registers of argument 1').selectOption('26');
  await says(page, 'Fails');
});
