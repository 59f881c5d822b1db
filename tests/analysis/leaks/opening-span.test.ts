import { describe, expect, test } from 'vitest';
import { stepsOf } from '../../../web/analysis/base/scopes';
import { openingSpan } from '../../../web/analysis/leaks/opening-span';
import { powerOf } from '../../../web/analysis/leaks/power';
import { DEFAULT_SETTINGS } from '../../../web/analysis/leaks/settings';
import { stretchesOf } from '../../../web/analysis/leaks/stretches';
import { alignedColumnsOf, noiseSumsOf, powerSumsOf } from '../../../web/analysis/leaks/trace';
import { mean } from '../../../web/lib/collections';
import { runOf } from '../../support/runs';

const within = (spans, { start, end }) => spans.filter((span) => start <= span.start && span.end <= end);
const bitsIn = (run, span) =>
  within(stepsOf(run), span)
    .map(({ digits }) => digits[0])
    .join('');

describe('the power trace of double-and-add', async () => {
  const run = await runOf('p256/smul/double-and-add', { k: 0xffc35a9n });
  const span = openingSpan(run);

  test('opens on the first eight key bits of which half are 0', async () => {
    expect(bitsIn(run, span)).toBe('11110000');
    const other = await runOf('p256/smul/double-and-add', { k: 0xd5555n });
    expect(bitsIn(other, openingSpan(other))).toMatch(/^(01){4}$|^(10){4}$/);
  });

  test('opens around a cursor', () => {
    const cursor = stepsOf(run).at(-5).start + 100;
    const around = openingSpan(run, cursor);
    expect([around.start < cursor, cursor < around.end, bitsIn(run, around).length]).toEqual([true, true, 8]);
  });

  test('shows every doubling there with a shape nearer to another doubling than to an addition', () => {
    const power = powerOf(run, DEFAULT_SETTINGS.model);
    const noiseSums = noiseSumsOf(DEFAULT_SETTINGS.seed, power.length);
    const trace = { settings: DEFAULT_SETTINGS, power, powerSums: powerSumsOf(power), noiseSums };
    const width = Math.ceil((span.end - span.start) / 250);
    const shapesOf = (role) =>
      within(stretchesOf(run), span)
        .filter((stretch) => stretch.role === role)
        .map((stretch) => alignedColumnsOf(trace, stretch, width, span).map((column) => column.mean));
    const [[first, ...doublings], additions] = [shapesOf('opens'), shapesOf('closes')];
    const distance = (shape) => mean(first.map((level, n) => Math.abs(level - shape[n])));
    expect([doublings.length, additions.length]).toEqual([7, 4]);
    expect(Math.max(...doublings.map(distance))).toBeLessThan(Math.min(...additions.map(distance)));
  });
});

test('a window method opens on three steps, and a field operation on its whole run', async () => {
  const [window, mul] = [await runOf('p256/smul/window'), await runOf('p256/mul/rsr')];
  expect(within(stepsOf(window), openingSpan(window))).toHaveLength(3);
  expect([openingSpan(mul), stretchesOf(mul)]).toEqual([{ start: 0, end: mul.cycles }, []]);
});
