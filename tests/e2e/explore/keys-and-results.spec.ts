import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { P256 } from '../../../web/catalog/model/curves';
import { hashOf } from '../../../web/catalog/model/hash';
import { deriveNonce } from '../../../web/catalog/model/nonce';
import { button, enter, expect, field, measured, open, result, test } from '../support/explorer';

const openssl = JSON.parse(readFileSync('tests/fixtures/openssl-keys.json', 'utf8'));
const jwk = createPrivateKey(openssl.withParameters).export({ format: 'jwk' });
const [d, y] = [jwk.d, jwk.y].map((part) => Buffer.from(part, 'base64url').toString('hex'));
const nonceFor = (e) => deriveNonce(P256, BigInt(`0x${d}`), e).toString(16);
const padded = (hex) => hex.padStart(64, '0');
const ticks = (page) => page.getByRole('img', { name: 'right', exact: true });

async function openInputs(page, route) {
  await open(page, route);
  await button(page, 'Inputs and result').click();
}

test('a pasted key and signature fill their fields, and a bad signature is called rejected', async ({
  page,
}) => {
  await openInputs(page, 'p256/verify/wnaf');
  await field(page, 'x').fill(openssl.certificate);
  await expect(field(page, 'y')).toHaveValue(y);
  await expect(field(page, 'x')).toHaveAccessibleDescription(/public key in X.509 PEM, which sets x and y/);
  await field(page, 's').fill(openssl.signature);
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('signature rejected');
  await page.getByLabel('Message').fill('hello');
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('signature accepted');

  // The note on an outdated result covers no tab.
  await field(page, 'x').fill('zz');
  await expect(page.getByText('Outdated: these results')).toBeVisible();
  await page.locator('.stage .tabs').getByText('Profile').click({ timeout: 5000 });
  await expect(page).toHaveURL(/view=profile/);
});

test('a derived k follows the message, also after a reload, and a typed k stays', async ({ page }) => {
  await openInputs(page, 'p256/sign/comb');
  await field(page, 'd').fill(openssl.text);
  await page.getByLabel('Message').fill('one');
  await expect(field(page, 'k')).toHaveValue(padded(nonceFor(hashOf(P256, 'one'))));
  await expect(page).toHaveURL(/message=one/);
  await page.reload();
  await expect(page.getByLabel('Message')).toHaveValue('one');
  await page.getByLabel('Message').fill('two');
  await expect(field(page, 'k')).toHaveValue(padded(nonceFor(hashOf(P256, 'two'))));
  await expect(field(page, 'k')).toHaveAccessibleDescription(/Derived from d and e/);
  await field(page, 'k').fill('1');
  await field(page, 'd').fill('2');
  await expect(result(page, 'r')).toHaveText(P256.generator.x.toString(16));
});

test('a result is outdated while an input is refused, and typed operands go to the next kernel', async ({
  page,
}) => {
  await openInputs(page, 'p256/mul/rsr?in.a=6&in.b=7');
  await field(page, 'a').fill('zz');
  await field(page, 'b').fill('8');
  await expect(page.getByText('Outdated: these results')).toBeVisible();
  await expect(ticks(page)).toHaveCount(0);
  await button(page, 'Export').click();
  await expect(page.getByRole('group', { name: 'Export' })).toContainText('outdated');
  await button(page, 'Restore those inputs').click();
  await expect(ticks(page)).toHaveCount(2);
  await page.locator('.catalogue a[href*="p256/mul/karatsuba"]').first().click();
  await expect(page).toHaveURL(/mul\/karatsuba/);
  await expect(result(page, 'r')).toHaveText(padded('2a'));
});

test('a cancelled run leaves the earlier result marked as outdated', async ({ page }) => {
  await openInputs(page, 'p256/smul/coz-ladder');
  await page.getByLabel('Engine').selectOption('avr8js');
  await field(page, 'k').fill(openssl.withParameters);
  await button(page, 'Cancel').click();
  await expect(page.getByText('The results shown are outdated')).toBeVisible();
  await expect(ticks(page)).toHaveCount(0);
});

test('Leaks and Compare take a pasted key, and derive k for it', async ({ page }) => {
  await page.goto('#/leaks/p256/sign/comb');
  await button(page, /^Secret:/).click();
  await enter(field(page, 'd'), openssl.text);
  await expect(page.getByText('k is derived from d and e')).toBeVisible();
  await expect(field(page, 'd')).toHaveValue(d.replace(/^0+/, ''));

  await page.goto('#/compare?kernels=p256/sign/comb');
  await measured(page);
  await button(page, 'Type inputs').click();
  await field(page, 'd').fill(openssl.withParameters);
  await expect(ticks(page)).toHaveCount(0);
  await button(page, 'Run on these').click();
  await measured(page);
  await expect(page.getByText('derives k by RFC 6979').first()).toBeVisible();
});

test('Next u searches from a length that was typed without Enter', async ({ page }) => {
  await open(page, 'opf/mul/fips');
  await page.getByLabel('Length in bits').fill('512');
  await button(page, 'Next u').click();
  await expect(page.getByRole('region', { name: 'Modulus' })).toContainText(/2496 \+ 1 is prime/);
});
