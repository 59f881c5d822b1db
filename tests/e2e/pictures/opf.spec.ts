import { checkPrimeSync } from 'node:crypto';
import {
  button,
  currentLine,
  cycle,
  cycleField,
  enter,
  expect,
  field,
  open,
  result,
  test,
} from '../support/explorer';
import { cyclesOf, printed } from '../../support/kernels/figures';

const modulus = (page) => page.getByRole('region', { name: 'Modulus' });
const lengthField = (page) => field(page, 'Length in bits');
const picture = (page) => page.getByRole('img', { name: 'The double rhombus of byte products' });
const spots = (page, classes) =>
  page
    .locator(`.double svg > .spot${classes}`)
    .evaluateAll((all) => all.reduce((total, path) => total + Number(path.dataset.count), 0));

test('the user picks a length and u, learns whether p is prime, and asks for a u that makes it so', async ({
  page,
}) => {
  await open(page, 'opf/mul/fips?in.a=2&in.b=3');
  await expect(modulus(page)).toContainText('p = 65356·2144 + 1 is prime');
  await enter(lengthField(page), '384');
  await expect(modulus(page)).toContainText('is not prime');
  await button(page, 'Next u that makes p prime').click();
  await expect(modulus(page)).toContainText('is prime');
  await expect(button(page, 'Next u that makes p prime')).toBeVisible();
  const u = BigInt(await field(page, 'u').inputValue());
  expect(checkPrimeSync((u << 368n) + 1n)).toBe(true);

  await button(page, 'Inputs and result').click();
  await expect(result(page, 'r')).toHaveText(`${'0'.repeat(95)}6`);
  await page.getByTitle('Any-length OPF squaring, FIPS').click();
  await page.reload();
  await expect(field(page, 'u')).toHaveValue(`${u}`);
  await lengthField(page).press('ArrowDown');
  await expect(modulus(page)).toContainText(`${u}·2336 + 1`);
});

test('a cancelled search for a prime leaves u as it was, and can be started again', async ({ page }) => {
  await open(page, 'opf/add/masked?bits=2048');
  // In one task of the page, so that the search cannot finish in between.
  const whileSearching = await button(page, 'Next u that makes p prime').evaluate(async (next) => {
    next.click();
    await Promise.resolve();
    const text = next.textContent;
    next.click();
    return text;
  });
  expect(whileSearching).toBe('Searching… Cancel');
  await expect(field(page, 'u')).toHaveValue('65356');
  await button(page, 'Next u that makes p prime').click();
  await expect(modulus(page)).toContainText('is prime');
  await page.goBack();
  await expect(field(page, 'u')).toHaveValue('65356');
});

test('a length or u out of range gets the range, and the text stays beside an outdated run', async ({
  page,
}) => {
  await open(page, 'opf/add/masked');
  await enter(lengthField(page), '100');
  await enter(field(page, 'u'), 'many');
  await expect(modulus(page).getByRole('alert')).toHaveText([
    'bits must be a multiple of 32 from 64 to 2048.',
    'u must be a whole number from 32768 to 65535.',
  ]);
  await expect(lengthField(page)).toHaveValue('100');
  await expect(page.locator('.kernel-header')).toContainText(
    new RegExp(`${cyclesOf('opf/add/masked')}\\s*cycles.*outdated`),
  );
  await enter(lengthField(page), '2,048');
  await enter(field(page, 'u'), '65356');
  await expect(page.getByText('matches the reference')).toBeVisible();
  await expect(modulus(page)).toContainText('65356·22032 + 1');
});

test('inputs that are too long for a new length are not lost: Back returns to them', async ({ page }) => {
  const a = 'ab'.repeat(16);
  await open(page, `opf/sqr/fips?in.a=${a}`);
  await enter(lengthField(page), '64');
  await expect(page.locator('.notice')).toContainText('a does not fit in 8 bytes');
  await page.goBack();
  await button(page, 'Inputs and result').click();
  await expect(field(page, 'a')).toHaveValue(`00000000${a}`);
});

test('the double rhombus fills as FIPS goes back and forth, and a dot leads to its own pass', async ({
  page,
}) => {
  await open(page, 'opf160/mul/fips?at=1300');
  const done = async () =>
    Promise.all(['product', 'addition', 'times-u'].map((work) => spots(page, `.is-done.work-${work}`)));
  expect(await done()).toEqual([11 * 16, 16, 0]);
  await button(page, 'Next phase').click();
  await button(page, 'Next phase').click();
  await expect.poll(done).toEqual([240, 16, 8]);

  // The lower rhombus has Q[0]·u[1] at its bottom corner, and the addition of Q[19] at its top.
  const box = await page.locator('.lower-frame').boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height - 4);
  await expect(page.locator('.readout')).toContainText(/for column 19: u1·Q0 =/);
  await expect(currentLine(page)).toContainText('Q[0]·u[1]');
  await page.mouse.click(box.x + box.width / 2, box.y + 4);
  await expect(page.locator('.readout')).toContainText(/^Q19 = 0x.. is added to column 19/);
  await expect(currentLine(page)).toContainText('T[3] + Q[3]');
});

test('CIOC shows its two parts, and its loads and stores beside the paper’s', async ({ page }) => {
  await open(page, 'opf160/mul/cioc');
  await expect(picture(page).locator('.row-label')).toHaveText(['part 1', 'part 2']);
  expect([await spots(page, '.work-product'), await spots(page, '.work-second-part')]).toEqual([256, 144]);
  await expect(page.getByRole('table', { name: 'Loads and stores' }).locator('tbody tr')).toHaveText([
    /^Part 1\d+$/,
    'Paper’s Table 25044',
    /^The rest\d+$/,
  ]);
});

test('at 2,048 bits a dot is a word, and its bytes are magnified as they are multiplied', async ({
  page,
}) => {
  await open(page, 'opf/mul/fips?bits=2048');
  await expect.poll(() => spots(page, '.is-done')).toBe(64 * 64 + 2 * 64);
  await enter(cycleField(page), '260000');
  await expect(page.locator('.magnifier .is-done')).toHaveCount(4);
  await button(page, 'Next MUL').click();
  await expect(page.locator('.magnifier .is-done')).toHaveCount(5);
  await page.locator('.magnifier .spot').last().click();
  await expect(page.locator('.magnifier .is-done')).toHaveCount(16);
  expect(await cycle(page)).toBeLessThan(260_100);
});

test('a rolled listing has passes and totals, and loop overhead as a share', async ({ page }) => {
  await open(page, 'opf160/mul/fips?at=1900');
  await expect(currentLine(page).locator('> span:not(.text)')).toHaveText(['2', '10', '20']);
  await expect(page.locator('.shares')).toHaveText('↻ loop overhead 175 cycles, 5.4%');
  await page.getByRole('tab', { name: 'Profile' }).click();
  await expect(page.getByText('Loop overhead 5.4%', { exact: true })).toBeVisible();
  await open(page, 'opf160/mul/cioc');
  await expect(page.locator('.shares')).toHaveCount(0);
});

test('the chart is measured at every length, and a click on it runs that length', async ({ page }) => {
  const rows = page.getByRole('table', { name: 'At one length' }).locator('tbody tr');
  await open(page, 'opf/mul/fips?view=length');
  await expect(page.getByText('all 327 runs match the reference')).toBeVisible();
  await expect(page.getByRole('heading', { name: /unrolling saves 8\.5%/ })).toBeVisible();
  await expect(rows.filter({ hasText: 'CIOC' })).toContainText(printed(cyclesOf('opf160/mul/cioc')));
  const chart = page.getByRole('img', { name: 'Cycles against length' });
  expect(
    (await chart.locator('[data-series="mul/fips"] polyline').getAttribute('points')).split(' '),
  ).toHaveLength(63);

  await chart.click({ position: { x: (await chart.boundingBox()).width - 2, y: 60 } });
  await expect(lengthField(page)).toHaveValue('2048');
  await expect(page.locator('.kernel-header')).toContainText('414,105 cycles');
  await expect(rows.first()).toContainText('414,105');
  await expect(rows.filter({ hasText: 'CIOC' })).toContainText('not built for this length');
});

test('the x-only ladder starts at infinity, and zooms into a double rhombus', async ({ page }) => {
  const registers = page.locator('.ladder-registers');
  await open(page, 'mont160/xmul/ladder?in.k=5&detail=1');
  await button(page, 'Key bit 0 is 1').click();
  await expect(registers).toContainText(/R0 = 5·P.*R1 = 6·P.*R1 − R0 = P.*match the reference/);
  await button(page, 'Key bit 3 is 0').click();
  await expect(registers).toContainText(/R0 = 0·P.*nonenone.*match the reference/);
  await page
    .getByRole('group', { name: 'xz_double' })
    .getByRole('button', { name: 'Call 2: sqr_fips' })
    .click();
  await expect(
    page.getByRole('heading', { name: '210 MULs for A²; for Q·p, 40 MULs and 20 additions' }),
  ).toBeVisible();

  await button(page, 'Inputs and result').click();
  await field(page, 'x').fill('3');
  await expect(page.getByRole('alert')).toContainText('it belongs to the curve’s twist');
});

test('GLV shows the halves that the chip found, and their joint digits', async ({ page }) => {
  await open(page, 'glv160/smul/jsf?detail=1');
  await button(page, 'Inputs and result').click();
  await page.getByLabel('Preset').selectOption('Small halves: 53 and −102');
  await expect(page.getByRole('group', { name: 'The split scalar' })).toHaveText(
    'k1 = 53 (6 bits)k2 = −102 (7 bits)k = k1 + k2·λ mod n',
  );
  await enter(page.getByLabel('Digit', { exact: true }), '0');
  await button(page, 'Digit 3 is (−1, −1)').click();
  await expect(page.getByRole('table', { name: 'The table' }).locator('[aria-current]')).toContainText(
    /T2 = P \+ φ\(P\).*negated/,
  );
  await expect(page.locator('.running-sum').last()).toContainText(
    /R = 7·P − 13·φ\(P\).*the digits make k1 and k2/,
  );
});
