/** Measures the built site's download size and response times, in Chromium. */
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { sum } from '../../web/lib/collections';
import { laptopPage } from '../chromium';
import { type Figure, inFrames } from './figure';
import { timeDragTo, timeKeystroke, timeStep } from './in-page';

const STEPS = 201;
const DRAG_MOVES = 151;
const TYPED = '3c9e51a7d04b86f2e1975a3c0d8b64f';

/** Each scene starts at a cycle where its picture is changing. */
const SCENES = {
  Rhombus: 'p256/mul/rsr?at=2000',
  Karatsuba: 'p256/mul/rsr?view=karatsuba&at=2700',
  Reduction: 'p256/mul/rsr?view=reduction&at=4450',
  Ladder: 'p256/smul/coz-ladder?at=11502000',
  Profile: 'p256/smul/coz-ladder?view=profile&zoom=1&at=11502000',
};

async function show(page: Page, view: string, url: string): Promise<void> {
  await page.goto(`#/explore/${url}`);
  await page.getByRole('tab', { name: view, selected: true }).waitFor();
  await page.locator('.run-progress').first().waitFor({ state: 'detached' });
}

async function stepFigure(page: Page, view: string, url: string, of = ''): Promise<Figure> {
  await show(page, view, url);
  const cursor = async (): Promise<number> =>
    Number(await page.getByRole('slider').getAttribute('aria-valuenow'));
  const first = await cursor();
  const times: number[] = [];
  for (let i = 0; i < STEPS; i++) times.push(await page.evaluate(timeStep));
  if ((await cursor()) < first + STEPS) throw new Error('the steps did not move the cursor');
  return inFrames(`A step in the ${view} view${of}`, times, 1);
}

async function dragFigure(page: Page, view: string): Promise<Figure> {
  await show(page, view, `p256/smul/coz-ladder?view=${view.toLowerCase()}`);
  await page.getByRole('slider').hover({ position: { x: 1, y: 30 } });
  await page.mouse.down();
  const times: number[] = [];
  for (let i = 1; i <= DRAG_MOVES; i++) times.push(await page.evaluate(timeDragTo, i / (DRAG_MOVES + 1)));
  await page.mouse.up();
  return inFrames(`A move in a drag along the ladder, in the ${view} view`, times, 3);
}

async function typingFigure(page: Page): Promise<Figure> {
  await show(page, 'Ladder', 'p256/smul/coz-ladder');
  await page.getByRole('button', { name: 'Inputs and result' }).click();
  await page.getByRole('textbox', { name: 'k', exact: true }).selectText();
  const times: number[] = [];
  for (const digit of TYPED) times.push(await page.evaluate(timeKeystroke, digit));
  return inFrames('From a keystroke in the scalar to the new ladder', times, 9);
}

/** The longest product has 65,536 MULs to follow. */
async function openingFigure(page: Page): Promise<Figure> {
  const times: number[] = [];
  for (const u of [40000, 40001, 40002, 40003, 40004]) {
    await show(page, 'Rhombus', 'opf/mul/fips?bits=64');
    const start = performance.now();
    await page.goto(`#/explore/opf/mul/fips?bits=2048&u=${u}`);
    await page.getByRole('heading', { name: /^65,536 MULs/ }).waitFor();
    times.push(performance.now() - start);
  }
  return inFrames('Opening the Rhombus view at 2,048 bits', times, 120);
}

async function sizeFigure(page: Page): Promise<Figure> {
  const scripts = new Set<string>();
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto('');
  await page.locator('.dot').first().waitFor();
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return {
    name: 'Gzipped JavaScript for the first screen',
    value: sum(sizes) / 1000,
    limit: { max: 300 },
    unit: ' kB',
    detail: `${sizes.length} files`,
  };
}

export async function pageFigures(browser: Browser, site: string): Promise<Figure[]> {
  const page = await laptopPage(browser, site);
  const figures = [await sizeFigure(page)];
  for (const [view, url] of Object.entries(SCENES)) figures.push(await stepFigure(page, view, url));
  for (const view of ['Ladder', 'Rhombus']) figures.push(await dragFigure(page, view));
  figures.push(await typingFigure(page));
  figures.push(await stepFigure(page, 'Rhombus', 'opf/mul/fips?bits=2048&at=260000', ' at 2,048 bits'));
  figures.push(await openingFigure(page));
  await page.close();
  return figures;
}
