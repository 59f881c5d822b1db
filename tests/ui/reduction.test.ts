/** What the Reduction picture says of a faulty kernel, drawn without a browser. */
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, expect, test, vi } from 'vitest';
import { ReductionView } from '../../web/ui/pictures/reduction/ReductionView';
import { inspect } from '../../web/ui/state/cursor/inspection';
import { rerunPatched, runOf } from '../support/runs';

// The page’s modules read these two globals when they load.
vi.hoisted(() =>
  vi.stubGlobal('location', { hash: '' }).stubGlobal('document', { baseURI: 'http://127.0.0.1/' }),
);
afterAll(() => vi.unstubAllGlobals());
vi.mock('../../web/ui/kit/hooks/useSize', () => ({ useSize: () => ({ width: 620, height: 380 }) }));

const htmlOf = (run) =>
  renderToStaticMarkup(createElement(ReductionView, { at: inspect(run, run.cycles, 0) }));

test.each([
  'p256/mul/rsr',
  'p256/mul/montgomery',
  'p256/decode/rsr',
  'p192/sqr/lazy-doubling',
  'p168/mul/hybrid',
  'opf160/mul/cioc',
  'opf160/mul/karatsuba',
  'p256/add/masked',
])('%s is drawn as wrong once its additions with carry are gone, and not before', async (id) => {
  const run = await runOf(id);
  const code = run.program.instructionsOf(run.program.functionNamed(run.kernel.symbol));
  const additions = code.filter(({ form }) => form.mnemonic === 'adc');
  const broken = rerunPatched(run, (flash) => additions.forEach(({ pc }) => (flash[pc] = 0)));
  expect(htmlOf(run)).not.toMatch(/wrong|NaN|undefined/);
  expect(htmlOf(broken)).toContain('the result is wrong');
  expect(htmlOf(broken)).not.toMatch(/NaN|undefined/);
});
