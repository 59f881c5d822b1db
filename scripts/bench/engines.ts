/** The P-256 ladder on each engine, side by side. */
import type { Browser } from '@playwright/test';
import { assetsIn } from '../../library/assets';
import { median, range } from '../../web/lib/collections';
import { buildSimavr } from '../simavr/simavr';
import { LADDER, startOfLadder } from './contestants';
import { type Figure, speedUp } from './figure';
import { bundleContestants, inChromium, inNode, race, RUNS } from './race';

export async function engineFigures(browser: Browser, site: string, scratch: string): Promise<Figure[]> {
  const bundle = await bundleContestants(scratch);
  const simavr = buildSimavr(scratch);
  const assets = assetsIn();
  const [program, { kernels }] = await Promise.all([assets.program(LADDER), assets.manifest()]);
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
    min: number,
  ): Figure[] => [
    speedUp(`Warm, against avr8js, in ${host}`, translated.warm, bare.warm, min),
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
      limit: { max: 2 },
    },
  ];
}
