/** Measures the built site's download size and response times, in Chromium. */
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { median, sum } from '../../web/lib/collections';
import { laptopPage } from '../chromium';
import { type Figure, inFrames } from './figure';
import { timeDragTo, timeKeystroke, timeStep, watchOpening } from './in-page';

const STEPS = 201;
const DRAG_MOVES = 151;
const OTHER_DRAG_MOVES = 41;
const REMEASURED = 6;
const REPEATS = 5;
const TYPED = '3c9e51a7d04b86f2e1975a3c0d8b64f';

/** Each scene starts at a cycle where its picture is changing. */
const SCENES = {
  Rhombus: 'p256/mul/rsr?at=2000',
  Karatsuba: 'p256/mul/rsr?view=karatsuba&at=2700',
  Reduction: 'p256/mul/rsr?view=reduction&at=4450',
  Ladder: 'p256/smul/coz-ladder?at=11502000',
  Profile: 'p256/smul/coz-ladder?view=profile&zoom=1&at=11502000',
};

/** Between them, these have each picture that the P-256 ladder lacks. */
const OTHER_DRAGS = [
  'p256/smul/window',
  'p256/base/comb',
  'p256/smul/double-and-add',
  'p192/double/jsf',
  'mont256/xmul/ladder',
  'oef176/xmul/ladder',
  'gf167/xmul/ladder',
];

interface Timing {
  name: string;
  times: number[];
}

const slowestFirst = <T extends Timing>(timings: T[]): T[] =>
  timings.toSorted((one, other) => median(other.times) - median(one.times));

/** The figure of the timing with the greatest median, which its detail names. */
function slowest(title: string, timings: Timing[], max: number): Figure {
  const [{ name, times }] = slowestFirst(timings);
  const figure = inFrames(title, times, max);
  return { ...figure, detail: `${figure.detail}, ${name}` };
}

async function show(page: Page, view: string, url: string): Promise<void> {
  await page.goto(`#/explore/${url}`);
  await page.getByRole('tab', { name: view, selected: true }).waitFor();
  await page.locator('.run-progress').first().waitFor({ state: 'detached' });
}

/** Loads the page again, on a screen that runs no kernel. */
async function loadAfresh(page: Page): Promise<void> {
  await page.goto('#/lessons');
  await page.reload();
  await page.getByRole('heading', { level: 1 }).waitFor();
}

async function stepFigure(page: Page, view: string, url: string, of = ''): Promise<Figure> {
  await show(page, view, url);
  const cursor = async (): Promise<number> =>
    Number(await page.locator('.timeline [role=slider]').getAttribute('aria-valuenow'));
  const first = await cursor();
  const times: number[] = [];
  for (let i = 0; i < STEPS; i++) times.push(await page.evaluate(timeStep));
  if ((await cursor()) < first + STEPS) throw new Error('the steps did not move the cursor');
  return inFrames(`A step in the ${view} view${of}`, times, 1);
}

/** A view that was dragged in, and the URL that opens it. */
type Drag = Timing & { url: string };

async function timeDrag(page: Page, name: string, moves: number): Promise<Drag> {
  await page.locator('.picture').waitFor();
  const url = page.url();
  await page.locator('.timeline [role=slider]').hover({ position: { x: 1, y: 30 } });
  await page.mouse.down();
  const times: number[] = [];
  for (let i = 1; i <= moves; i++) times.push(await page.evaluate(timeDragTo, i / (moves + 1)));
  await page.mouse.up();
  return { name, url, times };
}

/** Drags along a kernel's timeline in each of its views, and in the detail of those that have one. */
async function dragsOf(page: Page, kernel: string, moves: number): Promise<Drag[]> {
  await loadAfresh(page);
  await page.evaluate(watchOpening, `#/explore/${kernel}`);
  const drags: Drag[] = [];
  for (const view of await page
    .getByRole('tablist', { name: 'Pictures' })
    .getByRole('tab')
    .allTextContents()) {
    await page.getByRole('tab', { name: view, exact: true }).click();
    drags.push(await timeDrag(page, `the ${view} view`, moves));
    const detail = page.getByRole('button', { name: 'Detail', exact: true });
    if ((await detail.count()) === 0) continue;
    await detail.click();
    drags.push(await timeDrag(page, `the detail of the ${view} view`, moves));
  }
  return drags;
}

async function dragFigures(page: Page): Promise<Figure[]> {
  const ladder = await dragsOf(page, 'p256/smul/coz-ladder', DRAG_MOVES);
  const others: Drag[] = [];
  for (const kernel of OTHER_DRAGS)
    for (const drag of await dragsOf(page, kernel, OTHER_DRAG_MOVES))
      others.push({ ...drag, name: `${drag.name} of ${kernel}` });
  // The short drags only find the slowest views, which are then measured as the ladder's are.
  const again: Drag[] = [];
  for (const { name, url } of slowestFirst(others).slice(0, REMEASURED)) {
    await loadAfresh(page);
    await page.evaluate(watchOpening, new URL(url).hash);
    again.push(await timeDrag(page, name, DRAG_MOVES));
  }
  return [
    ...ladder.map(({ name, times }) => inFrames(`A move in a drag along the ladder, in ${name}`, times, 2)),
    slowest(`The slowest such move in ${others.length} views of other scalar multiplications`, again, 2),
  ];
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

/** Opens every kernel once. The slowest few are then measured again, each time in a page that has just been loaded. */
async function blockingFigure(page: Page): Promise<Figure> {
  const names = KERNELS.flatMap(({ id, params }) => (params ? [id, `${id}?bits=2048`] : [id]));
  const open = (name: string): Promise<number> => page.evaluate(watchOpening, `#/explore/${name}`);
  const once = new Map<string, number>();
  for (const name of names) once.set(name, await open(name));
  const again: Timing[] = [];
  for (const [name] of [...once].sort(([, one], [, other]) => other - one).slice(0, REMEASURED)) {
    const times: number[] = [];
    while (times.length < REPEATS) {
      await loadAfresh(page);
      times.push(await open(name));
    }
    again.push({ name, times });
  }
  return slowest(`The longest block of the page in opening any of ${KERNELS.length} kernels`, again, 6);
}

async function sizeFigure(
  browser: Browser,
  site: string,
  name: string,
  url: string,
  drawn: string,
): Promise<Figure> {
  const page = await laptopPage(browser, site);
  const scripts = new Set<string>();
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(url);
  await page.locator(drawn).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.close();
  const sizes = await Promise.all(
    [...scripts].map(async (script) => gzipSync(await (await fetch(script)).arrayBuffer()).length),
  );
  return {
    name: `Gzipped JavaScript for ${name}`,
    value: sum(sizes) / 1000,
    limit: { max: 300 },
    unit: ' kB',
    detail: `${sizes.length} files`,
  };
}

export async function pageFigures(browser: Browser, site: string): Promise<Figure[]> {
  const figures = [
    await sizeFigure(browser, site, 'the start page', '', '.live-product code'),
    await sizeFigure(browser, site, 'a first visit to Explore', '#/explore', '.picture svg'),
  ];
  const page = await laptopPage(browser, site);
  for (const [view, url] of Object.entries(SCENES)) figures.push(await stepFigure(page, view, url));
  figures.push(...(await dragFigures(page)));
  figures.push(await typingFigure(page));
  figures.push(await stepFigure(page, 'Rhombus', 'opf/mul/fips?bits=2048&at=260000', ' at 2,048 bits'));
  figures.push(await openingFigure(page), await blockingFigure(page));
  await page.close();
  return figures;
}
