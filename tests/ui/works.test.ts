import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SMALL_WORK } from '../../web/lab/starts';
import { Works } from '../../web/ui/lab/store/works';
import saved from '../fixtures/lab-v1.json';
import { textOf, withText } from '../support/lab';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function tab(onFork = () => {}) {
  const works = new Works({ onWrite() {}, onFork });
  await works.refresh();
  return works;
}

const texts = async () => (await tab()).entries.map(({ work }) => textOf(work)).sort();

async function tabWithWork() {
  const works = await tab();
  const id = works.add(withText(SMALL_WORK, 'first'));
  await works.save();
  return { works, id };
}

test('the last of many quick changes is what a reload finds', async () => {
  const { works, id } = await tabWithWork();
  for (let i = 0; i < 20; i++) {
    works.put(id, withText(SMALL_WORK, `text ${i}`));
    if (i % 3 === 0) await new Promise(setImmediate);
  }
  await works.save();
  expect(await texts()).toEqual(['text 19']);
  expect(works.entries.map(({ isSaved }) => isSaved)).toEqual([true]);
});

test('a second tab takes up a change, and goes on from it', async () => {
  const { works, id } = await tabWithWork();
  const second = await tab();
  works.put(id, withText(SMALL_WORK, 'second'));
  await works.save();
  await second.refresh();
  second.put(id, withText(SMALL_WORK, `${textOf(second.get(id))} and third`));
  await second.save();
  expect(await texts()).toEqual(['second and third']);
});

test('what follows from a build is written only by the tab that is editing', async () => {
  const { works, id } = await tabWithWork();
  const second = await tab();
  works.put(id, withText(SMALL_WORK, 'second'));
  await works.save();
  await second.refresh();
  for (const one of [second, works]) one.derive(id, { breakpoints: ['f+2'] });
  await Promise.all([second.save(), works.save()]);
  expect((await tab()).entries.map(({ work }) => work.breakpoints)).toEqual([['f+2']]);
});

test('when two tabs change a work at once, both versions are kept', async () => {
  const { works, id } = await tabWithWork();
  const onFork = vi.fn();
  const second = await tab(onFork);
  works.put(id, withText(SMALL_WORK, 'mine'));
  await works.save();
  second.put(id, withText(SMALL_WORK, 'theirs'));
  await second.save();
  await second.save();
  expect(await texts()).toEqual(['mine', 'theirs']);
  const [[from, to]] = onFork.mock.calls;
  expect([from, textOf(second.get(id)), second.get(to).name]).toEqual([
    id,
    'mine',
    'My small multiplication (copy)',
  ]);
});

test('a work is deleted, but not if another tab has just changed it', async () => {
  const { works, id } = await tabWithWork();
  const second = await tab();
  second.put(id, withText(SMALL_WORK, 'newer'));
  await second.save();
  await works.remove(id);
  expect(await texts()).toEqual(['newer']);
  await works.remove(id);
  expect(await texts()).toEqual([]);
});

test('full storage is reported, and the work is saved once there is room', async () => {
  const { works, id } = await tabWithWork();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  works.put(id, withText(SMALL_WORK, 'second'));
  await works.refresh();
  expect([works.state.getState().problem, textOf(works.get(id))]).toEqual([
    'the browser’s storage is full',
    'second',
  ]);
  vi.restoreAllMocks();
  await works.save();
  expect([works.state.getState().problem, await texts()]).toEqual([undefined, ['second']]);
});

test('blocked storage is reported, and work goes on in memory', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const { works, id } = await tabWithWork();
  expect([works.state.getState().problem, textOf(works.get(id))]).toEqual([
    'the browser’s storage is blocked',
    'first',
  ]);
});

test('records of version 1 open whole, and one that cannot be read is left alone', async () => {
  const database = await openDB('avr-ecc-explorer', 1, {
    upgrade: (fresh) => fresh.createObjectStore('works', { keyPath: 'id' }),
  });
  const stored = [...saved.map(({ file }) => file), { ...saved[0].file, version: 99 }];
  for (const [i, work] of stored.entries())
    await database.put('works', { id: `lab/${i}`, revision: 'r', savedAt: -i, work });
  const { works } = await tabWithWork();
  expect(
    saved.map(({ file: { format, version } }, i) => ({ format, version, ...works.get(`lab/${i}`) })),
  ).toEqual(stored.slice(0, -1));
  expect(works.state.getState().unreadable).toMatchObject([{ problem: expect.stringContaining('newer') }]);
  expect(await database.count('works')).toBe(stored.length + 1);
});
