import { createECDH } from 'node:crypto';
import { button, expect, test } from '../support/explorer';

const panel = (page, name) => page.getByRole('region', { name });
const outcome = (page, name) => panel(page, name).getByRole('status');
const values = async (box) =>
  (await box.locator('dd').allTextContents()).map((text) => text.replace('0x', ''));

test.beforeEach(async ({ page }) => {
  await page.goto('#/protocols');
  await expect(page.locator('.step-box')).toHaveCount(7);
});

test('two nodes agree on the secret that node:crypto finds, unless a key is altered', async ({ page }) => {
  const ecdh = panel(page, 'ECDH');
  await expect(outcome(page, 'ECDH')).toContainText('Both nodes hold the same secret');
  const [k] = await values(ecdh.getByRole('link', { name: 'Node B: Make a key pair' }));
  const [x, y, secret] = await values(ecdh.getByRole('link', { name: 'Node B: Check the key' }));
  const node = createECDH('prime256v1');
  node.setPrivateKey(k, 'hex');
  expect(node.computeSecret(`04${x}${y}`, 'hex', 'hex')).toBe(secret);

  await ecdh.getByRole('combobox').selectOption('has one bit flipped');
  await expect(outcome(page, 'ECDH')).toContainText('Node B refuses the key');
  await expect(ecdh).toContainText('Refused: (x, y) is not a point on P-256.');
  await ecdh.getByRole('combobox').selectOption('is swapped for a stranger’s');
  await expect(outcome(page, 'ECDH')).toContainText('The secrets differ');
  await page.goBack();
  await expect(outcome(page, 'ECDH')).toContainText('Node B refuses the key');
});

test('a signature is rejected once the message or the key is altered, and the link keeps that', async ({
  page,
}) => {
  const text = '<img src=x> & 100% #1\nline two';
  await page.getByLabel('Message sent').fill(text);
  await expect(page.getByLabel('Message received')).toHaveValue(text);
  await expect(panel(page, 'ECDSA')).toHaveAttribute('aria-busy', 'false');
  await expect(outcome(page, 'ECDSA')).toContainText('Node B accepts');

  await page.getByLabel('Message received').pressSequentially('!?');
  await expect(outcome(page, 'ECDSA')).toContainText('Node B rejects the signature');
  await expect(page).toHaveURL(/received=.*!%3F/);
  await page.reload();
  await expect(page.getByLabel('Message sent')).toHaveValue(text);
  await expect(outcome(page, 'ECDSA')).toContainText('Node B rejects the signature');

  await button(page, 'As it was sent').click();
  await expect(outcome(page, 'ECDSA')).toContainText('Node B accepts');
  await panel(page, 'ECDSA').getByRole('combobox').selectOption('is swapped for a stranger’s');
  await expect(outcome(page, 'ECDSA')).toContainText('Node B rejects the signature');
});

test('time and energy follow the mote, and a bad setting is named and not taken', async ({ page }) => {
  await expect(page.locator('.published')).toHaveCount(0);
  await page.getByLabel('Curve').selectOption('P-192');
  await expect(page).toHaveURL(/curve=p192/);
  const cost = page.locator('.step-box .cost').first();
  await expect(cost).toHaveText(/^3,4\d\d,\d{3} cycles, 46\d ms, 11\.1 mJ$/);
  await page.getByLabel('Clock').fill('1');
  await page.getByLabel('Current').fill('2');
  await page.getByLabel('Supply').fill('5');
  await expect(cost).toHaveText(/, 3\.4\d s, 34\.\d mJ$/);
  await page.getByLabel('Supply').fill('3,3');
  await expect(page.getByRole('alert')).toContainText('Supply must be a number from 0.001 to 1,000');
  await expect(cost).toHaveText(/, 34\.\d mJ$/);
  await expect(page.getByRole('group', { name: 'Memory' })).toContainText(
    /[\d,]+ B of flash.*1,\d{3} B of RAM.*28 kB and 1.4 kB/,
  );
});

test('a box opens its own run in Explore', async ({ page }) => {
  const box = page.getByRole('link', { name: 'Node A: Sign its hash' });
  const cycles = await box.locator('.cost b').innerText();
  await box.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('P-256 signing, ECDSA');
  await expect(page.locator('.kernel-header .figures b').first()).toHaveText(cycles);
});
