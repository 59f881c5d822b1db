/** Users' files, with the cause named where one cannot be read or written. */
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { count } from '../web/analysis/format';
import { decodeText } from '../web/lib/text';
import { messageOf } from '../web/run/errors';
import { badInput } from './command';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  ENOTDIR: 'it is not a folder',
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

/** Writes none of them if any would replace a different one. */
export function writeAll(files: [path: string, content: string | Uint8Array][], mayReplace: boolean): void {
  try {
    const differing = files.find(
      ([path, content]) =>
        !mayReplace && existsSync(path) && !readFileSync(path).equals(Buffer.from(content)),
    );
    if (differing)
      throw badInput(
        `${differing[0]} is there already, and differs; give another --out, or --force to replace it`,
      );
    for (const [path, content] of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw badInput(`cannot write to ${dirname(files[0][0])}: ${messageOf(error)}`);
  }
}
