import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A new empty folder, which is removed after the file's tests. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'avr-ecc-test-')));
  afterAll(() => rmSync(folder, { recursive: true }), 60_000);
  return folder;
}
