/** Classifies the files that a user opens together, and finds the program among them. */
import { baseName, includesOf, type SourceFile } from '../avr/assembler/files';
import { isElf } from '../avr/formats/elf';
import { ChipNeededError } from '../avr/formats/identify';
import { toBase64 } from '../lib/base64';
import { FormatError } from '../lib/errors';
import { decodeText } from '../lib/text';
import { binaryImage, checkLines } from './image';
import { LONGEST_NAME, parseWork, type Source, type Work } from './work';

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

/**
 * The limit for all files of one kernel together. A saved work may be twice as large, since it escapes or encodes
 * them.
 */
export const MAX_BYTES = 16 * 2 ** 20;

export function checkSize(files: readonly { name: string; size: number }[]): void {
  const most = files.every(({ name }) => /\.json$/i.test(name)) ? 2 * MAX_BYTES : MAX_BYTES;
  const size = files.reduce((total, file) => total + file.size, 0);
  const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MB`;
  if (size > most)
    throw new FormatError(
      `${files[0].name}: ${megabytes(size)} is more than the limit of ${megabytes(most)}`,
    );
}

/** What was opened: a saved work, a program's source, or only files that a program includes or was compiled from. */
export type Opened =
  { work: Work } | { source: Exclude<Source, { kind: 'generator' }> } | { companions: SourceFile[] };

type ClassifiedFile = GivenFile & {
  kind: 'work' | 'binary' | 'program' | 'assembly' | 'companion';
  text: string;
};

/** Notepad may add `.txt` to the name. */
export const isProgramName = (name: string): boolean => /\.(py|sage)(\.txt)?$/i.test(name);

function classifyFile(file: GivenFile): ClassifiedFile {
  const { name, bytes } = file;
  if (isElf(bytes)) return { ...file, kind: 'binary', text: '' };
  const text = decodeText(bytes);
  if (text.trim() === '') throw new FormatError('the file is empty');
  if (text.startsWith('!<arch>'))
    throw new FormatError('this is an archive of unlinked objects; link a program from it first');
  if (/\.(elf|o)$/i.test(name)) throw new FormatError('this is not an ELF file');
  if (text.includes('\0'))
    throw new FormatError(
      'this is neither ELF nor text in UTF-8; the Lab takes ELF, Intel HEX, assembly and curve programs',
    );
  if (isProgramName(name)) return { ...file, kind: 'program', text };
  const first = text.trimStart()[0];
  if (first === '{' || /\.json$/i.test(name)) return { ...file, kind: 'work', text };
  if (first === ':' || /\.i?(hex|ihx)$/i.test(name)) return { ...file, kind: 'binary', text };
  return { ...file, kind: /\.(c|cc|cpp|h|hpp|inc)$/i.test(name) ? 'companion' : 'assembly', text };
}

function withFileName<T>({ name }: GivenFile, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(`${name}: ${error.message}`) : error;
  }
}

const asSource = ({ name, text }: ClassifiedFile): SourceFile => ({ name, text });

/** A binary that only needs its chip named is opened all the same, so that the user can name it. */
function checkBinary(bytes: Uint8Array): void {
  try {
    binaryImage(bytes);
  } catch (error) {
    if (!(error instanceof ChipNeededError)) throw error;
  }
}

/**
 * Files of assembly that no other includes are linked. Throws a FormatError that names the file and the cause, but
 * leaves mistakes in assembly for the editor to show.
 */
export function openFiles(given: readonly GivenFile[]): Opened {
  checkSize(given.map(({ name, bytes }) => ({ name, size: bytes.length })));
  const files = given.map((file) => withFileName(file, () => classifyFile(file)));
  const includes = new Set(
    files.flatMap(({ name, text }) =>
      includesOf(text)
        .map((included) => baseName(included.name))
        .filter((other) => other !== baseName(name)),
    ),
  );
  const twice = files.find(({ name }, i) => files.findIndex((other) => other.name === name) < i);
  if (twice) throw new FormatError(`two of the files are called ${twice.name}; rename one`);
  const whole = files.filter(({ kind }) => kind !== 'assembly' && kind !== 'companion');
  const mains =
    whole.length > 0
      ? whole
      : files.filter(({ kind, name }) => kind === 'assembly' && !includes.has(baseName(name)));
  if (whole.length > 1)
    throw new FormatError(`${mains[0].name} and ${mains[1].name} are two programs; open one at a time`);
  const main = mains.at(0);
  const others = files.filter((file) => file !== main).map(asSource);
  withFileName(main ?? files[0], () => checkLines(files));
  if (!main) return { companions: others };
  if (main.kind === 'work') return { work: withFileName(main, () => parseWork(main.text)) };
  if (main.kind === 'program') {
    if (others.length > 0)
      throw new FormatError(`${main.name} is a curve program, which is one file; open it alone`);
    return { source: { kind: 'program', files: [asSource(main)], isAsLoaded: true } };
  }
  if (main.kind === 'assembly') {
    const units = mains.length > 1 && { units: mains.map(({ name }) => name) };
    return { source: { kind: 'assembly', files: [asSource(main), ...others], ...units, isAsLoaded: true } };
  }
  withFileName(main, () => checkBinary(main.bytes));
  return { source: { kind: 'binary', name: main.name, base64: toBase64(main.bytes), files: others } };
}

export const notAProgram = ([{ name }]: readonly SourceFile[]): FormatError =>
  new FormatError(
    /\.(c|cc|cpp)$/i.test(name)
      ? `${name} must be compiled first, as by "avr-gcc -mmcu=atmega128 -Os -gdwarf-2 -nostartfiles ${name} -o kernel.elf"`
      : `${name} is no program; open it together with the file that includes it`,
  );

export const fileNameOf = (source: Source): string | undefined =>
  source.kind === 'generator' ? undefined : source.kind === 'binary' ? source.name : source.files[0].name;

/** A new work for an opened source, with an empty description. */
export const loadedWork = (source: Source): Work => ({
  name: baseName(fileNameOf(source) ?? '').slice(0, LONGEST_NAME),
  source,
  description: { entry: '', as: '' },
  breakpoints: [],
});
