import { avrEcc, button, cycle, cycleField, enter, expect, field, measured, test } from '../support/explorer';
import { bodyCyclesOf, cyclesOf, flashBytesOf, printed } from '../../support/kernels/figures';
import { firstPictureOf } from '../../support/kernels/pictures';

/** Each row of the table: its kernel, its cycles, and the inputs that its link leads to. */
const rowsOf = (page) =>
  page.locator('.figure-table tbody tr:not(.spread)').evaluateAll((rows) =>
    rows.map(({ cells }) => {
      const fields = [...new URLSearchParams(cells[0].firstChild.hash.split('?')[1])].filter(([key]) =>
        key.startsWith('in.'),
      );
      return {
        kernel: cells[0].textContent,
        inputs: Object.fromEntries(fields.map(([key, hex]) => [key.slice(3), hex])),
        cycles: Number(cells[1].textContent.replaceAll(',', '')),
      };
    }),
  );

async function expectCyclesOfBatch(page, count) {
  await measured(page);
  const rows = await rowsOf(page);
  const answers = avrEcc(
    'batch',
    rows.map(({ kernel, inputs }) => JSON.stringify({ kernel, inputs })).join('\n'),
  );
  expect(rows).toHaveLength(count);
  expect(rows.map(({ cycles }) => cycles)).toEqual(
    answers
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).cycles),
  );
  return rows;
}

test('the first job measures RSR against its baseline, sorts, and leads to Explore', async ({ page }) => {
  await page.goto('#/compare?v=1&seed=3');
  await expect(page.locator('.figure-table .verdict.is-right')).toHaveCount(6);
  for (const [job, published] of [
    ['Multiply', '5,355'],
    ['Square', '3,691'],
    ['Scalar multiplication', '20.98 million'],
  ]) {
    const race = page.getByRole('region', { name: job });
    await expect(race).toContainText(/RSR.* takes [\d,]+ body cycles \(.*%\) fewer/);
    await expect(race.locator('.at-mark').first()).toContainText(published);
    await expect(race.locator('.segment')).toHaveCount(10);
  }
  await button(page, 'Loads').click();
  await expect(page.locator('.figure-table tbody a').first()).toHaveText('p256/sqr/rsr');
  await button(page, 'Loads').click();
  await expect(page.locator('.figure-table tbody a').first()).toHaveText('p256/smul/coz-ladder-karatsuba');
  await page.getByRole('region', { name: 'Square' }).locator('.bar-row').last().click();
  await expect(page).toHaveURL(/explore\/p256\/sqr\/karatsuba\?v=1&in\.a=/);
  await expect(page.getByText('matches the reference')).toBeVisible();
});

test('picked kernels share their inputs, and take the cycles that batch gives as those change', async ({
  page,
}) => {
  await page.goto('#/compare');
  await page.getByRole('link', { name: 'Invert in a 192-bit field' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Invert in a 192-bit field');
  await expectCyclesOfBatch(page, 3);

  await button(page, 'Any kernels').click();
  await page.getByLabel('Search kernels').fill('shift-and-add');
  await page.getByRole('checkbox', { name: 'gf167/mul/shift-and-add' }).check();
  const first = await expectCyclesOfBatch(page, 4);
  expect(first[0].inputs.a).toBe(first[1].inputs.a);
  const { spread } = JSON.parse(avrEcc('compare gf167/mul/shift-and-add --seed 1 --json'))[0];
  await expect(page.locator('tr.spread').last()).toContainText(
    `min ${spread.min.toLocaleString('en')} · max ${spread.max.toLocaleString('en')}`,
  );

  await enter(page.getByLabel('Seed'), '77');
  await expect(page).toHaveURL(/seed=77/);
  const second = await expectCyclesOfBatch(page, 4);
  expect(second[0].cycles).not.toBe(first[0].cycles);

  await button(page, 'Type inputs').click();
  await enter(field(page, 'a'), 'oops');
  await expect(page.getByRole('alert')).toContainText('a contains "o"');
  await expect(field(page, 'a')).toHaveValue('oops');
  await enter(field(page, 'a'), `0x${'7'.repeat(44)}`);
  await expect(page.getByText('It keeps its own a: a does not fit in 21 bytes')).toBeVisible();
  const third = await expectCyclesOfBatch(page, 4);
  expect(third.map(({ inputs }) => inputs.a)).toEqual([...Array(3).fill('7'.repeat(44)), second[3].inputs.a]);

  await page.reload();
  expect(await expectCyclesOfBatch(page, 4)).toEqual(third);
  await page.goBack();
  await expect.poll(() => rowsOf(page)).toEqual(second);
});

test('Why states the difference, plays both pictures on one clock, and leads into either', async ({
  page,
}) => {
  await page.goto('#/compare?job=multiply-160&seed=2');
  await page.getByRole('link', { name: 'See why' }).click();
  await page.getByLabel('Second kernel').selectOption('mp160/mul/product-scanning');
  const { sentence } = JSON.parse(
    avrEcc('compare mp160/mul/karatsuba mp160/mul/product-scanning --why --json'),
  );
  await expect(page.getByRole('heading', { name: sentence })).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(3);

  const sides = page.locator('.side');
  const done = () =>
    sides.evaluateAll((all) => all.map((side) => side.querySelectorAll('.rhombus .dot.is-done').length));
  await enter(cycleField(page), '0');
  await expect.poll(done).toEqual([0, 0]);
  await button(page, 'Play').click();
  await expect.poll(async () => Math.min(...(await done()))).toBeGreaterThan(0);
  await button(page, 'To the end').click();
  await enter(cycleField(page), '2500');
  await expect(sides.first()).toContainText(`done in ${printed(cyclesOf('mp160/mul/karatsuba'))} cycles`);
  await expect(sides.last()).toContainText('2,500 cycles');

  await sides.last().locator('.rhombus .dot').nth(40).click();
  await expect(page).toHaveURL(/explore\/mp160\/mul\/product-scanning\?v=1&in\.a=/);
  await expect(page.locator('.listing [aria-current=step]')).toContainText('mul');
  await page.goBack();
  await expect(sides).toHaveCount(2);
  expect(await cycle(page)).toBe(2500);
});

test('Why opens on the picture in which the two kernels differ', async ({ page }) => {
  await page.goto('#/compare?job=rsr&view=why&pair=p256/mul/rsr,p256/mul/karatsuba');
  await expect(page.locator('.side.shows-reduction .picture')).toHaveCount(2);
  await expect(page.getByText('They differ most after the last MUL')).toBeVisible();
  await page.getByRole('combobox', { name: 'Picture' }).selectOption('rhombus');
  await expect(page.locator('.side .rhombus')).toHaveCount(2);
});

test('Trade-offs shows where Karatsuba overtakes, and the front, in each measure', async ({ page }) => {
  await page.goto('#/compare?job=multiply-256&view=trade-offs');
  await expect(
    page.getByRole('heading', { name: 'Karatsuba overtakes operand caching between 32 and 48 bits' }),
  ).toBeVisible();
  const id = 'mp256/mul/karatsuba';
  const microseconds = cyclesOf(id) / 7.3728; // The default mote draws 24 mW at 7.3728 MHz.
  const front = (name) => page.getByRole('region', { name }).locator('.plotted:not(.is-hollow) title');
  await expect(front('Cycles against flash')).toHaveText([
    `${id}: ${printed(cyclesOf(id))}, at ${printed(flashBytesOf(id))}`,
  ]);
  await expect(front('Cycles against RAM')).toHaveText([/product-scanning/, /coc/, /karatsuba/]);
  for (const [measure, figure] of [
    ['Body cycles', printed(bodyCyclesOf(id))],
    ['Time', `${microseconds.toFixed(0)} µs`],
    ['Energy', `${(0.024 * microseconds).toFixed(1)} µJ`],
  ]) {
    await page.getByRole('group', { name: 'Measure' }).getByRole('button', { name: measure }).click();
    await expect(front(`${measure} against flash`)).toContainText([figure]);
  }
});

test('a paper’s page has ours beside its own figures only, and says where ours is worse', async ({
  page,
}) => {
  await page.goto('#/compare');
  await page.getByRole('link', { name: 'The papers' }).click();
  await expect(page.getByRole('navigation', { name: 'Papers' }).getByRole('link')).toHaveCount(6);
  const [millions, flash] = [cyclesOf('p256/smul/coz-ladder') / 1e6, flashBytesOf('p256/smul/coz-ladder')];
  const table = page.getByRole('region', { name: /^Table 3/ });
  await expect(table.getByRole('row', { name: /This paper/ })).toHaveText(
    new RegExp(
      [
        20.98,
        millions.toFixed(2),
        (millions / 20.98).toFixed(2),
        '17,776',
        printed(flash),
        `${(flash / 17_776).toFixed(2)} larger`,
      ].join('.*'),
    ),
  );
  await expect(table.getByRole('row', { name: /Zhou/ }).getByRole('link')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'How our figures compare' })).toContainText(
    `${printed(flash)} against 17,776`,
  );
  await expect(page.getByRole('region', { name: 'Where we had to correct it' })).toContainText('Algorithm 5');
});

test('the whole catalogue streams in and can be cancelled, and its rows open each kind of picture', async ({
  page,
}) => {
  test.slow();
  const kernels = JSON.parse(avrEcc('list --json'));
  await page.goto('#/compare');
  await page.getByRole('link', { name: `All ${kernels.length} kernels` }).click();
  const rows = page.locator('.figure-table tbody tr:not(.spread)');
  await expect(rows.first()).toBeAttached();
  await expect(page.locator('.run-progress')).toContainText(new RegExp(`Measured \\d+ of ${kernels.length}`));
  await page.locator('.run-progress button').click();
  await expect(page.getByRole('alert')).toContainText('cancelled');
  expect(await rows.count()).toBeLessThan(kernels.length);
  await page.locator('.run-progress button').click();
  await expect(rows).toHaveCount(kernels.length, { timeout: 60_000 });

  const links = await page
    .locator('.bar-row')
    .evaluateAll((all) => all.map(({ hash }) => [/explore\/(.*)\?/.exec(hash)[1], hash]));
  expect(links.map(([id]) => id).sort()).toEqual(kernels.map(({ id }) => id).sort());
  await expect(page.locator('.figure-table .verdict.is-right')).toHaveCount(kernels.length);

  // tests/ui/pictures.long.test.ts draws every kernel. One kernel here stands for each operation with each picture.
  const kindOf = ({ id }) => `${id.split('/')[1]} ${firstPictureOf(id)}`;
  const samples = [...new Map(kernels.map((kernel) => [kindOf(kernel), kernel])).values()];
  const sampledLinks = links.filter(([id]) => samples.some((sample) => sample.id === id));
  const opened = await page.evaluate(async (sampled) => {
    const found = {};
    const text = (selector) => document.querySelector(selector)?.textContent;
    for (const [id, hash] of sampled) {
      location.hash = hash;
      const deadline = performance.now() + 15_000;
      const isShown = () =>
        document.querySelector('.catalogue [aria-current]')?.hash.includes(`${id}?`) &&
        text('.kernel-header .verdict') &&
        document.querySelector('.picture .canvas > *');
      while (!isShown() && performance.now() < deadline) await new Promise(requestAnimationFrame);
      found[id] = [
        text('h1'),
        text('.kernel-header .verdict'),
        text('[role=tab][aria-selected=true]'),
        text('.notice') ?? text('[role=alert]'),
      ];
    }
    return found;
  }, sampledLinks);

  const wanted = samples.map(({ id, title }) => [
    id,
    [
      title,
      id.includes('/verify/') ? 'signature accepted' : 'matches the reference',
      firstPictureOf(id),
      undefined,
    ],
  ]);
  expect(opened).toEqual(Object.fromEntries(wanted));
});

test('Explore’s list shows one size of a group at a time, and a kernel leads to its rivals', async ({
  page,
}) => {
  await page.goto('#/explore/mp160/mul/coc');
  const list = page.locator('.catalogue details', { hasText: 'Plain integers' });
  await expect(list.getByRole('link')).toHaveCount(9);
  await list.getByRole('button', { name: '64' }).click();
  await list.getByRole('link', { name: 'Karatsuba' }).click();
  await page.getByRole('link', { name: 'Rivals' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Multiply 64-bit numbers');
});
