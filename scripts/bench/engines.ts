/** The P-256 ladder on each engine, side by side. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import { libraryIn } from '../../cli/assets';
import { range } from '../../web/analysis/collections';
import { buildSimavr } from '../simavr/simavr';
import { type Contestant, LADDER, startOfLadder } from './contestants';
import { type Figure, median, speedUp } from './figure';

const ROUNDS = 5;

/** The later half of them are taken as warm. */
const RUNS: Record<Contestant, number> = { bare: 3, recordedOnAvr8js: 3, translated: 12, recorded: 12 };

type Host = (contestant: Contestant) => Promise<number[]>;
type Times = Record<Contestant, { first: number; warm: number }>;

/** Each run of a contestant gets a new process. The contestants take turns, so that load falls on all alike. */
async function race<T extends Contestant>(
  host: Host,
  contestants: T[],
  afterRound?: () => void,
): Promise<Pick<Times, T>> {
  const rounds = contestants.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, contestant] of contestants.entries()) rounds[i].push(await host(contestant));
    afterRound?.();
  }
  const summaries = rounds.map((all) => ({
    first: median(all.map(([first]) => first)),
    warm: median(all.flatMap((times) => times.slice(times.length >> 1))),
  }));
  return Object.fromEntries(contestants.map((contestant, i) => [contestant, summaries[i]])) as Times;
}

/** As one file, like the product: a loader of modules would slow avr8js down. */
async function bundleContestants(folder: string): Promise<string> {
  const lib = {
    entry: 'scripts/bench/contestants.ts',
    formats: ['es' as const],
    fileName: () => 'contestants.mjs',
  };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, outDir: folder, emptyOutDir: false },
  });
  return join(folder, lib.fileName());
}

const inNode =
  (bundle: string): Host =>
  async (contestant) => {
    const script = `
      import { readFile } from 'node:fs/promises';
      import { timeRuns } from '${pathToFileURL(bundle).href}';
      const read = (path) => readFile('public/' + path);
      console.log(JSON.stringify(await timeRuns(read, '${contestant}', ${RUNS[contestant]})));`;
    return JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }),
    );
  };

const inChromium =
  (bundle: string, browser: Browser, site: string): Host =>
  async (contestant) => {
    const context = await browser.newContext();
    const script = `
      const read = async (path) => new Uint8Array(await (await fetch('${site}' + path)).arrayBuffer());
      import('${site}contestants.js')
        .then(({ timeRuns }) => timeRuns(read, '${contestant}', ${RUNS[contestant]}))
        .then(postMessage, (error) => postMessage(String(error)));`;
    const serve = (name: string, body: string, contentType = 'text/javascript'): Promise<unknown> =>
      context.route(site + name, (route) => route.fulfill({ body, contentType }));
    await serve('blank.html', '', 'text/html');
    await serve('race.js', script);
    await serve('contestants.js', readFileSync(bundle, 'utf8'));
    const page = await context.newPage();
    await page.goto(`${site}blank.html`);
    const times = await page.evaluate(
      () =>
        new Promise<number[] | string>((resolve) => {
          new Worker('race.js', { type: 'module' }).addEventListener('message', ({ data }) => resolve(data));
        }),
    );
    await context.close();
    if (typeof times === 'string') throw new Error(times);
    return times;
  };

export async function engineFigures(browser: Browser, site: string, scratch: string): Promise<Figure[]> {
  const bundle = await bundleContestants(scratch);
  const simavr = buildSimavr(scratch);
  const library = libraryIn();
  const [program, { kernels }] = await Promise.all([library.program(LADDER), library.manifest()]);
  const native: ReturnType<typeof simavr>[] = [];

  const node = await race(inNode(bundle), ['bare', 'translated', 'recorded', 'recordedOnAvr8js'], () =>
    native.push(...range(RUNS.bare).map(() => simavr(program, startOfLadder(program)))),
  );
  if (native.some(({ cycles }) => cycles !== kernels[LADDER.id].exampleCycles))
    throw new Error('simavr ran something else');
  const chromium = await race(inChromium(bundle, browser, site), ['bare', 'translated', 'recorded']);

  const figuresIn = (
    host: string,
    { bare, translated, recorded }: typeof chromium,
    least: number,
  ): Figure[] => [
    speedUp(`Warm, against avr8js, in ${host}`, translated.warm, bare.warm, least),
    speedUp(`First run, against that of avr8js, in ${host}`, translated.first, bare.first, 2.5),
    speedUp(`Warm and recorded, against avr8js, in ${host}`, recorded.warm, bare.warm, 10),
  ];
  return [
    ...figuresIn('Node', node, 25),
    ...figuresIn('Chromium', chromium, 20),
    speedUp(
      'Warm in Node, against native simavr',
      node.translated.warm,
      median(native.map((run) => run.milliseconds)),
      8,
    ),
    {
      ...speedUp(
        'Time to record on avr8js, against avr8js bare',
        node.bare.warm,
        node.recordedOnAvr8js.warm,
        0,
      ),
      limit: { most: 2 },
    },
  ];
}
