/** The files of one source. The first is assembled, and may include the others. */
import { checkDecoded, SourceError, quoted } from './problems';

export interface SourceFile {
  name: string;
  text: string;
}

export const baseName = (path: string): string => path.split(/[/\\]/).at(-1) ?? path;

/** Resolves the path `name` relative to the file at `from`. */
export function pathFrom(from: string, name: string): string {
  const parts: string[] = [];
  for (const part of [...from.split('/').slice(0, -1), ...name.split(/[/\\]/)]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The names in quotes that a text may include. */
export const includesOf = (text: string): string[] =>
  [...text.matchAll(/^[ \t]*(?:#[ \t]*|\.)include[ \t]*"([^"\n]+)"/gim)].map(([, name]) => name);

/** Finds an included file. A browser does not say which folder a file came from, so its base name alone matches too. */
export function findInclude(files: readonly SourceFile[], from: string, name: string): SourceFile {
  checkDecoded(name);
  const wanted = [pathFrom(from, name), name, baseName(name)];
  const [file] = wanted.flatMap((path) => files.filter((one) => one.name === path));
  if (!file) throw new SourceError(`the file ${quoted(name)} is missing; open it together with this one`);
  return file;
}
