/** Times how soon the Lab responds to a change, in Chromium. */
import type { Browser, Page } from '@playwright/test';
import { SMALL_WORK } from '../../web/lab/starts';
import { workText } from '../../web/lab/work';
import { median, range } from '../../web/lib/collections';
import { laptopPage } from '../chromium';
import { type Figure, inFrames } from './figure';
import { timeEdit, timeProgramEdit, watchVerdict } from './in-page';

const LINES = 50_000;
const KEYSTROKES = 61;
const CHANGES = 5;
const RSR_EDITS = 9;
const LADDER_EDITS = 9;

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

/** Opens a copy of the RSR multiplication, with a budget in millions of cycles or with the default. */
async function openRsr(page: Page, budget = ''): Promise<Page> {
  await page.goto('#/explore/p256/mul/rsr');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Computes' }).click();
  await page.getByLabel('Time budget').fill(budget);
  await page.getByRole('button', { name: 'Code', exact: true }).click();
  await page.locator('.cm-content').press('Control+End');
  await passes(page);
  return page;
}

/**
 * The time from an edit to the verdict, with the default budget and with almost none. The two take turns, so that a
 * busy machine slows both.
 */
async function editsOfRsr(browser: Browser, site: string): Promise<number[]> {
  const pages = [
    await openRsr(await laptopPage(browser, site)),
    await openRsr(await laptopPage(browser, site), '1'),
  ];
  const times: number[][] = [[], []];
  for (const turn of range(2 * RSR_EDITS)) {
    const page = pages[turn % 2];
    await passes(page);
    const [{ whole }] = await Promise.all([page.evaluate(watchVerdict), page.keyboard.type(' ')]);
    times[turn % 2].push(whole);
  }
  for (const page of pages) await page.close();
  return times.map(median);
}

/**
 * The times from a keystroke in the shelf's co-Z ladder to its new run. The first keystroke follows a verdict, and each
 * of the others comes a second after the last picture, while that edit is still being judged.
 */
async function editsOfLadder(page: Page): Promise<number[]> {
  await page.goto('#/lab');
  await page.getByRole('button', { name: /^Co-Z ladder/ }).click();
  await passes(page);
  await page.locator('.cm-line', { hasText: 'last = c' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type('\nspare = x * 2');
  await passes(page);
  const times: number[] = [];
  for (const edit of range(LADDER_EDITS)) {
    // The constants 3, 5, 2 and 7 take turns. Each needs another number of additions than the one before.
    await page.keyboard.press('Shift+ArrowLeft');
    times.push(await page.evaluate(timeProgramEdit, '3527'[edit % 4]));
    await page.waitForTimeout(1000);
  }
  return times;
}

export async function labFigures(browser: Browser, site: string): Promise<Figure[]> {
  const page = await laptopPage(browser, site);
  const type = (): Promise<void> => page.keyboard.type(' ');
  await openPadded(page, 0);
  const short = median(await keystrokes(page));
  await openPadded(page, LINES);
  const long = median(await keystrokes(page));
  const rebuilds = await changes(page, type);

  const [edit, barelyTested] = await editsOfRsr(browser, site);

  await page.goto('#/lab');
  await page.getByRole('button', { name: 'Hybrid' }).click();
  const moves = await changes(page, (n) =>
    page.getByRole('slider', { name: 'Block width d' }).fill(`${n + 1}`),
  );
  const ladderEdits = await editsOfLadder(page);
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
    inFrames('From an edit of the RSR multiplication to its verdict', [edit], 180),
    {
      name: 'That time, against the same with a budget of a million cycles',
      value: edit / barelyTested,
      limit: { max: 2 },
      unit: '×',
      detail: `${edit.toFixed(0)} ms and ${barelyTested.toFixed(0)} ms`,
    },
    inFrames(
      'From a move of a parameter to the verdict, at 16 bytes',
      moves.map(({ whole }) => whole),
      90,
    ),
    inFrames('From a keystroke in a P-256 ladder program to its cycles and picture', ladderEdits, 30),
  ];
}
