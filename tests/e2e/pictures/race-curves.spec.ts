import { button, cycle, cycleField, enter, expect, field, open, result, test } from '../support/explorer';
import { cyclesOf, printed } from '../../support/kernels/figures';

const tab = (page, name) => page.getByRole('tab', { name });
const readout = (page) => page.locator('.readout');

test('a prime field’s rhombus outlines each pass of a loop, and tells its dots apart', async ({ page }) => {
  await open(page, 'p160/mul/hybrid');
  await expect(page.locator('.rhombus .dot')).toHaveCount(400);
  await expect(page.locator('.rhombus .block')).toHaveCount(25);
  await page.locator('[data-cell="9,10"]').hover();
  await expect(readout(page)).toContainText('pass 3, for column 19: a9·b10');
  await tab(page, 'Reduction').click();
  await button(page, 'Detail').click();
  await expect(page.locator('.reduction')).toContainText('+s4');
});

test('the extension field’s rhombus wraps X^10·X round to 3, typed as polynomials', async ({ page }) => {
  await open(page, 'oef176/mul/carry-catcher');
  await expect(page.locator('.coefficients [data-cell]')).toHaveCount(121);
  await expect(page.locator('.coefficients [data-cell].tint-h')).toHaveCount(55);
  await expect(page.locator('.coefficients .arc')).toHaveCount(10);

  await button(page, 'Inputs and result').click();
  await field(page, 'a').fill('5X^10');
  await field(page, 'b').fill('x^11');
  await expect(page.getByRole('alert')).toContainText('its degree must be below 11');
  await field(page, 'b').fill('[0, 7]');
  await expect(result(page, 'r')).toHaveText('105');
  await expect(page.locator('[data-power="0"] .digits')).toHaveText('0069');
  await page.getByLabel('Notation').selectOption('coefficients');
  await expect(field(page, 'a')).toHaveValue('[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5]');

  await page.locator('[data-cell="10,1"] .quarter').last().click();
  await expect(readout(page)).toHaveText('a(10)·b(1) = 5·7 = 35, for X11 = 3·X0');
  await expect(page.locator('.coefficients .arc.is-current')).toHaveCount(1);
  await expect(page.locator('.forty-bits tr').first()).toHaveText('40-bit sum, hex0000000023');

  await expect(page).toHaveURL(/in\.b=70000&as=coefficients/);
  await page.reload();
  await button(page, 'Inputs and result').click();
  await expect(result(page, 'r')).toHaveText('[105, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
});

test('the comb fills its table, slides its window, and shifts by four bits', async ({ page }) => {
  await open(page, `gf167/mul/comb?in.a=${(0xb0n << 88n).toString(16)}&in.b=3&at=300`);
  await expect(tab(page, 'Rhombus')).toHaveCount(0);
  await expect(page.locator('[data-row="5"]')).toHaveText(/^0101(··)+(00)+0f$/);

  await page.locator('[data-digit="23"]').click();
  await expect(readout(page)).toContainText('The high nibble of A[11] is 1011');
  await expect(page.locator('.multiple.is-current')).toHaveText(/^1011(00)+1d$/);
  await enter(cycleField(page), `${(await cycle(page)) + 30}`);
  await expect(page.locator('.window')).toContainText('C[11] enters');
  await expect(page.locator('.window')).toContainText('C[32] leaves');
  await expect(page.locator('.cell.is-held')).toHaveCount(21);
  // The bytes are written highest first, and C[11] is the lowest so far.
  await expect(page.locator('.product-bytes')).toHaveText(/1d$/);

  await page.locator('.turn text').click();
  await expect(page.locator('.before')).toContainText('C before the shift by four bits');
  await button(page, 'Next phase').click();
  await expect(page.locator('.product-bytes')).toHaveText(/01d0(..){11}$/);
});

test('shift-and-add shows a row only for each 1', async ({ page }) => {
  await open(page, 'gf167/mul/shift-and-add?in.a=1011');
  await expect(tab(page, 'Rows')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('heading', { name: '168 shifts, and 3 additions of B' })).toBeVisible();
  await expect(page.locator('.stair:not(.is-skipped)')).toHaveCount(3);
});

test('squaring spreads each 1, and folds those of the upper half', async ({ page }) => {
  await open(page, 'gf167/sqr/table');
  await button(page, 'Inputs and result').click();
  await field(page, 'a').fill('X^84 + X^3 + X');
  await expect(result(page, 'r')).toHaveText('X^7 + X^6 + X^2 + X');
  await button(page, 'Inputs and result').click();
  const ones = async (name) =>
    (await page.locator(`[data-bits="${name}"]`).getAttribute('d')).split('M').length - 1;
  expect([await ones('A'), await ones('C')]).toEqual([3, 4]);

  await page.locator('[data-digit="0"]').click();
  await expect(page.locator('.look-up-detail')).toHaveText('Nibble 01010becomes01000100which is C[0]');
  await page.locator('[data-digit="21"]').click();
  await expect(page.locator('.look-ups [aria-current]')).toHaveText('0082');
  await expect(page.locator('.ray.is-current')).toHaveClass(/tint-h/);
});

test('instruction counts stand beside Tables 2 and 3', async ({ page }) => {
  await open(page, 'gf167/mul/comb?view=counts');
  const rows = page.locator('.counts tr');
  await expect(rows.filter({ hasText: 'the low nibbles' }).locator('td').nth(1)).toHaveText('441');
  await expect(page.locator('.counts .published').last().locator('td')).toHaveText([
    '1,569',
    '998',
    '322',
    '567',
    '3,456',
    '5,057',
  ]);
  await page.locator('.counts').getByRole('button', { name: 'shift' }).click();
  await expect(page.locator('.counts [aria-current]')).toContainText('shift');

  await open(page, 'oef176/mul/carry-catcher?view=counts');
  await expect(page.locator('.counts .published td').last()).toHaveText(
    printed(cyclesOf('oef176/mul/carry-catcher')),
  );
  await expect(page.locator('.counts .total tr').first().locator('td').nth(1)).toHaveText(
    `${4 * 121 + 6 * 11}`,
  );
});

test('double-and-add-always throws a sum away, and its field calls open the comb and the spread', async ({
  page,
}) => {
  await open(page, 'gf167/smul/double-and-add-always?in.k=5&detail=1');
  await enter(page.getByLabel('Key bit', { exact: true }), '1');
  await expect(page.locator('.formulas')).toContainText('Q + P, which is thrown away');
  await expect(page.locator('.ladder-registers')).toContainText('Q = 2·P');
  await expect(page.getByText('bit and point match the reference')).toBeVisible();
  await button(page, 'Call 3: mul_comb').first().click();
  await expect(tab(page, 'Comb')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'Double-and-add').click();
  await button(page, 'Detail').click();
  await button(page, 'Call 1: sqr_table').first().click();
  await expect(tab(page, 'Spread')).toHaveAttribute('aria-selected', 'true');
});

test('the race runs five ladders on one clock, and leads to each', async ({ page, request }) => {
  const { kernels } = await (await request.get('firmware/manifest.json')).json();
  const figure = (id) => kernels[id].exampleCycles.toLocaleString('en-US');
  await page.goto('#/race');
  await expect(page.getByRole('heading', { name: 'The claim holds for the paper’s curves' })).toBeVisible();
  await expect(page.locator('.lane .total')).toHaveText(
    ['p160', 'p168', 'oef176', 'gf167', 'mont160'].map((id) => figure(`${id}/xmul/ladder`)),
  );
  const binary = page.getByRole('region', { name: 'Binary-167' });
  await expect(binary).toContainText(`991 mul × ${figure('gf167/mul/comb')}`);
  await expect(binary).toContainText('paper: 11 kB');

  await button(page, 'Play').click();
  await expect(binary).toContainText('of 165 key bits');
  await button(page, 'Pause').click();
  await enter(cycleField(page), '7000000');
  await expect(page.getByRole('region', { name: 'Montgomery-160' })).toContainText('1st');
  await expect(binary).toContainText('2nd');
  await expect(
    page.getByRole('img', { name: /^\d+ of 176 key bits done/ }).locator('.is-late'),
  ).not.toHaveAttribute('data-count', '0');
  await expect(page.locator('.lane .total').first()).toHaveText('7,000,000');
  await expect(page).toHaveURL(/race\?v=1&at=7000000/);

  await page.getByRole('link', { name: 'OEF-176' }).click();
  await expect(page.getByText('matches the reference').first()).toBeVisible();
  expect(7_000_000 - (await cycle(page))).toBeLessThan(4);
  await expect(page.locator('.kernel-header')).toContainText('9,800 B flash');
});

test.describe(() => {
  test.use({ expectsErrors: true });
  test('a screen that cannot be fetched says so, and the others still work', async ({ page }) => {
    await page.route('**/FieldRace-*.js', (route) => route.abort());
    await open(page);
    await page.getByRole('link', { name: 'Compare' }).click();
    await page.getByRole('link', { name: 'Race' }).click();
    await expect(page.getByRole('alert')).toContainText('This part of the page could not be loaded');
    await page.getByRole('link', { name: 'Explore', exact: true }).click();
    await expect(page.getByText('matches the reference')).toBeVisible();
  });
});
