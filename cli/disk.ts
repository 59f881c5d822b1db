/** Users' files, with the cause named where one cannot be read or written. */
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { RunError } from '../web/catalog/model/errors';
import { messageOf } from '../web/lib/errors';
import { count } from '../web/lib/format';
import { decodeText } from '../web/lib/text';
import { badInput } from './command';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
  ENOSPC: 'the disk is full',
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

export function sizeOfFile(path: string): number {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  return stats.size;
}

export function readText(path: string, mostBytes: number): string {
  try {
    if (sizeOfFile(path) > mostBytes) throw new Error(`it is larger than ${count(mostBytes)} bytes`);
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
export async function writeWhole(files: [path: string, content: Bytes | Iterable<Bytes>][]): Promise<void> {
  if (files.length === 0) return;
  const [[path, content], ...rest] = files;
  // The content is not given to writeFileAtomic, which takes no pieces and does not notice a short write.
  const fill = (target: string): Promise<void> => writeFile(target, content).then(() => writeWhole(rest));
  try {
    // A pipe or a device must be written to, not replaced.
    if (existsSync(path) && !statSync(path).isFile()) await fill(path);
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the library awaits it, though its types say void
    else await writeFileAtomic(path, '', { tmpfileCreated: fill });
  } catch (error) {
    throw error instanceof RunError ? error : badInput(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Makes their folders too. Writes none of them if any would replace a different one. */
export async function writeAll(files: [path: string, content: Bytes][], mayReplace: boolean): Promise<void> {
  for (const [path, content] of files) {
    try {
      if (!mayReplace && existsSync(path) && !readFileSync(path).equals(Buffer.from(content)))
        throw badInput(`${path} is there already, and differs; give another --out, or --force to replace it`);
      mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw error instanceof RunError ? error : badInput(`cannot write ${path}: ${causeOf(error)}`);
    }
  }
  await writeWhole(files);
}
