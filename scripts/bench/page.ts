/** What the built site costs to load, and to step, in Chromium. */
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { sum } from '../../web/analysis/collections';
import { chromiumOptions } from '../chromium';
import { type Figure, median } from './figure';

const FRAME_MS = 1000 / 60;
const STEPS = 201;

/** Each starts where its picture is changing. */
const SCENES = {
  Rhombus: 'p256/mul/rsr?at=2000',
  Karatsuba: 'p256/mul/rsr?view=karatsuba&at=2700',
  Reduction: 'p256/mul/rsr?view=reduction&at=4450',
  Ladder: 'p256/smul/coz-ladder?at=11502000',
  Profile: 'p256/smul/coz-ladder?view=profile&zoom=1&at=11502000',
};

/** Runs in the page. From a key press at the start of a frame to the first task after that frame's paint. */
function timeOneStep(): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      port2.postMessage(null);
    }),
  );
}

async function stepFigure(page: Page, name: string): Promise<Figure> {
  const cursor = async (): Promise<number> =>
    Number(await page.getByRole('slider').getAttribute('aria-valuenow'));
  const first = await cursor();
  const times: number[] = [];
  for (let i = 0; i < STEPS; i++) times.push(await page.evaluate(timeOneStep));
  if ((await cursor()) < first + STEPS) throw new Error('the steps did not move the cursor');
  const time = median(times);
  return {
    name: `A step in the ${name} view (median)`,
    value: time / FRAME_MS,
    limit: 1,
    unit: ' frame',
    detail: `${time.toFixed(1)} ms`,
  };
}

export async function pageFigures(): Promise<Figure[]> {
  const server = await preview({ logLevel: 'warn', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(chromiumOptions());
  try {
    const context = await browser.newContext({
      baseURL: server.resolvedUrls?.local[0],
      viewport: { width: 1366, height: 768 },
    });
    const scripts = new Set<string>();
    context.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    const page = await context.newPage();
    await page.goto('');
    await page.locator('.dot').first().waitFor();
    const sizes = await Promise.all(
      [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
    );
    const figures: Figure[] = [
      {
        name: 'Gzipped JavaScript for the first screen',
        value: sum(sizes) / 1000,
        limit: 300,
        unit: ' kB',
        detail: `${sizes.length} files`,
      },
    ];
    for (const [name, address] of Object.entries(SCENES)) {
      await page.goto(`#/explore/${address}`);
      await page.getByRole('tab', { name, selected: true }).waitFor();
      await page.locator('.run-progress').first().waitFor({ state: 'detached' });
      figures.push(await stepFigure(page, name));
    }
    return figures;
  } finally {
    await browser.close();
    await server.close();
  }
}
