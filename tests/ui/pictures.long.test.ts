/** Every kernel's first picture, drawn without a browser. The browser tests open one kernel for each picture. */
import { text } from 'node:stream/consumers';
import { createElement } from 'react';
import { prerenderToNodeStream } from 'react-dom/static';
import { afterAll, expect, test, vi } from 'vitest';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { PICTURES, viewShown } from '../../web/ui/pictures/registry';
import { inspect } from '../../web/ui/state/cursor/inspection';
import { firstPictureOf } from '../support/kernels/pictures';
import { runOf } from '../support/runs';

// The page’s modules read these two globals when they load.
vi.hoisted(() =>
  vi.stubGlobal('location', { hash: '' }).stubGlobal('document', { baseURI: 'http://127.0.0.1/' }),
);
afterAll(() => vi.unstubAllGlobals());

// Node lays nothing out, so each drawing is given the room that it has on a laptop.
vi.mock('../../web/ui/kit/hooks/useSize', () => ({ useSize: () => ({ width: 620, height: 380 }) }));

async function htmlOf(Component, at) {
  const errors = [];
  const onError = (error) => void errors.push(error);
  const { prelude } = await prerenderToNodeStream(createElement(Component, { at }), { onError });
  expect(errors).toEqual([]);
  return text(prelude);
}

test.each(KERNELS)('$id opens on the picture that fits it, which draws its run', async ({ id }) => {
  const run = await runOf(id);
  const picture = PICTURES[viewShown(run, undefined)];
  expect(picture.title(run)).toBe(firstPictureOf(id));
  for (const cycle of [0, run.cycles]) {
    const html = await htmlOf(picture.componentFor(run), inspect(run, cycle, 0));
    expect(html).toMatch(/class="canvas"[^>]*><\w/);
    expect(html).not.toMatch(/role="alert"|NaN|undefined|class="sized[^>]*><\//);
  }
});
