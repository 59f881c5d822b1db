/** Times how soon the Lab responds to a change, in Chromium. */
import type { Browser, Page } from '@playwright/test';
import { SMALL_WORK } from '../../web/lab/starts';
import { workText } from '../../web/lab/work';
import { median, range } from '../../web/lib/collections';
import { laptopPage } from '../chromium';
import { type Figure, inFrames } from './figure';
import { timeEdit, watchVerdict } from './in-page';

const LINES = 50_000;
const KEYSTROKES = 61;
const CHANGES = 5;

const passes = (page: Page): Promise<void> => page.getByRole('status').getByText('Passes').waitFor();

/** Opens the small multiplication in the Lab, padded with this many extra instructions. */
async function openPadded(page: Page, lines: number): Promise<void> {
  const padding = '    mov  r21, SUM0          ; one more line\n'.repeat(lines);
  const text = workText(SMALL_WORK).replace(
    '    pop  YH',
    (rest) => JSON.stringify(padding).slice(1, -1) + rest,
  );
  await page.goto('#/lab');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await passes(page);
  await page.locator('.cm-content').press('Control+End');
  await page.keyboard.type(';');
}

async function keystrokes(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (let i = 0; i < KEYSTROKES; i++) times.push(await page.evaluate(timeEdit));
  return times;
}

async function changes(
  page: Page,
  change: (n: number) => Promise<void>,
): Promise<{ whole: number; longestGap: number }[]> {
  const watched = [];
  for (const n of range(CHANGES)) {
    await passes(page);
    watched.push((await Promise.all([page.evaluate(watchVerdict), change(n)]))[0]);
  }
  return watched;
}

export async function labFigures(browser: Browser, site: string): Promise<Figure[]> {
  const page = await laptopPage(browser, site);
  const type = (): Promise<void> => page.keyboard.type(' ');
  await openPadded(page, 0);
  const short = median(await keystrokes(page));
  await openPadded(page, LINES);
  const long = median(await keystrokes(page));
  const rebuilds = await changes(page, type);

  await page.goto('#/explore/p256/mul/rsr');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.locator('.cm-content').press('Control+End');
  const edits = await changes(page, type);

  await page.goto('#/lab');
  await page.getByRole('button', { name: 'Hybrid' }).click();
  const moves = await changes(page, (n) =>
    page.getByRole('slider', { name: 'Block width d' }).fill(`${n + 1}`),
  );
  await page.close();
  return [
    {
      name: 'A keystroke in 50,000 lines, against one in 50',
      value: long / short,
      limit: { max: 3 },
      unit: '×',
      detail: `${long.toFixed(1)} ms and ${short.toFixed(1)} ms`,
    },
    inFrames(
      'The longest wait for a frame, while those are built and judged',
      rebuilds.map(({ longestGap }) => longestGap),
      30,
    ),
    inFrames(
      'From an edit of the RSR multiplication to its verdict',
      edits.map(({ whole }) => whole),
      180,
    ),
    inFrames(
      'From a move of a parameter to the verdict, at 16 bytes',
      moves.map(({ whole }) => whole),
      90,
    ),
  ];
}
