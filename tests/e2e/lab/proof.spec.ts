import { LAST_STORE, NEEDLE, UNPROVABLE } from '../../support/proof-edits';
import { fitsAndIsAccessible } from '../support/accessibility';
import { button, currentLine, expect, measured, open, test } from '../support/explorer';
import { find, says, startSmall, verdict } from '../support/lab';
import { holdProofs, PROVER, reason, summary } from '../support/proof';

const PROVED = /^Proved for all inputs\. For all a and b/;

const editor = (page) => page.locator('.editor');
const marks = (page, status = '') => editor(page).locator(`.carries .carry-mark${status && `.is-${status}`}`);

async function replace(page, before, after) {
  await find(page, before);
  await page.keyboard.insertText(after);
}

test('the tests do not wait for the proof, which can be cancelled, started again, and replaced by an edit', async ({
  page,
}) => {
  const release = await holdProofs(page);
  await startSmall(page);
  await expect(verdict(page)).toContainText('Proving…');
  await button(verdict(page), 'Cancel').dblclick();
  await expect(verdict(page)).toContainText('The proof was cancelled.');
  await expect(verdict(page)).toContainText('Only tested');
  await fitsAndIsAccessible(page, 'a cancelled proof');
  await button(page, 'Prove again').click();
  await expect(verdict(page)).toContainText('Proving…');

  await replace(page, 'adc  SUM2, ZERO', 'nop');
  await says(page, 'Fails');
  release();
  await expect(button(page, /\d open/)).toBeVisible();
  await expect(verdict(page)).not.toContainText('Proved');
  await button(page, /^Go to that carry/).click();
  await expect(currentLine(page).getByRole('button', { name: /adc r19, r1: open/ })).toBeVisible();
  await expect(reason(page.locator('.listing'))).toBeVisible();
  await expect(marks(page, 'open')).toHaveCount(1);
  await fitsAndIsAccessible(page, 'an open carry');

  await replace(page, 'nop', 'adc  SUM2, ZERO');
  await expect(summary(page)).toHaveText(PROVED);
  await expect(page.locator('.carry-mark.is-open')).toHaveCount(0);
});

test('the editor gives a carry’s reason on a click and at the caret, and an edit removes the marks', async ({
  page,
}) => {
  await startSmall(page);
  await find(page, 'product i, column');
  await expect(reason(editor(page))).toHaveAccessibleName(/always 0/);
  await marks(page, 'zero').click();
  await expect(currentLine(page)).toContainText('adc');
  await expect(page).toHaveURL(/carry=multiply/);
  await fitsAndIsAccessible(page, 'a proof');
  await page.reload();
  await expect(reason(page.locator('.listing'))).toHaveAccessibleName(/always 0/);

  await find(page, 'clr  SUM2');
  await expect(reason(page)).toHaveCount(0);
  await find(page, 'product i, column');
  await expect(marks(page)).toHaveCount(1);
  await page.keyboard.type('nonsense');
  await expect(marks(page)).toHaveCount(0);
  await expect(summary(page)).toHaveCount(0);
});

test('a kernel that only its proof refutes fails on every screen, also in a new tab', async ({
  page,
  context,
}) => {
  await startSmall(page);
  await replace(page, LAST_STORE, NEEDLE);
  await expect(verdict(page)).toContainText('Refuted by an input that the tests missed');
  await says(page, 'Fails');
  await expect(verdict(page)).toContainText(/a = \w*5e913c/);
  await expect(verdict(page)).not.toContainText('Right on');

  await page.getByRole('link', { name: 'In Compare' }).click();
  await expect(page.getByText('Not ranked.')).toBeVisible();
  const other = await context.newPage();
  const release = await holdProofs(other);
  await other.goto(page.url());
  await measured(other);
  await expect(other.getByRole('row', { name: /^My small.*tested$/ })).toBeVisible();
  await expect(other.getByText('Proving “My small multiplication”…')).toBeVisible();
  release();
  await expect(other.getByText('Not ranked.')).toBeVisible();
  await expect(other.getByRole('alert')).toContainText('fails in the Lab');

  await page.goBack();
  await says(page, 'Fails');
  await page.getByRole('link', { name: 'In Explore' }).click();
  await button(page, 'Proof: Refuted').click();
  await button(page.getByRole('region', { name: 'Proof' }), /Run that input|that carry/).click();
  await expect(page.getByText('differs from the reference')).toBeVisible();
});

test('a proved kernel is marked so in Compare', async ({ page }) => {
  await startSmall(page);
  await page.getByRole('link', { name: 'In Compare' }).click();
  await expect(page.getByRole('row', { name: /^My small.*proved$/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Proved for all inputs My small/ })).toBeVisible();
});

test('an open proof leaves a pass only tested, and leads to its obstacle', async ({ page }) => {
  await startSmall(page);
  await replace(page, LAST_STORE, UNPROVABLE);
  await expect(summary(page)).toContainText('Neither proved nor refuted.');
  await says(page, 'Passes');
  await expect(verdict(page)).toContainText('Only tested');
  await button(summary(page), /multiply\.S/).click();
  await expect(currentLine(page)).toContainText('lpm');
});

test('no proof is tried in a binary field, and the verdict says so', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'gf167/add/xor');
  await button(page, 'Edit').click();
  await says(page, 'Passes');
  await expect(verdict(page)).toContainText('Tested, not proved. Arithmetic in binary');
  expect(requests.filter((url) => PROVER.test(url))).toEqual([]);
});

test.describe(() => {
  test.use({ expectsErrors: true });

  test('a prover that cannot be fetched leaves the pass, and runs once the connection is back', async ({
    page,
    context,
  }) => {
    await context.route(PROVER, (route) => route.abort());
    await startSmall(page);
    await expect(verdict(page)).toContainText('The proof could not be run');
    await context.unroute(PROVER);
    await button(page, 'Prove again').click();
    await expect(summary(page)).toHaveText(PROVED);
  });
});
