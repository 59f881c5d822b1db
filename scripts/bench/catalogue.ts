/** Times the measuring of every kernel in Compare, and how responsive the page stays meanwhile. */
import type { Browser } from '@playwright/test';
import { assetsIn } from '../../library/assets';
import { createBench, survey } from '../../web/analysis/compare/survey';
import { BUILT_IN } from '../../web/catalog/catalog';
import { WHOLE_CATALOGUE } from '../../web/catalog/jobs';
import { execute } from '../../web/run/execute';
import { laptopPage } from '../chromium';
import { type Figure, inFrames } from './figure';
import { watchSurvey } from './in-page';

async function secondsInNode(): Promise<number> {
  const assets = assetsIn();
  const start = performance.now();
  await survey(
    createBench(assets, (request) => execute(assets, request), BUILT_IN),
    WHOLE_CATALOGUE.kernels,
    { seed: 1, typed: {} },
    BUILT_IN,
  );
  return (performance.now() - start) / 1000;
}

export async function catalogueFigures(browser: Browser, site: string): Promise<Figure[]> {
  const page = await laptopPage(browser, site);
  await page.goto('#/compare?job=multiply-32');
  await page.getByText('agree with the reference').waitFor();
  const { onceEach, whole, gaps } = await page.evaluate(watchSurvey, '#/compare?job=all&seed=1');
  await page.close();

  const inNode = await secondsInNode();
  const sorted = gaps.toSorted((a, b) => a - b);
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
  return [
    {
      name: `Measuring all ${WHOLE_CATALOGUE.kernels.length} kernels in the page, against the same in Node`,
      value: whole / 1000 / inNode,
      limit: { max: 2 },
      unit: '×',
      detail: `${seconds(whole)} and ${inNode.toFixed(1)} s; each has run once after ${seconds(onceEach)}`,
    },
    inFrames(
      'Meanwhile, from one frame to the next (99th percentile)',
      [sorted[Math.floor(0.99 * sorted.length)]],
      6,
    ),
    inFrames('Meanwhile, the longest wait for a frame', sorted.slice(-1), 30),
  ];
}
