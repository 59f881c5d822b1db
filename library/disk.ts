/** Reads and writes users' files, and names the cause of any failure. */
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { RunError } from '../web/catalog/model/errors';
import { messageOf } from '../web/lib/errors';
import { count } from '../web/lib/format';
import { decodeText } from '../web/lib/text';
import { badInput } from './errors';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  ENOSPC: 'the disk is full',
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

export function sizeOfFile(path: string): number {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  return stats.size;
}

export function readText(path: string, maxBytes: number): string {
  try {
    if (sizeOfFile(path) > maxBytes) throw new Error(`it is larger than ${count(maxBytes)} bytes`);
    return decodeText(readFileSync(path));
  } catch (error) {
    throw badInput(`cannot read ${path}: ${causeOf(error)}`);
  }
}

type Bytes = string | Uint8Array;

/**
 * Writes each file under a temporary name, and renames them once all are complete. After a failure or Ctrl+C,
 * no part of a file is left, and the files that were there are unchanged.
 */
export async function writeAtomically(
  files: [path: string, content: Bytes | Iterable<Bytes>][],
): Promise<void> {
  if (files.length === 0) return;
  const [[path, content], ...rest] = files;
  // The content is not given to writeFileAtomic, which accepts no iterable and does not notice a short write.
  const fill = (target: string): Promise<void> =>
    writeFile(target, content).then(() => writeAtomically(rest));
  try {
    // A pipe or a device must be written to, not replaced.
    if (existsSync(path) && !statSync(path).isFile()) await fill(path);
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the library awaits it, though its types say void
    else await writeFileAtomic(path, '', { tmpfileCreated: fill });
  } catch (error) {
    throw error instanceof RunError ? error : badInput(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/**
 * Writes files, and creates their folders. Unless `mayReplace`, it writes none if any would replace a different file.
 */
export async function writeAll(files: [path: string, content: Bytes][], mayReplace: boolean): Promise<void> {
  for (const [path, content] of files) {
    try {
      if (!mayReplace && existsSync(path) && !readFileSync(path).equals(Buffer.from(content)))
        throw badInput(`${path} already exists, and differs; give another --out, or --force to replace it`);
      mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw error instanceof RunError ? error : badInput(`cannot write ${path}: ${causeOf(error)}`);
    }
  }
  await writeAtomically(files);
}
