/** Reads a user's kernel from a file. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { includesOf, pathFrom, type SourceFile } from '../web/avr/assembler/files';
import type { ChipId } from '../web/avr/isa/chips';
import { checkSize, type GivenFile, loadedWork, notAProgram, openFiles } from '../web/lab/files';
import type { Work } from '../web/lab/work';
import { FormatError } from '../web/lib/errors';
import { decodeText } from '../web/lib/text';
import { badInput } from './errors';
import { causeOf, sizeOfFile } from './disk';

function read(path: string, name: string, before: readonly GivenFile[]): GivenFile {
  try {
    checkSize([
      ...before.map((file) => ({ name: file.name, size: file.bytes.length })),
      { name, size: sizeOfFile(path) },
    ]);
    return { name, bytes: readFileSync(path) };
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw badInput(`cannot read ${path}: ${causeOf(error)}`);
  }
}

/** Reads the files that `main` includes. A missing one is left for the assembler to report, as it may not be needed. */
function withIncludes(main: GivenFile, folder: string): SourceFile[] {
  const files = [main];
  const sources: SourceFile[] = [];
  for (const { name, bytes } of files) {
    const text = decodeText(bytes);
    sources.push({ name, text });
    for (const included of includesOf(text)) {
      const path = [pathFrom(name, included), pathFrom('', included)].find((one) =>
        existsSync(join(folder, one)),
      );
      if (path && !files.some((file) => file.name === path))
        files.push(read(join(folder, path), path, files));
    }
  }
  return sources;
}

function readKernelFile(path: string): Work {
  const main = read(path, basename(path), []);
  const opened = openFiles([main]);
  if ('work' in opened) return opened.work;
  if ('companions' in opened) throw notAProgram(opened.companions);
  const { source } = opened;
  return loadedWork(
    source.kind === 'assembly' ? { ...source, files: withIncludes(main, dirname(path)) } : source,
  );
}

export interface BuildSettings {
  chip?: ChipId;
  /** Macros as they would follow `-D`: `NAME` or `NAME=VALUE`. */
  defines?: readonly string[];
  includeFolders?: readonly string[];
}

/** Reads the files of one kernel. The chip and the macros that are given override those of a saved work. */
export function readKernelFiles(paths: readonly string[], { chip, defines = [] }: BuildSettings = {}): Work {
  const work = readKernelFile(paths[0]);
  const { source } = work;
  if (source.kind === 'generator') return work;
  const macros = source.kind === 'assembly' && defines.length > 0 && { defines: [...defines] };
  return { ...work, source: { ...source, ...(chip && { chip }), ...macros } };
}
