import { createHash } from 'node:crypto';
import { button, enter, expect, field, open, result, test } from '../support/explorer';

const digitField = (page) => page.getByLabel('Digit', { exact: true });
const entries = (page) => page.getByRole('table', { name: 'The table' }).locator('tbody tr');
const taken = (page) => page.getByRole('table', { name: 'The table' }).locator('[aria-current]');

test('the Reduction view shows sum scanning', async ({ page }) => {
  await open(page, 'p192/mul/coc?view=reduction&detail=1');
  await expect(page.getByRole('heading', { name: /^Sum scanning: each 64-bit word/ })).toBeVisible();
  await expect(page.locator('.sheet .tile.tint-z')).toHaveText(
    '+z0 +z3 +z5 +z1 +z3 +z4 +z5 +z2 +z4 +z5'.split(' '),
  );
  await expect(page.locator('.sheet .tile', { hasText: '−ffff' })).toHaveCount(0);
  await button(page, 'Inputs and result').click();
  await page.getByLabel('Preset').selectOption('The fold overflows');
  await expect(page.locator('.sheet .tile', { hasText: '−ffff' })).toHaveCount(3);
});

test('the window shows its digits, its table, and the entry that each step takes', async ({ page }) => {
  // 0x25 = 3·16 − 11, and the digits above those are 1, −15, …, −15, −13.
  await open(page, 'p192/smul/window?in.k=25&view=ladder');
  await enter(digitField(page), '0');
  await expect(page.locator('.choice')).toHaveText('−8 −4 +2 −1 = −11 picks 11·P, negated');
  await expect(page.locator('.step-cards b')).toHaveText(['R ← 16·R', 'R ← R − 11·P']);
  await button(page, 'Detail').click();
  await expect(entries(page)).toHaveCount(8);
  await expect(button(page, 'Digit 0 is −11')).toContainText('−T5');
  await expect(taken(page)).toContainText(/T5 = 11·P.*negated/);
  await expect(page.locator('.running-sum')).toContainText(
    /R = 37·P.*match the reference.*the digits make k/,
  );
  await enter(digitField(page), '47');
  await expect(taken(page)).toContainText(/T0 = P.*as it is/);
  await button(page, 'Next digit').click();
  await expect(digitField(page)).toHaveValue('46');
  await expect(page.getByRole('group', { name: 'The calls of this step' }).getByRole('button')).toHaveText([
    ...Array(4).fill('2·R'),
    '',
    'R − T7',
  ]);
});

test('a digit of the comb zooms into one multiplication, and back', async ({ page }) => {
  const crumbs = page.getByRole('navigation', { name: 'Zoom' });
  await open(page, 'p192/base/comb');
  await button(page, /^Digit 9 is/).click();
  await button(page, /^1 addition/).click();
  await button(page, 't2 = t1·x2').click();
  await expect(crumbs.getByRole('listitem')).toHaveText([
    'whole run',
    'digit 9',
    'mixed_add',
    'mul_coc',
    'ret',
  ]);
  await expect(page.locator('.rhombus .dot.is-done')).toHaveCount(576);
  await crumbs.getByRole('button', { name: 'digit 9' }).click();
  await expect(digitField(page)).toHaveValue('9');
  await button(page, 'Detail').click();
  await expect(entries(page).last()).toContainText('T7 = (2144 + 296 + 248 + 1)·G');
});

test('the joint sparse form shows pairs of digits, and steps that add nothing', async ({ page }) => {
  await open(page, 'p192/double/jsf?in.k=35&in.l=66&detail=1');
  await enter(digitField(page), '0');
  await expect(entries(page)).toHaveCount(4);
  await button(page, 'Digit 3 is (−1, +1)').click();
  await expect(taken(page)).toContainText(/T3 = G − Q.*negated/);
  await button(page, 'Digit 2 is (0, 0)').click();
  await expect(taken(page)).toHaveCount(0);
  await expect(page.locator('.running-sum')).toContainText('R = 14·G + 26·Q');
});

test('a typed message becomes the hash, and a key that the chip refuses is said to be so', async ({
  page,
}) => {
  await open(page, 'p192/verify/jsf');
  await button(page, 'Inputs and result').click();
  await expect(result(page, 'valid')).toHaveText('01');
  await page.getByLabel('Message').fill('größer\n<b>');
  await expect(field(page, 'e')).toHaveValue(
    createHash('sha256').update('größer\n<b>').digest('hex').slice(0, 48),
  );
  await expect(result(page, 'valid')).toHaveText('00');

  await field(page, 'y').fill('5');
  await expect(page.locator('.kernel-header')).toContainText(
    'The chip refused: (x, y) is not a point on P-192.',
  );
  await expect(page.getByRole('tab', { name: 'Joint digits' })).toHaveCount(0);
  await page.getByLabel('Preset').selectOption('Example');
  await expect(page.getByRole('tab', { name: 'Joint digits' })).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('größer\n<b>');
  await expect(page.getByText('e is no longer the hash of this message')).toBeVisible();
});
