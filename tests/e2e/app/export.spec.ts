import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { avrEcc, button, expect, measured, open, saved, test } from '../support/explorer';
import { cyclesOf, printed } from '../../support/kernels/figures';

const menuIn = (part) => part.getByRole('button', { name: 'Save', exact: true }).first();
const choice = (page, name) => page.locator('.dropdown-panel').getByRole('button', { name, exact: true });

/**
 * In a page that has none of the site's styles or fonts: the picture's text, and the share of its pixels that are
 * far from those of a screenshot. Both are shrunk, which leaves out how edges are smoothed.
 */
function drawnAlone([svg, screenshot]) {
  const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
  const load = async (src) => {
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => image);
  };
  return Promise.all([
    load(`data:image/svg+xml,${encodeURIComponent(svg)}`),
    load(`data:image/png;base64,${screenshot}`),
  ]).then(async ([ours, shot]) => {
    const [width, height] = [Math.min(ours.width - 8, shot.width), shot.height];
    const pixels = async (image, margin) => {
      const whole = new OffscreenCanvas(width, height);
      whole.getContext('2d').drawImage(image, -margin, -margin);
      const small = await createImageBitmap(whole, {
        resizeWidth: width >> 2,
        resizeHeight: height >> 2,
        resizeQuality: 'high',
      });
      const context = new OffscreenCanvas(small.width, small.height).getContext('2d');
      context.drawImage(small, 0, 0);
      return context.getImageData(0, 0, small.width, small.height).data;
    };
    const [a, b] = [await pixels(ours, 8), await pixels(shot, 0)];
    return {
      foreign: parsed.querySelectorAll('parsererror, foreignObject, script, [class], [href]').length,
      text: [...parsed.querySelectorAll('text')].map((one) => one.textContent).join(' '),
      differing: a.filter((value, i) => Math.abs(value - b[i]) > 40).length / a.length,
    };
  });
}

for (const [route, words] of [
  ['explore/p256/mul/rsr?at=2533', '432 MULs for 1,024 byte products'],
  [
    'explore/p256/mul/rsr?view=reduction&at=4450',
    `p256/mul/rsr on its example, cycle 4,450 of ${printed(cyclesOf('p256/mul/rsr'))}`,
  ],
  ['explore/p256/mul/rsr?view=karatsuba&box=M', 'Add at their shifts'],
  ['explore/mp32/mul/operand-caching?at=98', 'column sum'],
  ['explore/p256/point-add/coz?view=profile', 'from all its callers'],
  ['explore/gf167/mul/comb?at=1900', 'No MULs'],
  ['explore/mont160/xmul/ladder?at=2000000', '(m+1)P'],
  ['explore/mont160/xmul/ladder?at=2000000&detail=1', '158 key bits'],
  ['explore/p256/point-add/coz?at=15000', '4 mul + 2 sqr + 7 add'],
  ['explore/p192/base/comb', 'in 4 rows of 48 bits'],
  ['compare?job=multiply-160&seed=6', 'seed 6'],
  ['compare?view=trade-offs', 'Operand caching'],
  ['protocols?sent=%3Cscript%3E%26%01', '<script>&'],
]) {
  test(`the SVG of ${route} draws the same outside the page`, async ({ page, context }) => {
    await page.goto(`#/${route}`);
    await expect(page.getByText(/the reference|accepts/).first()).toBeVisible();
    const picture = page.locator('[data-export]').first();
    await expect(picture).toBeVisible();
    await expect(page.locator('.run-progress')).toHaveCount(0);
    const screenshot = await picture.screenshot({
      style: '.no-export, header .controls { visibility: hidden }',
    });
    await menuIn(picture).click();
    const { name, bytes } = await saved(page, choice(page, 'SVG'));
    const { foreign, text, differing } = await (
      await context.newPage()
    ).evaluate(drawnAlone, [`${bytes}`, screenshot.toString('base64')]);
    expect([name.endsWith('.svg'), foreign]).toEqual([true, 0]);
    expect(text).toContain(words);
    expect(text).toMatch(/firmware [0-9a-f]{8}/);
    expect(text).not.toMatch(/Click|Point at|Save/);
    expect(differing).toBeLessThan(0.01);
  });
}

test('a picture saves as a PNG of three times its size, and its tables with their numbers whole', async ({
  page,
}) => {
  await open(page, 'p192/base/comb?view=profile&detail=1');
  await menuIn(page).click();
  const { bytes } = await saved(page, choice(page, 'PNG'));
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16) > 3 * 700]).toEqual(['PNG', true]);
  const table = await saved(
    page,
    page.locator('.dropdown-panel').getByRole('group', { name: 'Cycles by opcode' }).getByText('CSV'),
  );
  const { opcodes } = JSON.parse(avrEcc('profile p192/base/comb --json'));
  expect(Papa.parse(`${table.bytes}`.trim(), { header: true }).data).toMatchObject(
    opcodes.map(({ mnemonic, cycles }) => ({ Opcode: mnemonic, cycles: `${cycles}` })),
  );
  await page.keyboard.press('Escape');
  await expect(menuIn(page)).toBeFocused();
});

for (const [route, region, line] of [
  ['job=field-invert-192&seed=4', 'All figures', 'compare --job field-invert-192 --seed 4'],
  ['view=papers&paper=cioc', 'Table 3', 'paper cioc table-3'],
]) {
  test(`the page saves the table that "${line}" prints, in each format`, async ({ page }) => {
    await page.goto(`#/compare?${route}`);
    await measured(page);
    await menuIn(page.getByRole('region', { name: region })).click();
    for (const format of ['CSV', 'JSON', 'Markdown', 'LaTeX']) {
      const text = `${(await saved(page, choice(page, format))).bytes}`;
      const mark = format === 'CSV' ? '\uFEFF' : '';
      expect(text).toBe(mark + avrEcc(`${line} --format ${format.toLowerCase()}`));
      if (format === 'CSV') expect(Papa.parse(text.trim(), { header: true }).errors).toEqual([]);
      if (format === 'JSON')
        expect(JSON.parse(text)).toMatchObject({
          formatVersion: 1,
          firmware: expect.stringMatching(/^\w{8}$/),
          seed: expect.any(Number),
        });
    }
  });
}

test('Export saves the files that the command writes, for the inputs on the screen', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'avr-ecc-test-'));
  avrEcc(`export opf/mul/fips a=c0ffee --bits 96 --mhz 16 --out ${folder}`);
  const written = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
  rmSync(folder, { recursive: true });

  await open(page, 'opf/mul/fips?bits=96&in.a=c0ffee');
  await button(page, 'Export').click();
  await page.getByLabel('Its clock').selectOption('16');
  const zipped = Object.entries(unzipSync((await saved(page, button(page, 'Save as zip'))).bytes));
  const profile = await saved(page, button(page, 'Save the profile'));
  expect({
    ...Object.fromEntries(zipped.map(([name, bytes]) => [name, strFromU8(bytes)])),
    [profile.name]: `${profile.bytes}`,
  }).toEqual(written);
});

test('Export makes an image for the chosen chip', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'avr-ecc-test-'));
  avrEcc(`export gf167/add/xor --chip atmega2560 --out ${folder}`);
  const written = readFileSync(join(folder, 'gf167_add_xor.hex'), 'utf8');
  rmSync(folder, { recursive: true });

  await open(page, 'gf167/add/xor');
  await button(page, 'Export').click();
  await page.getByLabel('Its chip').selectOption('atmega2560');
  await expect(page.getByLabel('Its clock')).toHaveValue('16');
  const zipped = unzipSync((await saved(page, button(page, 'Save as zip'))).bytes);
  expect(strFromU8(zipped['gf167_add_xor.hex'])).toBe(written);
});

test('Export says why a kernel does not fit the chosen chip', async ({ page }) => {
  await open(page, 'p256/smul/window');
  await button(page, 'Export').click();
  await page.getByLabel('Its chip').selectOption('atmega328p');
  await button(page, 'Save as zip').click();
  await expect(page.getByRole('status').first()).toContainText(/does not fit the ATmega328P: .*RAM/);
});

test.describe(() => {
  test.use({ expectsErrors: true });
  test('a file that cannot be made says why', async ({ page }) => {
    await page.route('**/firmware/compiled/*', (route) => route.fulfill({ status: 404 }));
    await open(page, 'opf160/mul/fips');
    await button(page, 'Export').click();
    await button(page, 'Save as zip').click();
    await expect(page.getByRole('status').first()).toContainText(
      /could not be saved: firmware\/compiled\/\S+ could not be loaded \(404\)/,
    );
  });
});
