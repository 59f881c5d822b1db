import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { writeAtomically } from '../../library/disk';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const scratch = scratchFolder();
const start = (args, output = 'pipe') =>
  spawn(process.execPath, ['--import', 'tsx', 'cli/main.ts', ...args], { stdio: ['pipe', output, 'pipe'] });
const statusOf = async (child) => (await once(child, 'exit'))[0];

test('a write that fails leaves the old files as they were, and no part of a new one', async () => {
  const folder = mkdtempSync(join(scratch, 'write-'));
  writeFileSync(join(folder, 'old'), 'kept');
  function* cutShort() {
    yield 'a first piece';
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  }
  const files = [
    [join(folder, 'old'), 'replaced'],
    [join(folder, 'new'), cutShort()],
  ];
  await expect(writeAtomically(files)).rejects.toThrow(
    `cannot write ${join(folder, 'new')}: the disk is full`,
  );
  expect(readdirSync(folder)).toEqual(['old']);
  expect(readFileSync(join(folder, 'old'), 'utf8')).toBe('kept');
});

test('a command whose reader has left still gives its own exit status', async () => {
  const lesson = join(scratch, 'broken.md');
  writeFileSync(lesson, readFileSync('tests/fixtures/lesson-v1.md', 'utf8').replace('long.muls', 'long.x'));
  const child = start(['lessons', 'tests/fixtures/lesson-v1.md', lesson]);
  child.stdout.destroy();
  expect(await Promise.all([statusOf(child), text(child.stderr)])).toEqual([1, '']);
});

test.each([1, 1000])(
  'batch answers at once, and stops when its reader leaves before %i more',
  async (more) => {
    const request = '{"kernel":"p256/add/masked"}\n';
    const child = start(['batch']);
    child.stdin.on('error', () => {}).write(request);
    expect(`${await once(child.stdout, 'data')}`).toContain('"reference":"match"');
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.write(request.repeat(more)); // The input stays open.
    expect(await statusOf(child)).toBe(0);
  },
);

test('standard output that cannot be written is reported in one line', async () => {
  writeFileSync(join(scratch, 'read-only'), '');
  const readOnly = openSync(join(scratch, 'read-only'), 'r');
  const child = start(['--version'], readOnly);
  closeSync(readOnly);
  expect(await Promise.all([statusOf(child), text(child.stderr)])).toEqual([
    2,
    expect.stringMatching(/^avr-ecc: cannot write to standard output: .*\n$/),
  ]);
});

test('CSV on standard output has no byte-order mark', async () => {
  expect((await cli('paper p192 squaring --format csv')).out).toMatch(/^method,/);
});
