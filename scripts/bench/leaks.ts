/** Measures the cost of taint tracking a ladder's key, and of viewing its power trace. */
import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { sum } from '../../web/lib/collections';
import { laptopPage } from '../chromium';
import { LADDER } from './contestants';
import { type Figure, speedUp } from './figure';
import { bundleContestants, inChromium, inNode, race } from './race';

/** The resident anonymous memory of Chromium's renderer processes, which hold the pages and their workers. */
async function bytesOfRenderers(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]));
  return 1024 * sum(sizes);
}

async function viewerFigure(browser: Browser, site: string): Promise<Figure> {
  const page = await laptopPage(browser, site);
  const blank = await bytesOfRenderers(browser);
  const sizes: number[] = [];
  await page.goto(`#/leaks/${LADDER.id}?view=power&at=11502000`);
  for (const [level, sigma] of [
    ['3', 1],
    ['5', 2],
    ['7', 4],
  ] as const) {
    await page.getByRole('slider', { name: 'Noise' }).fill(level);
    await page.getByRole('heading', { name: `σ = ${sigma} ` }).waitFor({ timeout: 120_000 });
    await page.getByRole('button', { name: 'Whole run' }).click();
    for (let n = 0; n < 12; n++) {
      await page.getByRole('button', { name: 'Zoom in' }).click();
      sizes.push(await bytesOfRenderers(browser));
    }
  }
  await page.close();
  const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
  return {
    name: 'Memory of the trace viewer on a ladder, at its highest',
    value: (Math.max(...sizes) - blank) / 1e6,
    limit: { max: 200 },
    unit: ' MB',
    detail: `${megabytes(Math.max(...sizes))}, less ${megabytes(blank)} for a blank tab`,
  };
}

export async function leakFigures(browser: Browser, site: string, scratch: string): Promise<Figure[]> {
  const figures = [await viewerFigure(browser, site)];
  const bundle = await bundleContestants(scratch);
  for (const [name, host] of Object.entries({
    Node: inNode(bundle),
    Chromium: inChromium(bundle, browser, site),
  })) {
    const { bare, tracked } = await race(host, ['bare', 'tracked']);
    const figure = speedUp(
      `Time to track a ladder’s key, against avr8js bare, in ${name}`,
      bare.warm,
      tracked.warm,
      0,
    );
    figures.push({ ...figure, limit: { max: 5 } });
  }
  return figures;
}
