/** The files of one source, and how they find each other. */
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

/** A file that a text asks for. A name in angle brackets is not looked for beside the text. */
export interface Inclusion {
  name: string;
  isAngled: boolean;
}

/** Reads `"name"` or `<name>` at the start of a text. */
export function inclusionIn(text: string): Inclusion | undefined {
  const [, quotedName, angled] = /^(?:"([^"]+)"|<([^>]+)>)/.exec(text) ?? [];
  const name = quotedName ?? angled;
  return name ? { name, isAngled: !quotedName } : undefined;
}

const MAY_INCLUDE =
  /(?:^[ \t]*(?:(?:#[ \t]*|\.)include|#[ \t]*define[ \t]+\w+(?=[ \t]+["<][^"<>\n]+\.\w+[">]))|__has_include[ \t]*\()[ \t]*("[^"\n]+"|<[^<>\n]+>)/gim;

/** The files that a text may include, or test for. A macro that stands for a file's name counts too. */
export const includesOf = (text: string): Inclusion[] =>
  [...text.matchAll(MAY_INCLUDE)].flatMap(([, operand]) => inclusionIn(operand) ?? []);

/** The paths at which an included file is looked for, in order. */
export const includePaths = (
  from: string,
  { name, isAngled }: Inclusion,
  folders: readonly string[],
): string[] => [
  ...(isAngled ? [] : [pathFrom(from, name)]),
  ...folders.map((folder) => pathFrom(`${folder}/`, name)),
  ...(isAngled ? [] : [pathFrom('', name)]),
];

export class FileSet {
  private readonly byName: Map<string, SourceFile>;

  constructor(
    files: readonly SourceFile[],
    private readonly includeFolders: readonly string[],
  ) {
    this.byName = new Map(files.toReversed().map((file) => [file.name, file]));
  }

  named(name: string): SourceFile {
    const file = this.byName.get(name);
    if (!file) throw missingFile(name);
    return file;
  }

  /**
   * Finds an included file. A browser does not say which folder a file came from, so its base name alone matches too.
   * @param builtIn the file to take if no path leads to one
   */
  find(from: string, inclusion: Inclusion, builtIn?: SourceFile): SourceFile | undefined {
    checkDecoded(inclusion.name);
    const path = includePaths(from, inclusion, this.includeFolders).find((one) => this.byName.has(one));
    if (path !== undefined) return this.byName.get(path);
    return builtIn ?? this.byName.get(baseName(inclusion.name));
  }
}

export const missingFile = (name: string): SourceError =>
  new SourceError(
    `the file ${quoted(name)} is missing; open it together with this one, or give its folder with -I`,
  );
