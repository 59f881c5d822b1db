import { expect, test } from 'vitest';
import { finish, finishUnlessAborted } from '../../web/lib/pausable';

function* countTo(last) {
  let n = 0;
  for (; n < last; n++) yield;
  return n;
}

test('pausable work gives the same result with pauses as without', async () => {
  expect(finish(countTo(5))).toBe(5);
  expect(await finishUnlessAborted(countTo(5), new AbortController().signal)).toBe(5);
});

test('endless work lets a timer run, and stops once that has aborted it', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('not wanted')), 30);
  await expect(finishUnlessAborted(countTo(Infinity), controller.signal)).rejects.toThrow('not wanted');
});
