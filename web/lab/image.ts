/** Turns assembly, a generator's settings or a binary into an image. */
import { assemble } from '../avr/assembler/assemble';
import { splitLines } from '../avr/assembler/comments';
import { baseName, type SourceFile } from '../avr/assembler/files';
import { isElf, readElf } from '../avr/formats/elf';
import { readHex } from '../avr/formats/hex';
import { addressText } from '../avr/formats/outline';
import { Program } from '../avr/formats/program';
import { calledBy, reachedFrom } from '../avr/formats/reach';
import type { ChipId } from '../avr/isa/chips';
import { fromBase64 } from '../lib/base64';
import { FormatError } from '../lib/errors';
import { count } from '../lib/format';
import { decodeText } from '../lib/text';
import { generatedFile } from './generator';
import { AssemblyError, type Image } from './image-parts';
import type { ProgramSource, Source } from './work';

/** The limit for all files of one kernel together. The largest chip holds 131,072 instructions. */
const MAX_LINES = 1_000_000;

/** Each line takes memory, even a blank one, so a limit on bytes is not enough. */
export function checkLines(files: readonly Pick<SourceFile, 'text'>[]): void {
  let lines = 0;
  for (const { text } of files) {
    lines += splitLines(text, MAX_LINES + 1).length;
    if (lines > MAX_LINES) throw new FormatError(`the source has more than ${count(MAX_LINES)} lines`);
  }
}

function sourcesOf({ parts }: Program, files: readonly SourceFile[]): Image['sources'] {
  const paths = new Set([...parts.lines.values()].map(({ file }) => file));
  const byName = new Map(files.map(({ name, text }) => [name, splitLines(text)]));
  return new Map([...paths].map((path) => [path, byName.get(path) ?? byName.get(baseName(path)) ?? []]));
}

export function binaryImage(bytes: Uint8Array, files: readonly SourceFile[] = [], chip?: ChipId): Image {
  const notes: string[] = [];
  const isHex = !isElf(bytes);
  const text = isHex ? decodeText(bytes) : '';
  checkLines([{ text }, ...files]);
  const program = isHex ? readHex(text, chip) : readElf(bytes, (note) => notes.push(note), chip);
  return { program, isHex, sources: sourcesOf(program, files), notes };
}

/** Throws a FormatError that says what is wrong with the source. */
export function imageOf(source: Exclude<Source, ProgramSource>): Image {
  if (source.kind === 'binary') return binaryImage(fromBase64(source.base64), source.files, source.chip);
  const files = source.kind === 'generator' ? [generatedFile(source)] : source.files;
  checkLines(files);
  const options = source.kind === 'assembly' ? source : undefined;
  const { parts, problems } = assemble(files, options);
  if (problems) throw new AssemblyError(problems);
  const program = new Program(parts);
  const { units, defines, includeFolders } = options ?? {};
  const assembly = { files, units, defines, includeFolders };
  return { program, isHex: false, sources: sourcesOf(program, files), notes: [], assembly };
}

const MAX_ENTRIES = 200;

/**
 * The symbols that could be a kernel's entry, the likeliest first: global ones, and products. Names that start with `_` are the compiler's,
 * and names with a dot are phases.
 */
export function entriesOf({ program, isHex }: Image): string[] {
  const { functions, labels, flash, globals } = program.parts;
  if (isHex || functions.length + labels.length === 0) {
    const first = flash.findIndex((_, pc) => program.at(pc) !== undefined);
    if (first < 0) return [];
    const called = calledBy(reachedFrom(program, first)).sort((a, b) => a - b);
    return [...(program.at(0)?.form.effect === 'jump' ? [] : [first]), ...called]
      .slice(0, MAX_ENTRIES)
      .map(addressText);
  }
  const names = [...functions, ...labels].filter(({ start }) => program.at(start)).map(({ name }) => name);
  const isGlobal = new Set(globals);
  const rank = (name: string): number =>
    (isGlobal.has(name) ? 0 : 2) + (/mul|sqr|square/i.test(name) ? 0 : 1);
  return [...new Set(names)]
    .sort((a, b) => rank(a) - rank(b))
    .filter((name) => !/^(_|main$|exit$)|\./.test(name))
    .slice(0, MAX_ENTRIES);
}

/** The entry that needs no naming: the one global symbol among the candidates, or else the one candidate. */
export function defaultEntryOf(image: Image): string | undefined {
  const entries = entriesOf(image);
  const isGlobal = new Set(image.program.parts.globals);
  const globals = entries.filter((name) => isGlobal.has(name));
  return [globals, entries].find((names) => names.length === 1)?.[0];
}
