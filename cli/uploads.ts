/** The files that a class has uploaded, as course systems deliver them: in folders, in zips, and under any name. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { count } from '../web/lib/format';
import { MAX_HAND_IN_BYTES } from '../web/lessons/hand-in';
import { badInput } from '../library/errors';
import { causeOf, sizeOfFile } from '../library/disk';

/** The limits for each zip on the disk, including the zips nested in it. docs/classroom.md states them. */
const LIMITS = { bytes: 1_000_000_000, files: 100_000, depth: 4 };

export interface Upload {
  /** The path relative to the given folder. A zip counts as a folder. */
  file: string;
  /** A file that is too large to be a hand-in is not read. */
  bytes?: Uint8Array;
  /** Why it cannot be read or unpacked. */
  problem?: string;
}

/** The totals unpacked so far from one zip and the zips nested in it. */
interface Unpacked {
  bytes: number;
  files: number;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Office documents are zips too, but they are not unpacked. */
const isZip = (file: string, bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 2)) === 'PK' && !/\.(docx|xlsx|pptx|od[tsp])$/i.test(file);

const isWorthReading = (file: string, size: number): boolean =>
  size <= MAX_HAND_IN_BYTES || /\.zip\b/i.test(basename(file));

/** The reason for not unpacking a zip that is not damaged. */
class ZipRefusal extends Error {}

const isFile = ({ name }: UnzipFileInfo): boolean => !/[/\\]$/.test(name);

/** Lists a zip's files without unpacking them. */
function entriesOf(zip: Uint8Array, maxFiles: number): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const filter = (entry: UnzipFileInfo): boolean => {
    if (entries.push(entry) > maxFiles)
      throw new ZipRefusal(`it holds more than ${count(LIMITS.files)} files`);
    return false;
  };
  unzipSync(zip, { filter });
  return entries.filter(isFile).sort((a, b) => byName(a.name, b.name));
}

/** Unpacks a zip. Throws if it is damaged or exceeds a limit. The limits are checked before anything is unpacked. */
function unzip(file: string, zip: Uint8Array, unpacked: Unpacked, depth: number): Upload[] {
  if (depth > LIMITS.depth) throw new ZipRefusal(`zips are nested more than ${LIMITS.depth} deep`);
  const entries = entriesOf(zip, LIMITS.files - unpacked.files);
  if (entries.length === 0) throw new ZipRefusal('it is empty');
  if (new Set(entries.map(({ name }) => name)).size < entries.length)
    throw new ZipRefusal('two files in it have the same name');
  const isWanted = ({ name, originalSize }: UnzipFileInfo): boolean => isWorthReading(name, originalSize);
  const bytes = entries.filter(isWanted).reduce((all, one) => all + Math.max(one.size, one.originalSize), 0);
  if (unpacked.bytes + bytes > LIMITS.bytes)
    throw new ZipRefusal(`it would take more than ${count(LIMITS.bytes)} bytes`);
  unpacked.bytes += bytes;
  unpacked.files += entries.length;
  const contents = unzipSync(zip, { filter: (entry) => isFile(entry) && isWanted(entry) });
  return entries.map((entry) => ({
    file: `${file}/${entry.name}`,
    bytes: isWanted(entry) ? contents[entry.name] : undefined,
  }));
}

/** Yields the upload itself or, if it is a zip, every file in it. */
function* expand(upload: Upload, unpacked: Unpacked = { bytes: 0, files: 0 }, depth = 1): Generator<Upload> {
  const { file } = upload;
  if (!upload.bytes || !isZip(file, upload.bytes)) return yield upload;
  let inner: Upload[];
  try {
    inner = unzip(file, upload.bytes, unpacked, depth);
  } catch (error) {
    const cause =
      error instanceof ZipRefusal ? error.message : 'it is damaged, has a password, or uses a rare method';
    return yield { file, problem: `the zip was not unpacked: ${cause}` };
  }
  for (const one of inner) yield* expand(one, unpacked, depth + 1);
}

function fileAt(path: string, file: string): Upload {
  const size = sizeOfFile(path);
  if (!isWorthReading(file, size)) return { file };
  if (size > LIMITS.bytes) throw new Error(`it is larger than ${count(LIMITS.bytes)} bytes`);
  return { file, bytes: readFileSync(path) };
}

/** @param visited the real paths of the folders already read, to which a symbolic link may lead back */
function* uploadsIn(folder: string, prefix: string, visited: Set<string>): Generator<Upload> {
  if (visited.has(realpathSync(folder))) return;
  visited.add(realpathSync(folder));
  const names = readdirSync(folder).sort(byName);
  if (names.length === 0 && prefix) yield { file: prefix };
  for (const name of names) {
    const [path, file] = [join(folder, name), prefix + name];
    try {
      yield* statSync(path).isDirectory() ? uploadsIn(path, `${file}/`, visited) : expand(fileAt(path, file));
    } catch (error) {
      yield { file, problem: `it cannot be read: ${causeOf(error)}` };
    }
  }
}

/** Every file in a folder or a zip, at any depth; or the one file that is named. */
export function* uploadsAt(path: string): Generator<Upload> {
  try {
    yield* statSync(path).isDirectory()
      ? uploadsIn(path, '', new Set())
      : expand(fileAt(path, basename(path)));
  } catch (error) {
    throw badInput(`cannot read ${path}: ${causeOf(error)}`);
  }
}
