import { button, currentLine, cycle, cycleField, enter, expect, open, test } from '../support/explorer';

const dotsIn = (paths) =>
  paths.evaluateAll((all) => all.flatMap((path) => path.getAttribute('d').match(/M/g) ?? []).length);

test('the rhombus outlines a method’s rows, and shows what is cached and what is reloaded', async ({
  page,
}) => {
  await open(page);
  await page.getByRole('searchbox').fill('p192 coc');
  await page.getByRole('link', { name: 'COC, sum scanning' }).click();
  await expect(page.getByRole('heading', { name: '576 MULs, fed by 76 loads' })).toBeVisible();
  await expect(page.locator('.rhombus .row-label')).toHaveText(['row 0', 'row 1', 'row 2']);
  expect(await dotsIn(page.locator('.rhombus .load'))).toBe(76);

  await page.locator('.dot[data-cell="4,15"]').click();
  await expect(currentLine(page)).toContainText('A[4]·B[15]');
  await expect(page.locator('.column-sum')).toContainText(/^Column 19carry in 0x/);
  await expect(page.locator('.rhombus .tint-a .operand-byte.is-plain')).toHaveCount(10);
  await expect.poll(() => dotsIn(page.locator('.rhombus .load.is-done'))).toBe(8 + 10 + 16);
});

test('a short product is a long multiplication, whose rows shear into the rhombus', async ({ page }) => {
  const middleOf = async (cell) => {
    const { x, y } = await page.locator(`.cell[data-cell="${cell}"] rect`).boundingBox();
    return [Math.round(x), Math.round(y)];
  };
  await open(page, 'mp32/mul/operand-caching?in.a=c8&in.b=5a');
  await expect(page.locator('.cell[data-cell="0,0"] .number')).toHaveText('4650');
  const [x, y] = await middleOf('0,0');
  expect((await middleOf('3,0'))[1]).toBe(y);
  await button(page, 'Shear into the rhombus').click();
  await expect.poll(async () => (await middleOf('3,3'))[1] - (await middleOf('0,0'))[1]).toBe(0);
  expect((await middleOf('0,0'))[0]).toBe(x);
  await expect(page).toHaveURL(/part=rhombus/);
});

test('every dot lies inside the outline of one row, column or block', async ({ page }) => {
  for (const [method, blocks] of [
    ['mul/operand-scanning', 16],
    ['mul/product-scanning', 31],
    ['mul/hybrid', 9],
    ['mul/coc', 2],
    ['sqr/lazy-doubling', 2],
  ]) {
    await open(page, `mp128/${method}`);
    await expect(page.locator('.rhombus .block')).toHaveCount(blocks);
    const counts = await page.locator('.rhombus svg').evaluate((svg) =>
      [...svg.querySelectorAll('.dot')].map((dot) => {
        const { x, y, width, height } = dot.getBBox();
        const centre = new DOMPoint(x + width / 2, y + height / 2);
        return [...svg.querySelectorAll('.block')].filter((block) => block.isPointInFill(centre)).length;
      }),
    );
    expect(new Set(counts), method).toEqual(new Set([1]));
  }
});

test('a square is a triangle, whose cross products are doubled only at the end', async ({ page }) => {
  const doubled = () =>
    page
      .locator('.rhombus .dot')
      .evaluateAll((dots) => dots.filter((dot) => dot.getAttribute('d').split('M').length > 2).length);
  await open(page, 'mp128/sqr/lazy-doubling');
  await expect(page.locator('.rhombus .dot')).toHaveCount(136);
  expect(await doubled()).toBe(120);
  await page.locator('.dot[data-cell="15,14"]').click();
  await expect(page.locator('.rhombus .dot.is-pending')).toHaveCount(16);
  expect(await doubled()).toBe(0);
  await expect(page.getByRole('tab')).toHaveText(['Rhombus', 'Profile']);
});

test('the gallery plays all methods on one clock, and leads to each at that cycle', async ({ page }) => {
  const standings = page.locator('.method-card .method-cycles');
  await page.clock.install();
  await page.goto('#/gallery');
  await button(page, '128 bits').click();
  await expect(page.locator('.method-card h2').first()).toHaveText('Operand scanning multiply');
  await expect(standings.nth(5)).toHaveText(/1,\d{3} cycles1st/);
  await expect(standings.nth(0)).toHaveText(/2,\d{3} cycles6th/);
  await expect(page.locator('.method-card').nth(1).locator('dd')).toHaveText(['256', '512', '32']);

  await button(page, 'Play').click();
  await page.clock.runFor(1000);
  await button(page, 'Pause').click();
  const paused = await cycle(page);
  expect(paused).toBeGreaterThan(0);
  await expect(standings.first()).toContainText(`${paused.toLocaleString('en-US')} cycles`);

  await enter(cycleField(page), '1200');
  await expect(standings).toHaveText([...Array(7).fill('1,200 cycles'), /2nd/, /1st/]);
  await expect(page).toHaveURL(/#\/gallery\?v=1&bits=128&at=1200&fw=/);
  const muls = await page.locator('.method-card').nth(2).locator('dd').first().innerText();
  await page.getByRole('link', { name: /^Hybrid/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('128-bit multiplication, hybrid');
  expect(1200 - (await cycle(page))).toBeLessThan(2);
  await expect(page.locator('.rhombus .dot').first()).toBeVisible();
  const reached = await page.locator('.rhombus .dot:not(.is-pending)').count();
  expect([Number(muls), Number(muls) + 1]).toContain(reached);
});
