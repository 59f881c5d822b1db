import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SMALL_WORK } from '../../web/lab/starts';
import { WorkStore } from '../../web/ui/state/user-kernels/work-store';
import saved from '../fixtures/lab-v1.json';
import { textOf, withText } from '../support/lab';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function tab(onFork = () => {}) {
  const works = new WorkStore({ onWrite() {}, onFork });
  await works.refresh();
  return works;
}

const texts = async () => (await tab()).entries.map(({ work }) => textOf(work)).sort();

const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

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
  for (const one of [second, works]) one.changeAfterBuild(id, { breakpoints: ['f+2'] });
  await Promise.all([second.save(), works.save()]);
  expect((await tab()).entries.map(({ work }) => work.breakpoints)).toEqual([['f+2']]);
});

test('only the user’s own unsaved change is a reason to ask before leaving', async () => {
  const { works, id } = await tabWithWork();
  works.changeAfterBuild(id, { breakpoints: ['f+2'] });
  expect(works.hasUnsavedEdits).toBe(false);
  works.put(id, withText(SMALL_WORK, 'second'));
  expect(works.hasUnsavedEdits).toBe(true);
  works.changeAfterBuild(id, { breakpoints: ['f+4'] });
  expect(works.hasUnsavedEdits).toBe(true);
  await works.save();
  expect(works.hasUnsavedEdits).toBe(false);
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

const trashOf = (works) => works.state.getState().trash;

test('a deleted work is in the trash after a reload, and comes back under its id', async () => {
  const { works, id } = await tabWithWork();
  works.moveToTrash(id);
  await works.save();
  const reloaded = await tab();
  expect([reloaded.entries, trashOf(reloaded).map((entry) => entry.id)]).toEqual([[], [id]]);
  reloaded.restore(id);
  await reloaded.save();
  expect(textOf((await tab()).get(id))).toBe('first');
});

test('a work stays if another tab has changed it just before it is deleted', async () => {
  const { works, id } = await tabWithWork();
  const second = await tab();
  second.put(id, withText(SMALL_WORK, 'newer'));
  await second.save();
  works.moveToTrash(id);
  await works.save();
  expect(await texts()).toEqual(['newer']);
});

test('a replaced version comes back under the id of its work, and the version that it replaces is kept', async () => {
  const { works, id } = await tabWithWork();
  expect(works.replace(id, withText(SMALL_WORK, 'first'))).toBeUndefined();
  const earlier = works.replace(id, withText(SMALL_WORK, 'second'));
  await works.save();
  const reloaded = await tab();
  reloaded.restore(earlier);
  await vi.waitFor(async () =>
    expect(trashOf(await tab()).map(({ work }) => textOf(work))).toEqual(['second']),
  );
  expect(textOf((await tab()).get(id))).toBe('first');
});

test('a version is not erased from the trash while its restoring cannot be saved', async () => {
  const { works, id } = await tabWithWork();
  const earlier = works.replace(id, withText(SMALL_WORK, 'second'));
  await works.save();
  fillStorage();
  works.restore(earlier);
  await works.save();
  await works.refresh();
  expect(trashOf(await tab()).map(({ work }) => textOf(work))).toEqual(['first']);
});

test('a work that is kept for another student is in neither the list nor the trash', async () => {
  const { works, id } = await tabWithWork();
  works.updateFiling(works.replace(id, withText(SMALL_WORK, 'second')), { keptFor: 'someone' });
  works.updateFiling(id, { keptFor: 'someone' });
  await works.save();
  const reloaded = await tab();
  expect([reloaded.entries, trashOf(reloaded), reloaded.all.length]).toEqual([[], [], 2]);
});

test('a work counts as exported until its source changes', async () => {
  const { works, id } = await tabWithWork();
  works.updateFiling(id, { isExported: true });
  works.change(id, { breakpoints: ['f+2'] });
  expect(works.entries[0].filing.isExported).toBe(true);
  works.put(id, withText(SMALL_WORK, 'second'));
  expect(works.entries[0].filing.isExported).toBeUndefined();
});

test('full storage is reported, and the work is saved once there is room', async () => {
  const { works, id } = await tabWithWork();
  fillStorage();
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
