import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fitsAndIsAccessible } from '../support/accessibility';
import { avrEcc, button, expect, saved, test } from '../support/explorer';
import { load, says, verdict } from '../support/lab';

const content = (page, n) => page.getByLabel(`Content of argument ${n}`);
const contents = (page) =>
  page.getByLabel('Content of argument').evaluateAll((all) => all.map(({ value }) => value));

test('a library’s big-endian ECDH is described with its own order of arguments, and passes', async ({
  page,
}, info) => {
  const [folder, elf] = [info.outputPath('exported'), info.outputPath('library.elf')];
  avrEcc(`export p256/ecdh/window --out ${folder}`);
  const sources = ['tests/fixtures/library-ecdh.c', `${folder}/p256_ecdh_fast.S`];
  execFileSync('avr-gcc', ['-mmcu=atmega128', '-Os', '-nostartfiles', ...sources, '-o', elf]);

  await page.goto('#/lab');
  await button(page, 'Open…').waitFor();
  await load(page, elf);
  await page.getByLabel('Symbol or address').fill('shared_secret');
  await page.getByLabel('Works on').selectOption('P-256');
  await page.getByLabel('Operation').selectOption('Key agreement');
  await expect.poll(() => contents(page)).toEqual(['x', 'k', 'x+y']);

  for (const n of [3, 2, 3]) await button(page, `Move argument ${n} up`).click();
  await expect.poll(() => contents(page)).toEqual(['x+y', 'k', 'x']);
  await expect(page.getByLabel('Kind of argument 3')).toHaveValue('out');
  await page.getByLabel('Byte order').selectOption('big');
  await page.getByLabel('Success value').fill('1');
  await verdict(page).getByText('Passes').waitFor();
  await fitsAndIsAccessible(page, 'the description');

  const work = info.outputPath('library.avrlab.json');
  await button(page, 'Export').click();
  writeFileSync(work, (await saved(page, button(page, 'Save the work'))).bytes);
  expect(JSON.parse(avrEcc(`run ${work} k=c0ffee --json`)).outputs).toEqual(
    JSON.parse(avrEcc('run p256/ecdh/window k=c0ffee --json')).outputs,
  );
});

const RESULT_LAST = `.global mul8
mul8: movw ZL, r24 $ ld r18, Z $ movw ZL, r22 $ ld r19, Z $ mul r18, r19 $ movw ZL, r20
#ifdef LOW_FIRST
  st Z+, r0 $ st Z, r1
#else
  st Z+, r1 $ st Z, r0
#endif
  clr r1 $ ret
`;

test('a suggestion is taken with one click, and the form keeps every choice across a reload', async ({
  page,
}) => {
  await page.goto('#/lab');
  await button(page, 'Open…').waitFor();
  await load(page, { name: 'mul8.S', mimeType: 'text/plain', buffer: Buffer.from(RESULT_LAST) });
  await expect(page.getByLabel('Symbol or address')).toHaveValue('mul8');
  await page.getByLabel('Works on').selectOption('Plain integers');
  await page.getByLabel('Size in bits').fill('8');
  await verdict(page).getByText('right with big-endian operands and the arguments a,b,out:r').waitFor();
  await button(page, 'Describe it so').click();
  await says(page, 'Passes');
  await expect(verdict(page)).toContainText('22 cycles');

  await page.getByLabel('Chip').selectOption('ATmega2560');
  await expect(verdict(page)).toContainText('24 cycles');
  await page.getByLabel('Macros').pressSequentially('UNUSED LOW_FIRST');
  await verdict(page).getByText('right with little-endian operands').waitFor();
  await page.getByLabel('Byte order').selectOption('little');
  await says(page, 'Passes');

  await button(page, 'Add an argument').click();
  await button(page, 'Add an argument').click();
  await button(page, 'Remove argument 4').dblclick();
  await content(page, 4).fill('300');
  await verdict(page).getByText('"u8:300" does not fit in 8 bits').waitFor();
  await content(page, 4).fill('30');
  await page.getByLabel('Your test vectors').fill('a=1 b=2\na=3');
  await verdict(page).getByText('Line 2 of the test vectors: the input b is missing').waitFor();
  await page.getByLabel('Your test vectors').fill('a=1 b=2\na=3 b=4');
  await says(page, 'Passes');

  await page.reload();
  await says(page, 'Passes');
  expect(await contents(page)).toEqual(['a', 'b', 'r', '30']);
  await expect(page.getByLabel('Macros')).toHaveValue('UNUSED LOW_FIRST');
  await expect(page.getByLabel('Chip')).toHaveValue('atmega2560');
  await button(page, 'Use the usual arguments').click();
  await says(page, 'Fails');
});
