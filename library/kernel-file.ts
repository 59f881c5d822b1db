/** Reads a user's kernel from its files. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { includePaths, includesOf, inclusionIn, type SourceFile } from '../web/avr/assembler/files';
import type { ChipId } from '../web/avr/isa/chips';
import { checkSize, fileNameOf, type GivenFile, loadedWork, notAProgram, openFiles } from '../web/lab/files';
import { generatedFile } from '../web/lab/generator';
import type { AssemblySource, Source, Work } from '../web/lab/work';
import { FormatError } from '../web/lib/errors';
import { decodeText } from '../web/lib/text';
import { badInput } from './errors';
import { causeOf, sizeOfFile } from './disk';

type Sizes = { name: string; size: number }[];

/** @param sizes those of the files read so far, to which this one's is added */
function read(path: string, name: string, sizes: Sizes): GivenFile {
  try {
    sizes.push({ name, size: sizeOfFile(path) });
    checkSize(sizes);
    return { name, bytes: readFileSync(path) };
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw badInput(`cannot read ${path}: ${causeOf(error)}`);
  }
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/**
 * Adds the files that these include. A missing one is left for the assembler to report, as it may not be needed.
 * @param root the folder from which all names start
 */
function withIncludes(
  { files: given, defines = [], includeFolders = [] }: AssemblySource,
  root: string,
): SourceFile[] {
  const files = [...given];
  const sizes = files.map(({ name, text }) => ({ name, size: text.length }));
  // A macro of `-D` may stand for the name of a file.
  const named = defines.flatMap((define) => inclusionIn(define.slice(define.indexOf('=') + 1)) ?? []);
  for (const { name: from, text } of files) {
    for (const inclusion of [...includesOf(text), ...named]) {
      const name = includePaths(from, inclusion, includeFolders).find((path) => isFile(resolve(root, path)));
      if (!name || files.some((file) => file.name === name)) continue;
      files.push({ name, text: decodeText(read(resolve(root, name), name, sizes).bytes) });
    }
  }
  return files;
}

export interface BuildSettings {
  chip?: ChipId;
  /** Macros as they would follow `-D`: `NAME` or `NAME=VALUE`. */
  defines?: readonly string[];
  includeFolders?: readonly string[];
}

const macroName = (define: string): string => define.split(/[=(]/)[0];

function withSettings(source: Source, { chip, defines = [] }: BuildSettings): Source {
  if (source.kind === 'binary' || source.kind === 'program') {
    const why = source.kind === 'binary' ? 'is built already' : 'is a curve program';
    if (defines.length > 0) throw badInput(`${fileNameOf(source)} ${why}, so -D cannot change it`);
    return { ...source, ...(chip && { chip }) };
  }
  if (!chip && defines.length === 0) return source;
  const assembly: AssemblySource =
    source.kind === 'assembly' ? source : { kind: 'assembly', files: [generatedFile(source)] };
  const kept = (assembly.defines ?? []).filter((old) => !defines.map(macroName).includes(macroName(old)));
  return {
    ...assembly,
    ...(chip && { chip }),
    ...(defines.length > 0 && { defines: [...kept, ...defines] }),
  };
}

/**
 * Reads the files of one kernel: a saved work, a binary with its sources, or files of assembly that are linked. The
 * chip and the macros that are given override those of a saved work.
 */
export function readKernelFiles(paths: readonly string[], settings: BuildSettings = {}): Work {
  // Names start from the first file's folder, so that a saved work does not depend on where it was made.
  const root = dirname(paths[0]);
  const nameOf = (path: string): string => relative(root, path).replaceAll(sep, '/') || '.';
  const sizes: Sizes = [];
  const byName = new Map(paths.map((path) => [nameOf(path), path]));
  const opened = openFiles([...byName].map(([name, path]) => read(path, name, sizes)));
  if ('companions' in opened) throw notAProgram(opened.companions);
  const work = 'work' in opened ? opened.work : loadedWork(opened.source);
  const source = withSettings(work.source, settings);
  const { includeFolders: folders = [] } = settings;

  if ('work' in opened || source.kind !== 'assembly') {
    if (folders.length > 0) throw badInput(`${paths[0]} holds all that it needs, so -I cannot change it`);
    return { ...work, source };
  }
  const missing = folders.find((folder) => !existsSync(folder) || isFile(folder));
  if (missing !== undefined) throw badInput(`-I names ${missing}, which is no folder`);
  const assembly = { ...source, ...(folders.length > 0 && { includeFolders: folders.map(nameOf) }) };
  return { ...work, source: { ...assembly, files: withIncludes(assembly, root) } };
}
