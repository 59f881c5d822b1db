/** Every picture that a curve program is offered must draw it, whatever its field kernels. */
import { text } from 'node:stream/consumers';
import { createElement } from 'react';
import { prerenderToNodeStream } from 'react-dom/static';
import { afterAll, expect, test, vi } from 'vitest';
import { writtenOperationOf } from '../../web/analysis/base/calls';
import { operationCallsOf } from '../../web/analysis/program/formulas';
import { FIELD_KERNELS } from '../../web/catalog/programs/fields';
import { groupBy } from '../../web/lib/collections';
import { PICTURES, viewShown, viewsOf } from '../../web/ui/pictures/registry';
import { inspect } from '../../web/ui/state/cursor/inspection';
import { programWork, runOf } from '../support/programs';

const route = vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' }).stubGlobal('document', { baseURI: 'http://127.0.0.1/' });
  return { showsDetail: false };
});
afterAll(() => vi.unstubAllGlobals());
vi.mock('../../web/ui/kit/hooks/useSize', () => ({ useSize: () => ({ width: 620, height: 380 }) }));
vi.mock('../../web/ui/state/cursor/useDebuggerState', async (original) => ({
  ...(await original()),
  useDebuggerState: (name) => route[name],
}));

async function htmlOf(run, view, cycle, showsDetail = false) {
  const errors = [];
  route.showsDetail = showsDetail;
  const picture = createElement(PICTURES[view].componentFor(run, cycle), { at: inspect(run, cycle, 0) });
  const { prelude } = await prerenderToNodeStream(picture, { onError: (error) => void errors.push(error) });
  expect(errors, `${view} at ${cycle}`).toEqual([]);
  const html = await text(prelude);
  expect(html, `${view} at ${cycle}`).toMatch(/class="canvas"[^>]*><\w/);
  expect(
    html.match(/.{0,80}(role="alert"|NaN|undefined).{0,40}/)?.[0],
    `${view} at ${cycle}`,
  ).toBeUndefined();
  return html;
}

const EVERY_OPERATION = 'def f(a, b):\n    c = a^2 + b\n    return (c * b / c) * (c - c + a)';

// The Optimal Prime Fields have the same sets of kernels at every length.
const SETS = FIELD_KERNELS.filter(({ curve }) => !curve.opf || curve.id === 'mont160');

test.each(SETS)('each picture draws a program on $curve.id with $id', async ({ curve, id }) => {
  const run = await runOf(programWork(EVERY_OPERATION, `${curve.id}/mul`, { fieldKernels: id }));
  expect(run.matches).toBe(true);
  expect(viewShown(run, undefined)).toBe('formula');
  expect(viewsOf(run).includes('rhombus')).toBe(curve.id !== 'toy');
  expect(viewsOf(run).includes('divsteps')).toBe(id === 'fast');
  const byOperation = groupBy(operationCallsOf(run), (call) => writtenOperationOf(run, call).operation);
  const cycles = [...byOperation.values()].map(([{ end }]) => end - 1);
  for (const view of viewsOf(run))
    for (const cycle of [0, ...cycles, run.cycles])
      for (const showsDetail of [false, true]) {
        const html = await htmlOf(run, view, cycle, showsDetail);
        expect(html.match(/.{0,80}is-wrong.{0,200}/)?.[0], `${view} at ${cycle}`).toBeUndefined();
      }
});
